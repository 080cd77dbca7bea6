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
	public static function path(): string {
		return WPMU_PLUGIN_DIR . '/vitrin-early-search.php';
	}

	public static function is_there(): bool {
		return is_file( self::path() );
	}

	/** @return bool Whether it is there now. */
	public static function install(): bool {
		if ( ! self::is_there() && self::may_write() && wp_mkdir_p( WPMU_PLUGIN_DIR ) ) {
			// Under another name until it is whole, since every request loads it.
			$draft = self::path() . '.' . wp_generate_password( 8, false );
			if ( ! @copy( \Vitrin\DIR . '/early-search.php', $draft ) || ! @rename( $draft, self::path() ) ) {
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
