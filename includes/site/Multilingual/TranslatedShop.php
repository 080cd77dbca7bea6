<?php
declare(strict_types=1);

namespace Vitrin\Multilingual;

use Vitrin\Http\Address;
use Vitrin\Languages\Languages;
use WC_Product;

/**
 * WooCommerce knows one cart page, one shop page and one name for a product. This gives it those of the visitor's
 * language, for a plugin with a post for each language.
 *
 * @internal
 */
final class TranslatedShop {
	private const PAGES = [ 'cart', 'checkout', 'myaccount', 'terms' ];

	public function register(): void {
		foreach ( self::PAGES as $page ) {
			add_filter( "woocommerce_get_{$page}_page_id", [ $this, 'page_id' ] );
		}
		// Earlier, WooCommerce would make the archive's address from the translation's slug.
		add_action( 'wp', fn() => add_filter( 'woocommerce_get_shop_page_id', [ $this, 'page_id' ] ) );
		add_filter( 'page_link', [ $this, 'shop_link' ], 30, 2 );
		add_action( 'template_redirect', [ $this, 'leave_empty_shop_page' ] );
		add_filter( 'woocommerce_product_title', [ $this, 'product_title' ], 10, 2 );
		add_filter( 'woocommerce_cart_item_permalink', [ $this, 'line_link' ], 10, 2 );
		add_filter( 'woocommerce_attribute_label', [ $this, 'attribute_label' ] );
	}

	public function page_id( mixed $id ): mixed {
		return is_numeric( $id ) ? Languages::post( (int) $id ) : $id;
	}

	/** The shop's page, in any language, stands for the product archive in the visitor's. */
	public function shop_link( mixed $url, mixed $id ): mixed {
		$is_shop = Languages::is_translating() && Languages::of_posts( 'product' ) && self::is_shop_page( (int) $id );
		return $is_shop ? get_post_type_archive_link( 'product' ) : $url;
	}

	/** WooCommerce lists no products on a translation of its shop page. */
	public function leave_empty_shop_page(): void {
		$is_empty = is_page() && ! is_shop() && ! is_front_page() && self::is_shop_page( get_queried_object_id() );
		$archive  = Address::of( (string) get_post_type_archive_link( 'product' ) );
		if ( $is_empty && Address::current()->path !== $archive->path && wp_safe_redirect( $archive->url() ) ) {
			exit;
		}
	}

	/** A cart may hold a product that was added in another language. */
	public function product_title( mixed $title, mixed $product ): mixed {
		$id    = $product instanceof WC_Product ? self::main_id( $product ) : 0;
		$other = Languages::post( $id );
		return $other === $id ? $title : get_post_field( 'post_title', $other, 'raw' );
	}

	public function line_link( mixed $url, mixed $line ): mixed {
		$id    = ( $line['data'] ?? null ) instanceof WC_Product ? self::main_id( $line['data'] ) : 0;
		$other = Languages::post( $id );
		return $other === $id || ! $url ? $url : get_permalink( $other );
	}

	public function attribute_label( mixed $label ): mixed {
		return is_string( $label ) && Languages::is_translating() ? Languages::of_posts()?->string( $label ) : $label;
	}

	private static function main_id( WC_Product $product ): int {
		return $product->is_type( 'variation' ) ? $product->get_parent_id() : $product->get_id();
	}

	private static function is_shop_page( int $id ): bool {
		$shop = (int) get_option( 'woocommerce_shop_page_id' );
		return $shop > 0 && in_array( $id, [ $shop, Languages::post( $shop ) ], true );
	}
}
