<?php
declare(strict_types=1);

namespace Vitrin\Product;

use Vitrin\Access\CurrentProduct;
use WC_Product;
use WC_Product_Grouped;

/**
 * Keeps the children that a visitor may not see out of a group: out of its rows, its price, its badge and its JSON-LD.
 *
 * @internal
 */
final class GroupChildren {
	public function register(): void {
		add_filter( 'woocommerce_product_get_children', [ $this, 'without_unseen' ], 10, 2 );
	}

	/**
	 * Removes password-protected children. WooCommerce leaves out drafts by itself. A user who may edit a child still
	 * gets it.
	 */
	public function without_unseen( mixed $ids, mixed $group ): mixed {
		$is_visit = ! wp_doing_cron() && ! defined( 'WP_CLI' );
		if ( ! $is_visit || ! $group instanceof WC_Product_Grouped || ! is_array( $ids ) ) {
			return $ids;
		}
		_prime_post_caches( array_map( 'intval', $ids ) );
		$is_seen = static fn( mixed $id ): bool => self::is_open( (int) $id )
			|| current_user_can( 'edit_post', (int) $id );

		return array_values( array_filter( $ids, $is_seen ) );
	}

	/** @return list<WC_Product> The rows of a group. */
	public static function of( WC_Product $group ): array {
		$ids = array_filter(
			array_map( 'intval', $group->is_type( 'grouped' ) ? $group->get_children() : [] ),
			self::is_open( ... )
		);
		return array_values( array_filter( array_map( 'wc_get_product', $ids ) ) );
	}

	/** Whether the visitor may see a child. For a variation, that depends on its parent product. */
	private static function is_open( int $id ): bool {
		$post = $id > 0 ? get_post( $id ) : null;
		return 'product_variation' === $post?->post_type
			? 'publish' === $post->post_status && CurrentProduct::is_open( $post->post_parent )
			: CurrentProduct::is_open( $id );
	}
}
