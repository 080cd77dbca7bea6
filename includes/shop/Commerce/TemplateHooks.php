<?php
declare(strict_types=1);

namespace Vitrin\Commerce;

use Closure;
use ReflectionFunction;
use Vitrin\Markup\Html;

/**
 * Our views fire WooCommerce's hooks for other plugins. WooCommerce and classic themes
 * build their own markup on the same hooks, so their callbacks step aside meanwhile.
 *
 * @internal
 */
final class TemplateHooks {
	/**
	 * Runs `$work` with WooCommerce's and the theme's callbacks taken off these hooks. They are put back even if it
	 * throws.
	 *
	 * @template T
	 * @param list<string>  $hooks
	 * @param string        $pattern Matches the names of WooCommerce's own callbacks.
	 * @param callable(): T $work
	 * @return T
	 */
	public static function without( array $hooks, string $pattern, callable $work ): mixed {
		$put_back = self::set_aside( $hooks, $pattern );
		try {
			return $work();
		} finally {
			$put_back();
		}
	}

	/**
	 * Whether any code but WooCommerce's and ours is on these hooks.
	 *
	 * @param list<string> $hooks
	 */
	public static function have_plugins( array $hooks ): bool {
		static $known = null;

		$known ??= array_map(
			static fn( string $folder ): string => wp_normalize_path( (string) realpath( $folder ) ) . '/',
			[ WC()->plugin_path(), \Vitrin\DIR . '/includes' ]
		);
		foreach ( array_intersect_key( $GLOBALS['wp_filter'], array_flip( $hooks ) ) as $hook ) {
			foreach ( array_filter(
				array_column( array_merge( ...$hook->callbacks ), 'function' ),
				'is_callable'
			) as $callback ) {
				if (
					! array_filter(
						$known,
						static fn( string $folder ): bool => str_starts_with( self::file( $callback ), $folder )
					)
				) {
					return true;
				}
			}
		}
		return false;
	}

	/**
	 * What the callbacks of these actions print.
	 *
	 * @param non-empty-string ...$actions
	 */
	public static function output( string ...$actions ): string {
		return trim( Html::capture( static fn() => array_map( 'do_action', $actions ) ) );
	}

	/**
	 * @param list<string> $hooks
	 * @return Closure(): void Puts the callbacks back, in their order.
	 */
	private static function set_aside( array $hooks, string $pattern ): Closure {
		global $wp_filter;

		$originals = array_intersect_key( $wp_filter, array_flip( $hooks ) );
		foreach ( $originals as $hook => $original ) {
			// phpcs:ignore WordPress.WP.GlobalVariablesOverride -- Restored below.
			$wp_filter[ $hook ] = clone $original;
			foreach ( $original->callbacks as $priority => $callbacks ) {
				foreach ( array_filter(
					array_column( $callbacks, 'function' ),
					static fn( mixed $callback ): bool => self::is_default( $callback, $pattern )
				) as $callback ) {
					remove_action( $hook, $callback, $priority );
				}
			}
		}

		return static function () use ( $originals ): void {
			foreach ( $originals as $hook => $original ) {
				// phpcs:ignore WordPress.WP.GlobalVariablesOverride -- Restores it.
				$GLOBALS['wp_filter'][ $hook ] = $original;
			}
		};
	}

	private static function is_default( mixed $callback, string $pattern ): bool {
		if ( ! is_callable( $callback ) ) {
			return true;
		}
		if ( is_string( $callback ) && preg_match( $pattern, $callback ) ) {
			return true;
		}
		return str_starts_with(
			self::file( $callback ),
			wp_normalize_path( (string) realpath( get_template_directory() ) ) . '/'
		);
	}

	private static function file( callable $callback ): string {
		return wp_normalize_path( (string) ( new ReflectionFunction( $callback( ... ) ) )->getFileName() );
	}
}
