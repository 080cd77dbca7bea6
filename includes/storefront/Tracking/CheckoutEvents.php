<?php
declare(strict_types=1);

namespace Vitrin\Tracking;

/**
 * `begin_checkout`, once for each cart. The session remembers which, so it holds across tabs and without consent.
 *
 * @internal
 */
final class CheckoutEvents {
	private const BEGUN = 'vitrin_checkout_begun';

	public function __construct( private readonly TrackedItems $items ) {}

	public function register(): void {
		add_action( 'woocommerce_cart_emptied', static fn() => WC()->session?->set( self::BEGUN, null ) );
	}

	/**
	 * @return array<string, mixed> The event. A repeat is marked and not reported, but the checkout's later events use
	 *         its items.
	 */
	public function begin(): array {
		// WooCommerce's own hash changes with the shipping and the address too.
		$cart      = md5( (string) wp_json_encode( wp_list_pluck( WC()->cart->get_cart(), 'quantity' ) ) );
		$is_repeat = WC()->session->get( self::BEGUN ) === $cart;
		if ( PageEvents::is_visit() ) {
			WC()->session->set( self::BEGUN, $cart );
		}

		return [
			'event'     => 'begin_checkout',
			'ecommerce' => $this->items->of_cart(),
			'isRepeat'  => $is_repeat,
		];
	}

	/** @return array<string, string> Each payment method's title, by its ID. */
	public static function payment_titles(): array {
		$enabled = array_filter(
			WC()->payment_gateways()->payment_gateways(),
			static fn( object $gateway ): bool => 'yes' === ( $gateway->enabled ?? '' )
		);

		return array_map( 'wp_strip_all_tags', array_column( $enabled, 'title', 'id' ) );
	}
}
