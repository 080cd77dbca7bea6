<?php
declare(strict_types=1);

namespace Vitrin\Languages;

use WP_Locale_Switcher;

/**
 * Runs work in another locale. `switch_to_locale()` refuses one that WordPress itself has no translation for, although
 * a language plugin shows Vitrin's pages in it.
 *
 * @internal
 */
final class OtherLocale {
	/**
	 * @template T
	 * @param callable(): T $work
	 * @return T
	 */
	public static function during( string $locale, callable $work ): mixed {
		// A switcher reads the installed languages when it is made.
		$allow    = static fn( array $installed ): array => array_filter( [ ...$installed, $locale ] );
		add_filter( 'get_available_languages', $allow );
		$switcher = new WP_Locale_Switcher();
		remove_filter( 'get_available_languages', $allow );

		$switcher->init();
		$switcher->switch_to_locale( $locale );
		try {
			return $work();
		} finally {
			$switcher->restore_current_locale();
			remove_filter( 'locale', [ $switcher, 'filter_locale' ] );
			remove_filter( 'determine_locale', [ $switcher, 'filter_locale' ] );
		}
	}
}
