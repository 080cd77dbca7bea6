<?php
declare(strict_types=1);

namespace Vitrin\Wishlist;

use WP_Post;

/** Creates the wishlists' table, and takes out what has been deleted. */
final class Upkeep {
	public const OPTION = 'vitrin_wishlist_version';

	private const VERSION = 1;

	public function __construct( private readonly Wishlists $wishlists ) {}

	public function register(): void {
		add_action( 'init', [ $this, 'start' ], 6 );
		add_action( 'deleted_user', fn( int $id ) => $this->wishlists->table->delete( 'user_id', [ $id ] ) );
		add_action( 'deleted_post', [ $this, 'forget_product' ], 10, 2 );
	}

	public function start(): void {
		if ( (int) get_option( self::OPTION ) < self::VERSION ) {
			$this->wishlists->table->create();
			update_option( self::OPTION, self::VERSION, true );
			// They are rebuilt when next needed, with the address under My Account.
			delete_option( 'rewrite_rules' );
		}
	}

	public function forget_product( mixed $id, mixed $post ): void {
		if ( $post instanceof WP_Post && in_array( $post->post_type, [ 'product', 'product_variation' ], true ) ) {
			$this->wishlists->table->delete( 'item_id', [ $post->ID ] );
		}
	}
}
