<?php
declare(strict_types=1);

namespace Vitrin\Pricing;

use WC_Product;
use WP_Post;

/**
 * Notices each change of a selling price, however it is made.
 *
 * @internal
 */
final class PriceRecorder {
	private const TYPES = [ 'product', 'product_variation' ];

	public function __construct( private readonly PriceHistory $history ) {}

	public function register(): void {
		// A scheduled sale, and many importers, write the meta without saving the product.
		foreach ( [ 'added_post_meta', 'updated_post_meta', 'deleted_post_meta' ] as $hook ) {
			add_action( $hook, [ $this, 'notice_meta' ], 10, 3 );
		}
		add_action( 'woocommerce_product_object_updated_props', [ $this, 'notice_save' ], 10, 2 );
		add_action( 'transition_post_status', [ $this, 'notice_status' ], 10, 3 );
		add_action( 'deleted_post', [ $this, 'notice_deletion' ], 10, 2 );
	}

	public function notice_meta( mixed $meta_id, mixed $id, mixed $key ): void {
		if ( '_price' === $key && in_array( get_post_type( (int) $id ), self::TYPES, true ) ) {
			$this->history->record( [ (int) $id ] );
		}
	}

	/**
	 * Raising the regular price above an unchanged selling price starts a sale too.
	 *
	 * @param array<string> $props
	 */
	public function notice_save( WC_Product $product, array $props ): void {
		if ( in_array( 'regular_price', $props, true ) ) {
			$this->history->record( [ $product->get_id() ] );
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
