<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

use Vitrin\Commerce\TemplateHooks;
use Vitrin\Context\ShopContext;

/**
 * Asks the plugins on `woocommerce_product_is_visible`, which answer for one product at a time.
 *
 * @internal
 */
final class VisibilityFilter {
	private const HOOK = 'woocommerce_product_is_visible';

	/** Answers that took longer than this many seconds to get are kept, for KEPT seconds. */
	private const SLOW = 0.25;
	private const KEPT = 10 * 60;

	private const CHUNK = 500;

	public static function is_in_use(): bool {
		return TemplateHooks::have_plugins( [ self::HOOK ] );
	}

	/**
	 * @param list<int> $ids
	 * @return list<int> Those that the plugins hide from this visitor.
	 */
	public static function hidden( array $ids ): array {
		global $wpdb;

		$hidden   = [];
		$do_prime = count( $ids ) <= Selection::LIMIT;
		// The first few tell whether the plugins load the products, which is then better done in bulk.
		foreach ( [
			array_slice( $ids, 0, 5 ),
			...array_chunk( array_slice( $ids, 5 ), self::CHUNK ),
		] as $number => $chunk ) {
			if ( $number > 1 && $do_prime && wp_cache_supports( 'flush_runtime' ) ) {
				// A whole catalogue of them would not fit in memory.
				wp_cache_flush_runtime();
			}
			_prime_post_caches( $do_prime ? $chunk : [] );
			$queries = $wpdb->num_queries;
			array_push(
				$hidden,
				// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own filter.
				...array_filter( $chunk, static fn( int $id ): bool => ! apply_filters( self::HOOK, true, $id ) )
			);
			$do_prime = $do_prime || $wpdb->num_queries - $queries >= count( $chunk );
		}
		return $hidden;
	}

	/**
	 * As `hidden()`, for a whole list, which takes long with a plugin that loads each product.
	 *
	 * @param list<int> $ids
	 * @param bool      $is_stale The answer that was kept has been found wrong.
	 * @return list<int>
	 */
	public static function hidden_of_list( array $ids, bool $is_stale ): array {
		$visitor = [
			get_current_user_id(),
			wp_get_current_user()->roles,
			determine_locale(),
			( new ShopContext() )->key(),
			WC()->customer?->get_shipping_country(),
		];
		$name    = 'vitrin_hidden_' . md5( (string) wp_json_encode( [ $visitor, $ids ] ) );
		$kept    = $is_stale ? null : get_transient( $name );
		if ( is_array( $kept ) ) {
			return array_values( array_filter( $kept, 'is_int' ) );
		}

		$started = microtime( true );
		$hidden  = self::hidden( $ids );
		if ( microtime( true ) - $started > self::SLOW ) {
			set_transient( $name, $hidden, self::KEPT );
		} elseif ( $is_stale ) {
			delete_transient( $name );
		}
		return $hidden;
	}
}
