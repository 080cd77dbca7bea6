<?php
declare(strict_types=1);

namespace Vitrin\Checkout;

use Vitrin\Assets\FeatureLoader;
use WC_AJAX;

/**
 * The cart page's slider of cross-sells, in place of WooCommerce's. The browser asks for it again when the cart gets
 * other products.
 *
 * @internal
 */
final class CartCrossSells {
	private const ACTION = 'vitrin_cross_sells';

	public function __construct( private readonly FeatureLoader $loader ) {}

	public function register(): void {
		add_action(
			'woocommerce_before_cart',
			static fn() => remove_action( 'woocommerce_cart_collaterals', 'woocommerce_cross_sell_display' )
		);
		// phpcs:ignore WordPress.Security.EscapeOutput -- A rendered block.
		add_action( 'woocommerce_after_cart', fn() => print $this->html() );
		add_filter( 'render_block_woocommerce/cart', fn( mixed $html ): string => $html . $this->html() );
		add_filter( 'pre_render_block', [ $this, 'drop_woocommerces' ], 20, 2 );
		add_action( 'wc_ajax_' . self::ACTION, [ $this, 'send' ] );
	}

	public function send(): void {
		add_filter( 'woocommerce_is_cart', '__return_true' );
		wp_send_json( [ 'html' => self::slider() ] );
	}

	/** @param array{blockName: string|null, attrs: array<string, mixed>} $block */
	public function drop_woocommerces( mixed $html, array $block ): mixed {
		$is_theirs = 'woocommerce/cart-cross-sells-block' === $block['blockName']
			|| 'woocommerce/product-collection/cross-sells' === ( $block['attrs']['collection'] ?? '' );

		return $is_theirs && is_cart() ? '' : $html;
	}

	private function html(): string {
		if ( ! WC()->cart || WC()->cart->is_empty() ) {
			return '';
		}
		$this->loader->need( 'cart' );
		$slider = self::slider();
		if ( '' === trim( $slider ) ) {
			// Render one card and discard it, so that the page has the styles and scripts for cross-sells that arrive
			// later.
			self::slider( 'new', 1 );
		}
		$ids = array_map( static fn( array $line ): int => $line['data']->get_id(), WC()->cart->get_cart() );

		return sprintf(
			'<div class="vitrin-cart-cross-sells alignwide" tabindex="-1" data-vitrin="cart" data-url="%s" data-products="%s">%s</div>',
			esc_url( WC_AJAX::get_endpoint( self::ACTION ) ),
			esc_attr( implode( ',', $ids ) ),
			$slider
		);
	}

	private static function slider( string $kind = 'cross-sells', int $count = 8 ): string {
		$grid = [
			'kind'        => $kind,
			'perPage'     => $count,
			'layout'      => 'slider',
			'heading'     => __( 'You may also like', 'vitrin' ),
			'hideSoldOut' => true,
		];
		return do_blocks( get_comment_delimited_block_content( 'vitrin/product-grid', $grid, '' ) );
	}
}
