<?php
declare(strict_types=1);

namespace Vitrin\Pricing;

use WC_Order_Item_Product;
use WC_Product;
use WP_Post;

/**
 * Notices each change of a selling price, however it is made.
 *
 * @internal
 */
final class PriceRecorder {
	private const TYPES = [ 'product', 'product_variation' ];
	private const PROPS = [ 'regular_price', 'sale_price', 'date_on_sale_from', 'date_on_sale_to' ];

	/** The product that WooCommerce is saving. It writes the meta one key at a time. */
	private ?WC_Product $saving = null;

	public function __construct( private readonly PriceHistory $history ) {}

	public function register(): void {
		// A scheduled sale, and many importers, write the meta without saving the product.
		foreach ( [ 'added_post_meta', 'updated_post_meta', 'deleted_post_meta' ] as $hook ) {
			add_action( $hook, [ $this, 'notice_meta' ], 10, 3 );
		}
		add_action( 'woocommerce_before_product_object_save', [ $this, 'expect_save' ] );
		add_action( 'woocommerce_product_object_updated_props', [ $this, 'notice_save' ], 10, 2 );
		add_action( 'transition_post_status', [ $this, 'notice_status' ], 10, 3 );
		add_action( 'deleted_post', [ $this, 'notice_deletion' ], 10, 2 );
		add_action( 'woocommerce_new_order_item', [ $this, 'notice_order' ], 10, 2 );
	}

	public function notice_meta( mixed $meta_id, mixed $id, mixed $key ): void {
		if ( ! in_array( $key, PriceTerms::KEYS, true ) ) {
			return;
		}
		$type = get_post_type( (int) $id );
		// The cart charges a product its `_price`, and works a variation's out from the other keys.
		$is_charged = '_price' === $key
			? in_array( $type, self::TYPES, true )
			: 'product_variation' === $type && $this->saving?->get_id() !== (int) $id;
		if ( $is_charged ) {
			$this->history->record( [ (int) $id ] );
		}
	}

	public function expect_save( mixed $product ): void {
		$this->saving = $product instanceof WC_Product ? $product : null;
	}

	/**
	 * A sale can start, or be scheduled, while `_price` stays as it is.
	 *
	 * @param array<string> $props
	 */
	public function notice_save( WC_Product $product, array $props ): void {
		$this->saving = null;
		if ( array_intersect( self::PROPS, $props ) ) {
			$this->history->record( [ $product->get_id() ] );
		}
	}

	public function notice_order( mixed $item_id, mixed $item ): void {
		if ( $item instanceof WC_Order_Item_Product ) {
			$this->history->mark_met( $item->get_variation_id() ? $item->get_variation_id() : $item->get_product_id() );
		}
	}

	/** Records publishing and unpublishing, since a price that no shopper could see does not count as a prior price. */
	public function notice_status( mixed $status, mixed $old_status, mixed $post ): void {
		global $wpdb;

		if ( ! $post instanceof WP_Post || ! in_array( $post->post_type, self::TYPES, true ) ) {
			return;
		}
		if ( 'new' === $old_status ) {
			$this->history->begin( $post->ID, 'product' === $post->post_type ? $post->ID : $post->post_parent );
		}
		if ( ( 'publish' === $status ) !== ( 'publish' === $old_status ) ) {
			$variations = $wpdb->get_col(
				$wpdb->prepare( "SELECT ID FROM $wpdb->posts WHERE post_parent = %d AND post_type = 'product_variation'", $post->ID )
			);
			$this->history->record( [ $post->ID, ...array_values( array_map( 'intval', $variations ) ) ] );
		}
	}

	public function notice_deletion( mixed $id, mixed $post ): void {
		if ( $post instanceof WP_Post && in_array( $post->post_type, self::TYPES, true ) ) {
			$this->history->forget( $post->ID );
		}
	}
}
