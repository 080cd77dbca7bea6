<?php
declare(strict_types=1);

namespace Vitrin\Storage;

use Throwable;

/**
 * Brings stored data up to this release, one numbered step at a time. It runs on any request, since an update fires no
 * activation hook.
 *
 * @internal
 */
final class Migrations {
	public const OPTION = 'vitrin_data_version';

	/** The action that fires when the data has been brought up to this release. */
	public const DONE = 'vitrin_data_updated';

	private const LOCK = 'vitrin_migrations';

	/** For how many seconds other requests wait for the one that migrates. */
	private const PATIENCE = 15;

	/** The message of a step that failed. While it lasts, the step is not tried again. */
	private const FAILURE = 'vitrin_migration_failure';
	private const PAUSE   = 5 * 60;

	/** @param non-empty-array<int, callable(): mixed> $steps In order, by the version that each leads to. */
	public function __construct( private readonly array $steps ) {}

	public function register(): void {
		// Before anything that reads a table.
		add_action( 'init', [ $this, 'run' ], 4 );
		add_action( 'admin_notices', [ $this, 'explain_failure' ] );
	}

	/** 0 in a site that Vitrin has not run in, and in one from before there were versions. */
	public static function version(): int {
		return StoredValue::number( get_option( self::OPTION ) );
	}

	/** Data from a newer release is left alone. */
	public function run(): void {
		if ( ! $this->is_behind() || is_string( get_transient( self::FAILURE ) ) ) {
			return;
		}
		if ( ! Lock::run( self::LOCK, $this->catch_up( ... ), 10 * MINUTE_IN_SECONDS ) ) {
			// Going on now would read tables and columns that the other request has yet to make.
			Lock::await( self::LOCK, self::PATIENCE );
		}
	}

	public function explain_failure(): void {
		$message = $this->is_behind() && current_user_can( 'activate_plugins' )
			? get_transient( self::FAILURE )
			: false;
		if ( is_string( $message ) ) {
			wp_admin_notice(
				esc_html(
					/* translators: %s: an error message. */
					sprintf( __( 'Vitrin could not update its data, and tries again in a few minutes. The error was: %s', 'vitrin' ), $message )
				),
				[ 'type' => 'error' ]
			);
		}
	}

	private function is_behind(): bool {
		return self::version() < array_key_last( $this->steps );
	}

	private function catch_up(): void {
		try {
			foreach ( $this->steps as $version => $step ) {
				if ( $version > self::version() ) {
					$step();
					update_option( self::OPTION, $version, true );
				}
			}
			// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It has the prefix.
			do_action( self::DONE );
		} catch ( Throwable $error ) {
			set_transient( self::FAILURE, $error->getMessage(), self::PAUSE );
		}
	}
}
