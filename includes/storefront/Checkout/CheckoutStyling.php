<?php
declare(strict_types=1);

namespace Vitrin\Checkout;

use Vitrin\Assets\FeatureLoader;
use Vitrin\Languages\Languages;
use Vitrin\Settings\Settings;

/**
 * Styles WooCommerce's cart, checkout and account pages, without changing what they do.
 *
 * @internal
 */
final class CheckoutStyling {
	public function __construct( private readonly Settings $settings, private readonly FeatureLoader $loader ) {}

	public function register(): void {
		add_action( 'init', [ $this, 'start' ] );
	}

	public function start(): void {
		if ( ! $this->settings->is_on( 'dress_checkout' ) ) {
			return;
		}

		add_action( 'wp_enqueue_scripts', [ $this, 'enqueue' ] );
		add_action(
			'woocommerce_before_checkout_form',
			static fn() => print '<div class="vitrin-before-checkout">',
			0
		);
		add_action( 'woocommerce_before_checkout_form', static fn() => printf( '</div>' ), PHP_INT_MAX );

		add_filter( 'woocommerce_cart_item_quantity', [ $this, 'add_stepper' ], PHP_INT_MAX, 3 );
		// phpcs:ignore WordPress.Security.EscapeOutput -- A rendered block.
		add_action( 'woocommerce_before_cart', static fn() => print self::bar() );
		add_filter(
			'render_block_woocommerce/cart',
			static fn( mixed $html ): string => ( WC()->cart && ! WC()->cart->is_empty() ? self::bar() : '' ) . $html
		);
		( new CartCrossSells( $this->loader ) )->register();
	}

	public function enqueue(): void {
		if ( is_checkout() || is_cart() || is_account_page() ) {
			wp_enqueue_style( 'vitrin-checkout' );
		}
		// These forms are visible at once. The review form is not, so on a product page the style comes with the
		// script.
		if ( is_checkout() || is_account_page() ) {
			wp_enqueue_style( 'vitrin-forms' );
		}
		if ( is_checkout() || is_account_page() || is_product() ) {
			$this->loader->need( 'forms' );
			add_action(
				'wp_footer',
				static fn() => printf(
					'<span hidden data-vitrin="forms" data-vitrin-when="%s"></span>',
					is_product() ? 'awake' : 'alone'
				)
			);
		}
	}

	/** @param array<string, mixed> $line */
	public function add_stepper( mixed $html, mixed $key, array $line = [] ): mixed {
		if ( ! is_string( $html ) || ! str_contains( $html, 'type="number"' ) || ! isset( $line['data'] ) ) {
			return $html;
		}

		$this->loader->need( 'cart' );
		$this->loader->need( 'classic-cart' );
		return sprintf(
			'<div class="vitrin-quantity-slot" data-vitrin="classic-cart" data-name="%s">'
			. '<div class="vitrin-quantity">%s</div></div>',
			esc_attr( Languages::text( $line['data']->get_name() ) ),
			$html
		);
	}

	private static function bar(): string {
		return do_blocks( '<!-- wp:vitrin/free-shipping-bar {"align":"wide","className":"vitrin-cart-bar"} /-->' );
	}
}
