<?php
declare(strict_types=1);

namespace Vitrin\Compat;

use Vitrin\Blocks\BlockFinder;
use Vitrin\Wishlist\WishlistPlaces;

/**
 * WooCommerce has a wishlist of its own, which an owner can switch on. Where both would show, it gives way to ours.
 *
 * @internal
 */
final class WooCommerceWishlist {
	private const ENDPOINT = 'wishlist';

	public function register(): void {
		add_filter( 'render_block_woocommerce/add-to-wishlist-button', [ $this, 'skip_button' ] );
		add_filter( 'woocommerce_account_menu_items', [ $this, 'keep_one_menu_item' ], 20 );
	}

	public function skip_button( mixed $html ): mixed {
		$blocks = BlockFinder::on_page();
		// A heart among a grid's inner blocks is on its cards, and saves other products than the page's.
		$grids    = wp_list_filter( $blocks, [ 'blockName' => 'vitrin/product-grid' ] );
		$on_cards = BlockFinder::in( serialize_blocks( $grids ) );

		return self::count_hearts( $blocks ) > self::count_hearts( $on_cards ) ? '' : $html;
	}

	/**
	 * A customer who has saved something in WooCommerce's list keeps the link to it, under another name.
	 *
	 * @param array<string, string> $items
	 * @return array<string, string>
	 */
	public function keep_one_menu_item( array $items ): array {
		if ( ! isset( $items[ self::ENDPOINT ], $items[ WishlistPlaces::ENDPOINT ] ) ) {
			return $items;
		}
		$saved = rest_do_request( '/wc/store/v1/shopper-lists/wishlist/items' );
		// With WooCommerce's wishlist off, the menu item is another plugin's.
		if ( $saved->is_error() ) {
			return $items;
		}

		return $saved->get_data()
			? array_replace( $items, [ self::ENDPOINT => __( 'Earlier wishlist', 'vitrin' ) ] )
			: array_diff_key( $items, [ self::ENDPOINT => true ] );
	}

	/** @param list<array{blockName: string|null}> $blocks */
	private static function count_hearts( array $blocks ): int {
		return count( wp_list_filter( $blocks, [ 'blockName' => 'vitrin/wishlist-button' ] ) );
	}
}
