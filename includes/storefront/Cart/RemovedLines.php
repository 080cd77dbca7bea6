<?php
declare(strict_types=1);

namespace Vitrin\Cart;

use Automattic\WooCommerce\StoreApi\Exceptions\RouteException;
use WC_Cart;
use WC_Product;

/**
 * Undo for the Store API, which has none: adding the product again would lose the line's data.
 * WooCommerce forgets removed lines at the next page view in any tab, so the session keeps our own copy.
 *
 * @internal
 */
final class RemovedLines {
	private const SESSION_KEY = 'vitrin_removed_lines';
	private const KEPT        = 10;

	public function register(): void {
		add_action( 'woocommerce_init', [ $this, 'extend' ] );
		add_action( 'woocommerce_remove_cart_item', [ $this, 'remember' ], 10, 2 );
		add_action( 'woocommerce_cart_emptied', fn() => $this->keep( [] ) );
	}

	public function extend(): void {
		woocommerce_store_api_register_update_callback(
			[
				'namespace' => 'vitrin',
				'callback'  => [ $this, 'restore' ],
			]
		);
	}

	public function remember( string $key, WC_Cart $cart ): void {
		// A bundle's plugin removes the parts along with it, and adds them again when it comes back.
		if ( doing_action( 'woocommerce_cart_item_removed' ) ) {
			return;
		}
		$lines = $this->kept();
		unset( $lines[ $key ] );
		$lines[ $key ] = [
			'line'     => array_diff_key( $cart->get_cart_item( $key ), [ 'data' => true ] ),
			'position' => (int) array_search( $key, array_keys( $cart->get_cart_contents() ), true ),
		];
		$this->keep( array_slice( $lines, -self::KEPT, null, true ) );
	}

	/**
	 * @param mixed $data `{ restore: <line key> }`.
	 * @throws RouteException When the line cannot come back.
	 */
	public function restore( mixed $data ): void {
		$cart    = WC()->cart;
		$key     = is_array( $data ) && is_string( $data['restore'] ?? null ) ? $data['restore'] : '';
		$lines   = $this->kept();
		$removed = $lines[ $key ] ?? null;

		if ( $cart->get_cart_item( $key ) ) {
			return;
		}
		if ( ! $removed || ! $this->is_available( $removed['line'], $cart ) ) {
			throw new RouteException(
				'vitrin_cannot_restore',
				esc_html__( 'That product cannot be put back, as it is no longer available in that quantity.', 'vitrin' ),
				409
			);
		}

		$cart->set_removed_cart_contents( [ $key => $removed['line'] ] + $cart->get_removed_cart_contents() );
		$others = $cart->get_cart_contents();
		$cart->restore_cart_item( $key );

		$contents = $cart->get_cart_contents();
		$above    = array_slice( array_intersect_key( $contents, $others ), 0, $removed['position'], true );
		$cart->set_cart_contents( $above + array_diff_key( $contents, $others ) + $contents );

		unset( $lines[ $key ] );
		$this->keep( $lines );
	}

	/** @param array<string, mixed> $line */
	private function is_available( array $line, WC_Cart $cart ): bool {
		$product = wc_get_product( empty( $line['variation_id'] ) ? $line['product_id'] ?? 0 : $line['variation_id'] );
		if ( ! $product instanceof WC_Product ) {
			return false;
		}
		$in_cart = $cart->get_cart_item_quantities()[ $product->get_stock_managed_by_id() ] ?? 0;
		return $product->is_purchasable()
			&& $product->is_in_stock()
			&& $product->has_enough_stock( $in_cart + $line['quantity'] );
	}

	/** @return array<string, array{line: array<string, mixed>, position: int}> */
	private function kept(): array {
		return array_filter(
			(array) WC()->session?->get( self::SESSION_KEY ),
			static fn( mixed $removed ): bool => is_array( $removed ) && is_int( $removed['position'] ?? null )
				&& is_array( $removed['line'] ?? null ) && is_numeric( $removed['line']['quantity'] ?? null )
		);
	}

	/** @param array<string, mixed> $lines */
	private function keep( array $lines ): void {
		WC()->session?->set( self::SESSION_KEY, $lines ? $lines : null );
	}
}
