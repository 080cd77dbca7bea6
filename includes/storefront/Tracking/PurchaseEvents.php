<?php
declare(strict_types=1);

namespace Vitrin\Tracking;

use Vitrin\Markup\PlainText;
use WC_Order;

/**
 * `purchase`, once for each order.
 *
 * @internal
 */
final class PurchaseEvents {
	/** The order meta that marks it as reported. It is GTM4WP's key, so a shop that switches reports no order twice. */
	private const REPORTED = '_ga_tracked';

	/** Older orders are not reported: the customer has only followed a link in a receipt. */
	private const FRESH_FOR = 2 * DAY_IN_SECONDS;

	/** How long WooCommerce shows a guest their order without asking for their e-mail address. */
	private const GRACE = 10 * MINUTE_IN_SECONDS;

	public function __construct( private readonly TrackedItems $items ) {}

	/**
	 * Marks the order as reported, so that only one request gets its event.
	 *
	 * @return array<string, mixed>|null
	 */
	public function claim(): ?array {
		$order = wc_get_order( absint( get_query_var( 'order-received' ) ) );
		if (
			! $order instanceof WC_Order
			|| $order->get_meta( self::REPORTED )
			|| ! self::is_fresh( $order )
			|| ! self::may_see( $order )
		) {
			return null;
		}

		$event = [
			'event'     => 'purchase',
			'ecommerce' => $this->items->of_order( $order ),
			'methods'   => self::methods( $order ),
		];
		$order->update_meta_data( self::REPORTED, '1' );
		$order->save_meta_data();
		return $event;
	}

	/** @return array<string, string> An express-payment button places an order without the checkout's own steps. */
	private static function methods( WC_Order $order ): array {
		return array_filter(
			[
				'shipping_tier' => PlainText::title( wp_strip_all_tags( $order->get_shipping_method() ) ),
				'payment_type'  => CheckoutEvents::payment_titles()[ $order->get_payment_method() ]
					?? $order->get_payment_method(),
			]
		);
	}

	private static function is_fresh( WC_Order $order ): bool {
		$placed = ( $order->get_date_paid() ?? $order->get_date_created() )?->getTimestamp() ?? 0;

		return $placed > time() - self::FRESH_FOR
			&& ! $order->has_status( [ 'failed', 'cancelled', 'refunded', 'checkout-draft' ] );
	}

	private static function may_see( WC_Order $order ): bool {
		$key = $_GET['key'] ?? ''; // phpcs:ignore WordPress.Security -- The key is the proof, and is only compared.
		if ( ! PageEvents::is_visit() || ! is_string( $key ) || ! $order->key_is_valid( $key ) ) {
			return false;
		}
		if ( $order->get_customer_id() ) {
			return get_current_user_id() === $order->get_customer_id();
		}

		// `woocommerce_thankyou` fires only when WooCommerce has let the guest see the order. Staff can open any order,
		// which is no purchase.
		$is_recent = ( $order->get_date_created()?->getTimestamp() ?? 0 ) > time() - self::GRACE;
		return ( $is_recent || did_action( 'woocommerce_thankyou' ) ) && ! current_user_can( 'manage_woocommerce' );
	}
}
