<?php
declare(strict_types=1);

namespace Vitrin\Tracking;

use Vitrin\Commerce\PriceText;
use Vitrin\Context\Currencies;
use Vitrin\Filters\TypedNumber;
use Vitrin\Markup\PlainText;
use Vitrin\Pricing\ShownPrice;
use Vitrin\Settings\Settings;
use Vitrin\Variations\ChosenValues;
use WC_Order;
use WC_Order_Item_Product;
use WC_Product;
use WC_Product_Variation;

/**
 * Products, carts and orders in GA4's terms. `src/tracking` strips the internal fields.
 *
 * @phpstan-type Item array<string, mixed>
 *
 * @internal
 */
final class TrackedItems {
	public function __construct( private readonly Settings $settings ) {}

	/**
	 * @param WC_Product|null $priced The variation whose price its card shows, in a filtered list.
	 * @return Item At the price that the shop shows for it.
	 */
	public function of( WC_Product $product, ?WC_Product $priced = null ): array {
		return $this->describe( $product, $product, $this->shown_price( $priced ?? $product ) );
	}

	/**
	 * @param array<string, mixed> $choice The values of a line, by field.
	 * @return Item For a line of a cart or an order, which has a price of its own.
	 */
	public function chosen( WC_Product $product, array $choice ): array {
		return $this->describe( $product, ChosenValues::apply( $product, $choice ), (float) $product->get_price() );
	}

	/** @return array<string, mixed> The cart as an event's `ecommerce`, after its discounts. */
	public function of_cart(): array {
		$lines = [];
		foreach ( WC()->cart->get_cart() as $line ) {
			$lines[] = [
				$this->amounts_in_cart( $line ) + $this->chosen( $line['data'], (array) ( $line['variation'] ?? [] ) ),
				$this->in_cart( $line, 'line_total', 'line_tax' ),
			];
		}
		return self::sum( $lines, WC()->cart->get_applied_coupons() );
	}

	/**
	 * @param array<string, mixed> $line
	 * @return array{price: float, quantity: float, discount?: float}
	 */
	public function amounts_in_cart( array $line ): array {
		return self::amounts(
			(float) $line['quantity'],
			$this->in_cart( $line, 'line_total', 'line_tax' ),
			$this->in_cart( $line, 'line_subtotal', 'line_subtotal_tax' )
		);
	}

	/** @return array<string, mixed> */
	public function of_order( WC_Order $order ): array {
		$lines = [];
		foreach ( $order->get_items() as $line ) {
			if ( $line instanceof WC_Order_Item_Product ) {
				$total   = $this->amount( $line->get_total(), $line->get_total_tax() );
				$before  = $this->amount( $line->get_subtotal(), $line->get_subtotal_tax() );
				$lines[] = [
					self::amounts( (float) $line->get_quantity(), $total, $before ) + $this->ordered( $line ),
					$total,
				];
			}
		}

		return [
			'transaction_id' => (string) $order->get_order_number(),
			'currency'       => $order->get_currency(),
			'tax'            => round( (float) $order->get_total_tax(), 2 ),
			'shipping'       => round( $this->amount( $order->get_shipping_total(), $order->get_shipping_tax() ), 2 ),
		] + self::sum( $lines, $order->get_coupon_codes() );
	}

	/** @return Item */
	private function ordered( WC_Order_Item_Product $line ): array {
		$product = $line->get_product();
		if ( ! $product instanceof WC_Product ) {
			return [ 'item_name' => PlainText::title( $line->get_name() ) ];
		}
		$choice = [];
		foreach ( $line->get_meta_data() as $meta ) {
			$choice[ "attribute_$meta->key" ] = $meta->value;
		}
		return $this->chosen( $product, $choice );
	}

	/**
	 * @param WC_Product $chosen The product, with the values that were chosen where it takes "any".
	 * @return Item
	 */
	private function describe( WC_Product $product, WC_Product $chosen, float $price ): array {
		$is_variation = $chosen instanceof WC_Product_Variation;
		$parent_id    = $is_variation ? $product->get_parent_id() : $product->get_id();
		$brands       = get_the_terms( $parent_id, 'product_brand' );
		$variant      = $is_variation
			? PlainText::title( (string) wc_get_formatted_variation( $chosen, true, false ) )
			: '';

		$item = array_filter(
			[
				'item_id'       => $this->item_id( $product->get_id() ),
				'item_name'     => PlainText::title( (string) $product->get_title() ),
				'item_brand'    => is_array( $brands ) ? PlainText::title( $brands[0]->name ) : '',
				'item_variant'  => $variant,
				'item_group_id' => $is_variation ? $this->item_id( $parent_id ) : '',
			] + self::categories( $parent_id ),
			static fn( string $value ): bool => '' !== $value
		);

			/**
			 * Filters an item of the data layer. Caches keep it, so it must hold nothing personal.
			 *
			 * @param array<string, string|int|float> $item
			 * @param WC_Product                      $product
			 */
			$item  = apply_filters( 'vitrin_tracking_item', $item + [ 'price' => round( $price, 2 ) ], $chosen );
			$price = $item['price'] ?? 0;

			// With these names the browser can build `item_variant` as options are chosen, unless the filter has
			// changed it.
			if ( ChosenValues::is_open( $product ) && ( $item['item_variant'] ?? '' ) === $variant ) {
				$item['internal_values'] = array_map(
					static fn( array $names ): object => (object) $names,
					ChosenValues::names( $product )
				);
			}

			return [
				'price'           => round(
					is_numeric( $price )
						? (float) $price
						: (float) TypedNumber::parse( PriceText::of_html( (string) $price ) ),
					2
				),
				'internal_id'     => $product->get_id(),
				'internal_parent' => $parent_id,
			] + $item;
	}

	/** The shop may display prices with tax and track them without, or the other way round. */
	private function shown_price( WC_Product $product ): float {
		$convert = $this->with_tax() ? 'wc_get_price_including_tax' : 'wc_get_price_excluding_tax';
		if ( ShownPrice::is_own( $product ) ) {
			return (float) $convert( $product );
		}
		$shown     = (float) ShownPrice::of( $product );
		$displayed = (float) wc_get_price_to_display( $product );
		if ( round( $displayed, wc_get_price_decimals() ) === $shown ) {
			return (float) $convert( $product );
		}
		// Any large amount gives the tax rate without a rounding error.
		$sample = [ 'price' => 1000000 ];
		return $shown * (float) $convert( $product, $sample )
			/ max( 1, (float) wc_get_price_to_display( $product, $sample ) );
	}

	private function with_tax(): bool {
		return $this->settings->is_on( 'tracking_with_tax' );
	}

	/**
	 * In the currency that the page shows.
	 *
	 * @param array<string, mixed> $line
	 */
	private function in_cart( array $line, string $net, string $tax ): float {
		return Currencies::printed( $this->amount( $line[ $net ] ?? 0, $line[ $tax ] ?? 0 ) );
	}

	private function amount( mixed $net, mixed $tax ): float {
		return (float) $net + ( $this->with_tax() ? (float) $tax : 0 );
	}

	/** A variation without a SKU of its own goes by its ID, since it would otherwise share its parent's. */
	private function item_id( int $id ): string {
		$sku = 'sku' === $this->settings->text( 'tracking_item_id' ) ? (string) get_post_meta( $id, '_sku', true ) : '';
		return '' === $sku ? (string) $id : $sku;
	}

	/**
	 * For each unit: its price after coupons, and what they took off.
	 *
	 * @return array{price: float, quantity: float, discount?: float}
	 */
	private static function amounts( float $quantity, float $total, float $before_coupons ): array {
		$each     = static fn( float $amount ): float => $quantity > 0 ? round( $amount / $quantity, 2 ) : 0.0;
		$price    = $each( $total );
		$discount = $each( $before_coupons - $total );

		return $discount > 0 ? compact( 'price', 'quantity', 'discount' ) : compact( 'price', 'quantity' );
	}

	/**
	 * @param list<array{Item, float}> $lines   Each line's item and total.
	 * @param array<string>            $coupons
	 * @return array<string, mixed>
	 */
	private static function sum( array $lines, array $coupons ): array {
		// Leave out codes that are e-mail addresses, which some store credit plugins use.
		$coupon = implode(
			', ',
			array_filter( $coupons, static fn( string $code ): bool => ! str_contains( $code, '@' ) )
		);

		return [
			'value' => round( array_sum( array_column( $lines, 1 ) ), 2 ),
			'items' => array_column( $lines, 0 ),
		] + ( '' === $coupon ? [] : compact( 'coupon' ) );
	}

	/** @return array<string, string> The path to its deepest category, as far as GA4's five levels go. */
	private static function categories( int $id ): array {
		$terms   = get_the_terms( $id, 'product_cat' );
		$parents = array_filter( array_column( is_array( $terms ) ? $terms : [], 'parent' ) );
		if ( _get_non_cached_ids( $parents, 'terms' ) ) {
			// Load the parent categories in one query, rather than one by one as a list meets them.
			_prime_term_caches(
				[ ...$parents, ...array_slice( array_keys( _get_term_hierarchy( 'product_cat' ) ), 0, 100 ) ],
				false
			);
		}
		$paths = array_map(
			static fn( \WP_Term $term ): array =>
				array_reverse( [ $term->term_id, ...get_ancestors( $term->term_id, 'product_cat', 'taxonomy' ) ] ),
			is_array( $terms ) ? $terms : []
		);

		$levels = [];
		foreach ( array_slice( $paths ? max( $paths ) : [], 0, 5 ) as $level => $term_id ) {
			$levels[ 'item_category' . ( $level ? $level + 1 : '' ) ] = PlainText::title(
				get_term( $term_id )->name ?? ''
			);
		}
		return $levels;
	}
}
