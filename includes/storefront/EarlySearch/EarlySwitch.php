<?php
declare(strict_types=1);

namespace Vitrin\EarlySearch;

use Vitrin\Settings\Settings;
use Vitrin\Storage\StoredValue;

/**
 * Follows the setting: adds and removes the must-use plugin, and tells the settings screen how things stand.
 *
 * @internal
 */
final class EarlySwitch {
	public function __construct( private readonly Settings $settings ) {}

	public function register(): void {
		add_filter( Settings::FAULT . EarlySearchSubject::SETTING, [ $this, 'refuse' ], 10, 2 );
		add_action( 'update_option_' . Settings::OPTION, [ $this, 'follow' ] );
		// Deactivation has removed the file.
		add_action( 'admin_init', fn() => $this->is_on() && EarlyFile::install() );
		add_action( 'rest_api_init', [ $this, 'register_route' ] );
		register_deactivation_hook( \Vitrin\FILE, self::take_down( ... ) );
	}

	public function refuse( string $none, mixed $is_on ): string {
		return ! $is_on || EarlyFile::can_install() ? $none : self::how_to_install();
	}

	public function follow(): void {
		if ( $this->is_on() ) {
			EarlyFile::install();
		} elseif (
			StoredValue::is_loaded( EarlyProfile::OPTION ) || $this->settings->is_chosen( EarlySearchSubject::SETTING )
		) {
			self::take_down();
		}
	}

	public function register_route(): void {
		register_rest_route(
			'vitrin/v1',
			'/search-early',
			[
				'methods'             => 'GET',
				'callback'            => self::status( ... ),
				'permission_callback' => static fn(): bool => current_user_can( Settings::capability() ),
			]
		);
	}

	/** @return array{obstacle: string} */
	public static function status(): array {
		$now = EarlyFile::is_there() ? EarlyObstacles::find() : self::how_to_install();
		// Some plugins add their hooks only for guests.
		$seen = ( EarlyProfile::stored()['until'] ?? 0 ) > time() ? EarlyProfile::stored()['obstacle'] ?? '' : '';
		return [ 'obstacle' => '' === $now ? $seen : $now ];
	}

	private function is_on(): bool {
		return $this->settings->is_on( EarlySearchSubject::SETTING );
	}

	private static function take_down(): void {
		if ( delete_option( EarlyProfile::OPTION ) ) {
			( new EarlyMemory() )->table->drop();
			as_unschedule_all_actions( EarlyLessons::JOB );
		}
		// A network's other sites may use it, and it does nothing for this one.
		if ( ! is_multisite() ) {
			EarlyFile::remove();
		}
	}

	private static function how_to_install(): string {
		return sprintf(
			/* translators: 1: a file's name. 2: the name that its copy must have. */
			__( 'Vitrin may not add a must-use plugin on this server. Copy its file %1$s to %2$s yourself.', 'vitrin' ),
			'early-search.php',
			basename( WPMU_PLUGIN_DIR ) . '/' . basename( EarlyFile::path() )
		);
	}
}
