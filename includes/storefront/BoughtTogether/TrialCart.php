<?php
declare(strict_types=1);

namespace Vitrin\BoughtTogether;

use WC_Cart;
use WC_Cart_Fees;
use WC_Cart_Totals;
use WC_Customer;
use WC_Session_Handler;

/**
 * Prices some products as a cart with nothing else in it would: with WooCommerce's own rounding, and the discounts that
 * plugins give only there. It is never saved. What a plugin does to it, such as adding a gift, is ignored, so that no
 * hook tells of a change to the shopper's cart.
 *
 * @internal
 */
final class TrialCart extends WC_Cart {
	private const PRICING = 'woocommerce_before_calculate_totals';

	/** WooCommerce's constructor would tie it to the session. */
	private function __construct() {
		$this->fees_api = new WC_Cart_Fees();
		// Plugins may ask a cart to save, hash or copy itself, which it leaves to this object.
		// @phpstan-ignore assign.propertyType (WooCommerce's class for it is final.)
		$this->session = new class() {
			/**
			 * @param list<mixed> $args
			 * @return array{}
			 */
			public function __call( string $name, array $args ): array {
				return [];
			}
		};
	}

	/**
	 * @param list<array{int, float, array<string, string>}> $lines Each a unit's ID, its quantity and its choice.
	 * @return float With or without tax, as the cart shows it.
	 */
	public static function subtotal_of( array $lines ): float {
		$shop = WC();
		$real = [ $shop->cart, $shop->session, $shop->customer, did_action( self::PRICING ) ];
		$cart = new self();

		// Plugins look for the cart in WC(), and may change the session and the customer. The editor has none of them.
		$shop->cart     = $cart;
		$shop->session  = $shop->session ? clone $shop->session : new WC_Session_Handler();
		$shop->customer = $shop->customer ? clone $shop->customer : new WC_Customer( 0, true );
		// Many plugins price only the first time that the action fires, which must hold for both carts.
		self::set_times_fired( 0 );
		try {
			array_map( static fn( array $line ) => $cart->put( ...$line ), $lines );
			do_action( self::PRICING, $cart ); // phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own.
			// WooCommerce takes it by reference.
			$counted = $cart;
			new WC_Cart_Totals( $counted );

			return (float) $cart->get_displayed_subtotal();
		} finally {
			[ $shop->cart, $shop->session, $shop->customer ] = $real;
			self::set_times_fired( $real[3] );
		}
	}

	/** @return array<string, mixed> */
	public function get_cart(): array {
		return $this->get_cart_contents();
	}

	public function needs_shipping(): bool {
		return false;
	}

	public function calculate_fees(): void {}

	public function calculate_totals(): void {}

	public function add_to_cart( mixed ...$ignored ): bool {
		return false;
	}

	public function set_quantity( mixed ...$ignored ): bool {
		return false;
	}

	public function remove_cart_item( mixed ...$ignored ): bool {
		return false;
	}

	public function apply_coupon( mixed ...$ignored ): bool {
		return false;
	}

	public function remove_coupon( mixed ...$ignored ): bool {
		return false;
	}

	public function remove_coupons( mixed ...$ignored ): void {}

	public function empty_cart( mixed ...$ignored ): void {}

	/** @param array<string, string> $choice */
	private function put( int $id, float $quantity, array $choice ): void {
		// An object of its own, since plugins set their price on it. A clone would cost a query.
		$unit = wc_get_product( $id );
		if ( ! $unit ) {
			return;
		}

		$is_variation = $unit->is_type( 'variation' );
		// Plugins remember prices by the key, so it must not be that of a real line.
		$key  = md5( "vitrin $id $quantity" );
		$line = [
			'key'          => $key,
			'product_id'   => $is_variation ? $unit->get_parent_id() : $id,
			'variation_id' => $is_variation ? $id : 0,
			'variation'    => $choice,
			'quantity'     => wc_stock_amount( $quantity ),
			'data'         => $unit,
		];

		// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own filter.
		$this->cart_contents[ $key ] = apply_filters( 'woocommerce_add_cart_item', $line, $key );
	}

	private static function set_times_fired( int $times ): void {
		// phpcs:ignore WordPress.WP.GlobalVariablesOverride -- WordPress has no function for it.
		$GLOBALS['wp_actions'][ self::PRICING ] = $times;
	}
}
