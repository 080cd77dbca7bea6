<?php
declare(strict_types=1);

namespace Vitrin\EarlySearch;

// phpcs:disable WordPress.WP.AlternativeFunctions, WordPress.PHP.NoSilencedErrors -- One local file, whose failure is reported.

/**
 * The must-use plugin that calls the early answer.
 *
 * @internal
 */
final class EarlyFile {
	private const SOURCE = \Vitrin\DIR . '/early-search.php';

	public static function path(): string {
		return WPMU_PLUGIN_DIR . '/vitrin-early-search.php';
	}

	public static function is_there(): bool {
		return is_file( self::path() );
	}

	/** Whether it is there as this release ships it. An upload by FTP may have changed its line endings. */
	public static function is_intact(): bool {
		$lines = static fn( string $file ): array =>
			(array) preg_split( '/\R/', trim( (string) @file_get_contents( $file ) ) );

		return $lines( self::path() ) === $lines( self::SOURCE );
	}

	public static function can_install(): bool {
		$folder = file_exists( WPMU_PLUGIN_DIR ) ? WPMU_PLUGIN_DIR : dirname( WPMU_PLUGIN_DIR );

		return self::is_there() || ( self::may_write() && is_dir( $folder ) && wp_is_writable( $folder ) );
	}

	/** @return bool Whether it is there now. */
	public static function install(): bool {
		if ( ! self::is_there() && self::may_write() && wp_mkdir_p( WPMU_PLUGIN_DIR ) ) {
			// Under another name until it is whole, since every request loads it.
			$draft = self::path() . '.' . wp_generate_password( 8, false );
			if ( ! @copy( self::SOURCE, $draft ) || ! @rename( $draft, self::path() ) ) {
				wp_delete_file( $draft );
			}
		}
		return self::is_there();
	}

	public static function remove(): void {
		if ( self::is_there() && self::may_write() ) {
			wp_delete_file( self::path() );
		}
	}

	private static function may_write(): bool {
		return wp_is_file_mod_allowed( 'vitrin_search_early' );
	}
}
