<?php
declare(strict_types=1);

namespace Vitrin\Product;

use ReflectionFunction;

/**
 * Lets our markup stand in for a callback on one of WooCommerce's actions. The callback keeps its name and
 * place, so a plugin that looks for it finds it, and a plugin that removes it removes our markup too.
 *
 * @internal
 */
final class StandInCallbacks {
	/**
	 * @param callable(string, mixed): ?callable $stand_in Given a callback's name and itself: what runs instead, or
	 *         null.
	 * @param callable(): mixed                  $work
	 */
	public static function swap( string $hook, callable $stand_in, callable $work ): void {
		$action    = $GLOBALS['wp_filter'][ $hook ] ?? null;
		$originals = [];
		foreach ( $action->callbacks ?? [] as $priority => $callbacks ) {
			foreach ( $callbacks as $name => [ 'function' => $callback ] ) {
				$originals[] = [ $priority, $name, $callback ];

				$action->callbacks[ $priority ][ $name ]['function'] = $stand_in( (string) $name, $callback )
					?? $callback;
			}
		}
		try {
			$work();
		} finally {
			foreach ( $originals as [ $priority, $name, $callback ] ) {
				if ( isset( $action->callbacks[ $priority ][ $name ] ) ) {
					$action->callbacks[ $priority ][ $name ]['function'] = $callback;
				}
			}
		}
	}

	/**
	 * Fires an action with stand-ins for some of WooCommerce's functions, and without a classic theme's.
	 *
	 * @param non-empty-string        $hook
	 * @param array<string, callable> $stand_ins By the function's name.
	 */
	public static function fire( string $hook, array $stand_ins ): void {
		self::swap(
			$hook,
			static fn( string $name, mixed $callback ): ?callable => $stand_ins[ $name ]
				?? ( self::is_classic_themes( $callback ) ? '__return_null' : null ),
			// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own.
			static fn() => do_action( $hook )
		);
	}

	/** The file that a callback is written in. */
	public static function file( mixed $callback ): string {
		return is_callable( $callback )
			? wp_normalize_path( (string) ( new ReflectionFunction( $callback( ... ) ) )->getFileName() )
			: '';
	}

	/** The folder of the plugin that a file belongs to. */
	public static function plugin( string $file ): string {
		return (string) strtok( plugin_basename( $file ), '/' );
	}

	/** Whether a callback is a classic theme's. Such themes build their own product page on WooCommerce's actions. */
	public static function is_classic_themes( mixed $callback ): bool {
		$theme = wp_normalize_path( (string) realpath( get_template_directory() ) );
		return ! wp_is_block_theme() && str_starts_with( self::file( $callback ), "$theme/" );
	}
}
