<?php
declare(strict_types=1);

namespace Vitrin\Cart;

use Vitrin\Commerce\PriceText;
use Vitrin\Context\Currencies;
use WC_Cart;
use WC_Coupon;
use WC_Shipping_Free_Shipping;

/**
 * How far a cart is from free shipping, by the shop's own zones.
 *
 * @phpstan-type Progress array{message: string, percent: int, reached: bool}
 *
 * @internal
 */
final class FreeShipping {
	/**
	 * The offer where the shop assumes a new visitor is. It depends on no cart, so a page cache may keep it.
	 *
	 * @return Progress|null
	 */
	public function for_new_visitor(): ?array {
		return $this->offer( wc_get_customer_default_location() );
	}

	/** @return Progress|null Null when there is nothing to promise. */
	public function for_cart( WC_Cart $cart ): ?array {
		if ( $cart->is_empty() ) {
			return $this->offer( WC()->customer->get_shipping() );
		}
		$packages = $cart->needs_shipping() ? $cart->get_shipping_packages() : [];
		$gaps     = array_map(
			fn( int|string $key ): ?array => $this->gap( $cart, $packages[ $key ], $key ),
			array_keys( $packages )
		);
		if ( ! $gaps || in_array( null, $gaps, true ) ) {
			return null;
		}

		// The order ships for free only when every package does.
		[ $remaining, $share ] = max( $gaps );
		return $remaining > 0
			? $this->progress(
				/* translators: %s: an amount of money. */
				sprintf( __( '%s left to free shipping', 'vitrin' ), PriceText::of_amount( $remaining ) ),
				min( 99, (int) floor( 100 * $share ) )
			)
			: $this->progress( __( 'Your order ships for free', 'vitrin' ), 100 );
	}

	/**
	 * @param array<string, mixed> $package
	 * @return array{float, float}|null The amount left and the share reached, or null if no amount makes it free.
	 */
	private function gap( WC_Cart $cart, array $package, int|string $key ): ?array {
		$has_coupon = (bool) array_filter(
			$cart->get_coupons(),
			static fn( WC_Coupon $coupon ): bool => $coupon->get_free_shipping()
		);
		$gaps       = [];
		foreach ( $this->methods( $package['destination'] ) as $method ) {
			// WooCommerce has the last word, so that the bar and the checkout cannot disagree.
			if ( $method->is_available( $package ) ) {
				if ( $this->is_offered( $method, $key ) ) {
					return [ 0.0, 1.0 ];
				}
				continue;
			}
			$counted   = 'no' === $method->ignore_discounts
				? CartSubtotal::after_discounts( $cart )
				: CartSubtotal::before_discounts( $cart );
			$minimum   = self::minimum( $method );
			$remaining = $minimum - $counted;
			$by_amount = in_array(
				$method->requires,
				[ 'min_amount', 'either', ...( $has_coupon ? [ 'both' ] : [] ) ],
				true
			);
			if ( $by_amount && $remaining > 0 ) {
				$gaps[] = [ $remaining, $counted / $minimum ];
			}
		}
		return $gaps ? min( $gaps ) : null;
	}

	/**
	 * Whether the rate is still on offer, since plugins remove rates, say for bulky goods. That is known only once
	 * WooCommerce has calculated the package's rates.
	 */
	private function is_offered( WC_Shipping_Free_Shipping $method, int|string $key ): bool {
		$rates = WC()->shipping()->get_packages()[ $key ]['rates'] ?? null;

		return ! is_array( $rates ) || isset( $rates[ $method->get_rate_id() ] );
	}

	/**
	 * @param array<string, mixed> $destination
	 * @return Progress|null
	 */
	private function offer( array $destination ): ?array {
		$amounts = [];
		foreach ( $this->methods( $destination ) as $method ) {
			if ( ! in_array( $method->requires, [ 'coupon', 'both' ], true ) ) {
				$amounts[] = $method->requires ? self::minimum( $method ) : 0.0;
			}
		}
		if ( ! $amounts ) {
			return null;
		}
		return min( $amounts ) > 0
			? $this->progress(
				/* translators: %s: an amount of money. */
				sprintf( __( 'Free shipping from %s', 'vitrin' ), PriceText::of_amount( min( $amounts ) ) ),
				0
			)
			: $this->progress( __( 'Free shipping on every order', 'vitrin' ), 100 );
	}

	/**
	 * @param array<string, mixed> $destination Without a country, the shop's own stands in.
	 * @return array<WC_Shipping_Free_Shipping>
	 */
	private function methods( array $destination ): array {
		$destination = ( empty( $destination['country'] ) ? wc_get_base_location() : $destination )
			+ [ 'postcode' => '' ];
		if (
			! wc_shipping_enabled() || ! isset( WC()->countries->get_shipping_countries()[ $destination['country'] ] )
		) {
			return [];
		}
		return array_filter(
			wc_get_shipping_zone( [ 'destination' => $destination ] )->get_shipping_methods( true ),
			static fn( mixed $method ): bool => $method instanceof WC_Shipping_Free_Shipping
		);
	}

	private static function minimum( WC_Shipping_Free_Shipping $method ): float {
		return Currencies::plugin()?->free_shipping_minimum( $method ) ?? (float) $method->min_amount;
	}

	/** @return Progress */
	private function progress( string $message, int $percent ): array {
		return [
			'message' => $message,
			'percent' => $percent,
			'reached' => 100 === $percent,
		];
	}
}
