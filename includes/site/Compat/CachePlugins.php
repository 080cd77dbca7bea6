<?php
declare(strict_types=1);

namespace Vitrin\Compat;

/**
 * Passes Vitrin's purges on to WP Super Cache and LiteSpeed Cache, by the calls that they document.
 *
 * @internal
 */
final class CachePlugins {
	public function register(): void {
		add_action( 'vitrin_purge_pages', [ $this, 'purge_super_cache' ] );
		add_action( 'vitrin_purge_pages', [ $this, 'purge_litespeed' ] );
	}

	/** @param list<int>|null $product_ids */
	public function purge_super_cache( ?array $product_ids ): void {
		if ( ! function_exists( 'wp_cache_clear_cache' ) || ! function_exists( 'wpsc_delete_post_cache' ) ) {
			return;
		}
		if ( null === $product_ids ) {
			wp_cache_clear_cache( is_multisite() ? get_current_blog_id() : 0 );
		}
		foreach ( $product_ids ?? [] as $id ) {
			wpsc_delete_post_cache( $id );
		}
	}

	/** @param list<int>|null $product_ids */
	public function purge_litespeed( ?array $product_ids ): void {
		// phpcs:disable WordPress.NamingConventions.PrefixAllGlobals -- LiteSpeed's own.
		if ( null === $product_ids ) {
			do_action( 'litespeed_purge_all', 'Vitrin' );
		}
		foreach ( $product_ids ?? [] as $id ) {
			do_action( 'litespeed_purge_post', $id );
		}
		// phpcs:enable
	}
}
