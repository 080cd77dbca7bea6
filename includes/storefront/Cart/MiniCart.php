<?php
declare(strict_types=1);

namespace Vitrin\Cart;

use Vitrin\Assets\FeatureLoader;
use Vitrin\Settings\Settings;

/**
 * Decides how the cart behaves on this page.
 *
 * @internal
 */
final class MiniCart {
	private bool $has_panel = false;

	public function __construct( private readonly Settings $settings, private readonly FeatureLoader $loader ) {}

	public function register(): void {
		add_filter( 'vitrin_config', [ $this, 'add_config' ] );
	}

	/** Notes that the page has a cart button, and tells whether it opens the panel. */
	public function add_button(): bool {
		$this->has_panel = 'mini-cart' === $this->settings->text( 'cart_icon' ) && ! $this->is_cart_or_checkout();
		$this->loader->need( 'cart', $this->has_panel ? [ 'vitrin-card', 'vitrin-block-free-shipping-bar' ] : [] );
		return $this->has_panel;
	}

	/**
	 * @param array{features: array<string, mixed>} $config
	 * @return array<string, mixed>
	 */
	public function add_config( array $config ): array {
		if ( ! isset( $config['features']['cart'] ) ) {
			return $config;
		}
		_prime_post_caches(
			array_filter(
				array_map( 'wc_get_page_id', [ 'cart', 'checkout', 'shop' ] ),
				static fn( int $id ): bool => $id > 0
			),
			false,
			false
		);

		$config['cart'] = [
			'hasPanel'         => $this->has_panel,
			'opensAfterAdd'    => $this->settings->is_on( 'minicart_auto' ),
			// True only for a request that added a product, and no cache keeps those.
			'justAdded'        => did_action( 'woocommerce_add_to_cart' ) > 0,
			'redirectAfterAdd' => 'yes' === get_option( 'woocommerce_cart_redirect_after_add' ) && ! is_cart(),
			'showCoupon'       => $this->settings->is_on( 'minicart_coupon' ) && wc_coupons_enabled(),
			'showFreeShipping' => $this->settings->is_on( 'minicart_free_shipping' ),
			'cartUrl'          => wc_get_cart_url(),
			'checkoutUrl'      => wc_get_checkout_url(),
			'shopUrl'          => wc_get_page_permalink( 'shop' ),
			'addUrl'           => rest_url( 'wc/store/v1/cart/add-item' ),
		];
		return $config;
	}

	private function is_cart_or_checkout(): bool {
		return is_cart() || is_checkout();
	}
}
