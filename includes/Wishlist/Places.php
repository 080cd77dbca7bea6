<?php
declare(strict_types=1);

namespace Vitrin\Wishlist;

use WP_Post;

/** Where the wishlist is shown: on the page that has its block, and under My Account. */
final class Places {
	public const PAGE = 'vitrin_wishlist_page';

	private const ENDPOINT = 'vitrin-wishlist';

	public function __construct( private readonly Wishlists $wishlists ) {}

	public function register(): void {
		add_action( 'save_post_page', [ $this, 'notice_page' ], 10, 2 );
		add_filter( 'woocommerce_get_query_vars', static fn( array $vars ): array => $vars + [ self::ENDPOINT => 'saved-products' ] );
		add_filter( 'woocommerce_account_menu_items', [ $this, 'add_menu_item' ] );
		add_filter( 'woocommerce_endpoint_' . self::ENDPOINT . '_title', static fn(): string => __( 'Wishlist', 'vitrin' ) );
		add_action( 'woocommerce_account_' . self::ENDPOINT . '_endpoint', static fn() => print do_blocks( '<!-- wp:vitrin/wishlist {"columns":3} /-->' ) ); // phpcs:ignore WordPress.Security.EscapeOutput -- A rendered block.
	}

	/** Empty unless a published page has the block. Guests can see no other. */
	public static function page_url(): string {
		$id = (int) get_option( self::PAGE );
		return $id && 'publish' === get_post_status( $id ) ? (string) get_permalink( $id ) : '';
	}

	public static function url(): string {
		return '' !== self::page_url() ? self::page_url() : wc_get_account_endpoint_url( self::ENDPOINT );
	}

	public function notice_page( int $id, WP_Post $page ): void {
		$has_list = 'publish' === $page->post_status && has_block( 'vitrin/wishlist', $page );

		if ( $has_list ? '' === self::page_url() : (int) get_option( self::PAGE ) === $id ) {
			update_option( self::PAGE, $has_list ? $id : 0, true );
		}
	}

	/**
	 * @param array<string, string> $items
	 * @return array<string, string>
	 */
	public function add_menu_item( array $items ): array {
		$is_used = '' !== self::page_url() || $this->wishlists->of( get_current_user_id() );

		return $is_used ? array_slice( $items, 0, 2 ) + [ self::ENDPOINT => __( 'Wishlist', 'vitrin' ) ] + $items : $items;
	}
}
