<?php
declare(strict_types=1);

namespace Vitrin\Delivery;

use Vitrin\Product\GroupChildren;
use Vitrin\Variations\ShippingKinds;
use WC_Product;
use WC_Product_Variable;

/**
 * How many working days a product takes to arrive, by its shipping class and its stock.
 *
 * @internal
 */
final class LeadTimes {
	/** The days depend on a variation, or a group's child, that the shopper has yet to choose. */
	public const UNSETTLED = 'unsettled';

	public function __construct( private readonly DeliveryRules $rules ) {}

	/**
	 * @param WC_Product        $product    A product, or the variation that is chosen.
	 * @param array<int, float> $quantities By the ID of the product, or of a group's children.
	 * @return Days|self::UNSETTLED|null Null if nothing can be promised.
	 */
	public function of( WC_Product $product, array $quantities ): Days|string|null {
		$units  = $product->is_type( 'grouped' ) ? GroupChildren::of( $product ) : [ $product ];
		$units  = array_filter( $units, self::is_shipped( ... ) );
		$wanted = static fn( WC_Product $unit ): float => $quantities[ $unit->get_id() ] ?? 0.0;
		$chosen = $product->is_type( 'grouped' )
			? array_filter( $units, static fn( WC_Product $unit ): bool => $wanted( $unit ) > 0 )
			: [];
		$each   = array_merge(
			...array_map(
				fn( WC_Product $unit ): array => $this->of_unit( $unit, $wanted( $unit ) ),
				$chosen ? $chosen : $units
			)
		);
		$known  = array_values( array_filter( $each ) );
		if ( ! $known || ( $chosen && count( $known ) < count( $each ) ) ) {
			return null;
		}
		if ( $chosen ) {
			$slowest = static fn( Days $all, Days $days ): Days => $all->or_later( $days );
			return array_reduce( $known, $slowest, $known[0] );
		}
		return 1 === count( array_unique( array_map( 'wp_json_encode', $each ) ) ) ? $known[0] : self::UNSETTLED;
	}

	/** Whether another quantity may give other days. */
	public static function follows_quantity( WC_Product $product ): bool {
		return $product->is_type( 'grouped' ) || ( $product->managing_stock() && $product->backorders_allowed() );
	}

	private static function is_shipped( WC_Product $product ): bool {
		return $product->is_purchasable() && $product->is_in_stock() && $product->needs_shipping();
	}

	/** @return array<Days|null> */
	private function of_unit( WC_Product $unit, float $quantity ): array {
		$quantity = $quantity ? $quantity : (float) $unit->get_min_purchase_quantity();
		// Not `is_on_backorder( $quantity )`, whose argument is typed as a whole number.
		$is_short = self::follows_quantity( $unit ) && $quantity > $unit->get_stock_quantity();
		if ( ! $unit instanceof WC_Product_Variable ) {
			$is_backorder = $is_short || $unit->is_on_backorder();
			return [ $this->rules->days( (int) $unit->get_shipping_class_id(), $is_backorder ) ];
		}
		return array_map(
			fn( array $kind ): ?Days => $this->rules->days(
				(int) ( $kind['class_id'] ?? $unit->get_shipping_class_id() ),
				'onbackorder' === $kind['stock'] || ( $is_short && 'yes' !== $kind['has_own_stock'] )
			),
			ShippingKinds::of( $unit->get_id() )
		);
	}
}
