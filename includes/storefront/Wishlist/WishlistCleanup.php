<?php
declare(strict_types=1);

namespace Vitrin\Wishlist;

use WP_Post;

/**
 * Takes what has been deleted out of the wishlists.
 *
 * @internal
 */
final class WishlistCleanup {
	public function __construct( private readonly Wishlists $wishlists ) {}

	public function register(): void {
		add_action( 'deleted_user', fn( int $id ) => $this->wishlists->clear( $id ) );
		add_action( 'deleted_post', [ $this, 'forget_product' ], 10, 2 );
	}

	public function forget_product( mixed $id, mixed $post ): void {
		if ( $post instanceof WP_Post && in_array( $post->post_type, [ 'product', 'product_variation' ], true ) ) {
			$this->wishlists->table->delete( 'item_id', [ $post->ID ] );
		}
	}
}
