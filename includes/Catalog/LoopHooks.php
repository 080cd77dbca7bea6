<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

use Closure;
use ReflectionFunction;

/**
 * Cards fire WooCommerce's loop hooks for other plugins. WooCommerce and classic themes
 * build their own card on the same hooks, so their callbacks step aside meanwhile.
 */
final class LoopHooks {
	private const HOOKS = [
		'woocommerce_before_shop_loop_item',
		'woocommerce_before_shop_loop_item_title',
		'woocommerce_shop_loop_item_title',
		'woocommerce_after_shop_loop_item_title',
		'woocommerce_after_shop_loop_item',
	];

	/** @return Closure(): void Puts the callbacks back, in their order. */
	public function detach_default_card(): Closure {
		global $wp_filter;

		$originals = array_intersect_key( $wp_filter, array_flip( self::HOOKS ) );
		foreach ( $originals as $hook => $original ) {
			$wp_filter[ $hook ] = clone $original; // phpcs:ignore WordPress.WP.GlobalVariablesOverride -- Restored below.
			foreach ( $original->callbacks as $priority => $callbacks ) {
				foreach ( array_filter( array_column( $callbacks, 'function' ), $this->builds_default_card( ... ) ) as $callback ) {
					remove_action( $hook, $callback, $priority );
				}
			}
		}

		return static function () use ( $originals ): void {
			foreach ( $originals as $hook => $original ) {
				$GLOBALS['wp_filter'][ $hook ] = $original; // phpcs:ignore WordPress.WP.GlobalVariablesOverride -- Restores it.
			}
		};
	}

	private function builds_default_card( mixed $callback ): bool {
		if ( ! is_callable( $callback ) ) {
			return true;
		}
		if ( is_string( $callback ) && preg_match( '/^woocommerce_(template_loop|show_product_loop)_/', $callback ) ) {
			return true;
		}
		$file = wp_normalize_path( (string) ( new ReflectionFunction( $callback( ... ) ) )->getFileName() );
		return str_starts_with( $file, wp_normalize_path( (string) realpath( get_template_directory() ) ) . '/' );
	}
}
