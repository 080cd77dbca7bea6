<?php
declare(strict_types=1);

namespace Vitrin\BoughtTogether;

use Vitrin\Cards\CardButton;
use Vitrin\Languages\Languages;
use Vitrin\Markup\PlainText;
use Vitrin\Pricing\ShownPrice;
use Vitrin\Product\ProductFacts;
use Vitrin\Swatches\AttributePicker;
use Vitrin\Swatches\PickerBuilder;
use Vitrin\Swatches\Swatch;
use Vitrin\Variations\TableRows;
use Vitrin\Variations\VariationTables;
use WC_Product;

/**
 * Works out what a shopper's wish for a product comes to: its variation, quantity and price, or why it cannot be had.
 *
 * @phpstan-import-type Picker from Item
 * @phpstan-import-type Shown from ProductFacts
 *
 * @internal
 */
final class Items {
	public function __construct(
		private readonly VariationTables $variations,
		private readonly PickerBuilder $pickers,
		private readonly ProductFacts $facts,
	) {}

	/**
	 * Whether this visitor can buy it, at a price that she may see, without going through its own form. A plugin's
	 * type never can: a bundle, for one, may need choices and is priced by parts that only a real cart has.
	 */
	public static function is_addable( WC_Product $product ): bool {
		$needs_no_form = ( 'simple' === $product->get_type() && CardButton::adds( $product ) )
			|| ( CardButton::has_sizes( $product ) && $product->is_purchasable() && $product->is_in_stock() );

		return $needs_no_form && ( ShownPrice::is_own( $product ) || null !== ShownPrice::of( $product ) );
	}

	/** @param Wish|null $wish Null for the item as it is first shown. */
	public function of( WC_Product $product, ?Wish $wish = null ): Item {
		$pickers = $this->pickers->of( $product );
		$choice  = self::choice( $product, $pickers, $wish );
		$is_open = in_array( '', $choice, true );

		$id      = $choice && ! $is_open ? $this->variations->find( $product, $choice ) : 0;
		$details = $id ? $this->facts->of_variation( $product, $id ) : null;
		$unit    = $product->is_type( 'variable' ) ? ( $details ? wc_get_product( $id ) : null ) : $product;
		$unit    = $unit ? $unit : null;

		/** @var Shown $facts */
		$facts    = $details['vitrin'] ?? $this->facts->of( $product );
		$quantity = self::quantity( $unit ?? $product, $facts, $wish?->quantity );

		return new Item(
			$product,
			$unit,
			$wish->is_ticked ?? true,
			$quantity,
			array_map( fn( AttributePicker $each ): array => $this->describe( $product, $each, $choice ), $pickers ),
			$facts,
			// A wish comes from a page that a cache may have kept for long.
			$wish && ! self::is_addable( $product )
				? self::why_not( $product )
				: ( $is_open ? '' : self::obstacle( $unit, $facts, $quantity ) )
		);
	}

	private static function why_not( WC_Product $product ): string {
		return $product->is_in_stock()
			? __( 'It cannot be added from here. Please see its own page.', 'vitrin' )
			: __( 'It is sold out.', 'vitrin' );
	}

	/** @param Shown $facts */
	private static function obstacle( ?WC_Product $unit, array $facts, float $quantity ): string {
		return match ( true ) {
			$unit && ! $unit->is_in_stock() => __( 'It is sold out.', 'vitrin' ),
			! $unit || ! $facts['canBuy'] =>
				__( 'This combination cannot be bought right now. Please choose another.', 'vitrin' ),
			$quantity > ( $facts['max'] ?? INF ) => sprintf(
				/* translators: %s: a quantity. */
				__( 'No more than %s can be bought.', 'vitrin' ),
				wc_format_localized_decimal( (string) $facts['max'] )
			),
			default => '',
		};
	}

	/**
	 * @param list<AttributePicker> $pickers
	 * @return array<string, string> For every field a value that the product has, or an empty one.
	 */
	private static function choice( WC_Product $product, array $pickers, ?Wish $wish ): array {
		$defaults = $product->get_default_attributes();

		$choice = [];
		foreach ( $pickers as $picker ) {
			$asked  = $wish->choice[ $picker->field ]
				?? $defaults[ substr( $picker->field, strlen( 'attribute_' ) ) ]
				?? $picker->preselected;
			$swatch = 1 === count( $picker->swatches ) && ( ! $wish || '' === $asked )
				? $picker->swatches[0]
				: $picker->find( (string) $asked );

			$choice[ $picker->field ] = $swatch && ( $wish || $swatch->in_stock ) ? $swatch->value : '';
		}
		return $choice;
	}

	/**
	 * The least that the form and the cart both allow, and that is no less than what was asked for.
	 *
	 * @param Shown $facts
	 */
	private static function quantity( WC_Product $unit, array $facts, ?float $asked ): float {
		// phpcs:disable WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own filters.
		$least = apply_filters( 'woocommerce_store_api_product_quantity_minimum', $facts['min'], $unit, null );
		$step  = apply_filters( 'woocommerce_store_api_product_quantity_multiple_of', $facts['step'], $unit, null );
		// phpcs:enable
		$step   = $step > 0 ? (float) $step : $facts['step'];
		$wanted = max( $asked ?? $facts['quantity'], (float) $least, $facts['min'], $step );

		return round( $step * ceil( round( $wanted / $step, 6 ) ), 6 );
	}

	/**
	 * @param array<string, string> $choice
	 * @return Picker
	 */
	private function describe( WC_Product $product, AttributePicker $picker, array $choice ): array {
		$others = array_diff( array_diff_key( $choice, [ $picker->field => '' ] ), [ '' ] );
		$stocks = $others ? $this->stocks( $product, $picker->field, $others ) : null;
		$labels = Languages::texts(
			array_map( static fn( Swatch $swatch ): string => PlainText::title( $swatch->label ), $picker->swatches )
		);

		$options = [];
		foreach ( $picker->swatches as $at => $swatch ) {
			$in_stock  = null === $stocks
				? $swatch->in_stock
				: ( ! empty( $stocks[''] ) ? true : $stocks[ $swatch->value ] ?? $stocks[''] ?? null );
			$options[] = [
				'value' => $swatch->value,
				'text'  => $labels[ $at ] . match ( $in_stock ) {
					true => '',
				false => ' – ' . __( 'Sold out', 'vitrin' ),
				null => ' – ' . __( 'Not with this choice', 'vitrin' ),
				},
			];
		}

		return [
			'field'   => $picker->field,
			'label'   => Languages::text( PlainText::title( $picker->label ) ),
			'chosen'  => $choice[ $picker->field ],
			'options' => $options,
		];
	}

	/**
	 * @param array<string, string> $others What is chosen in the other fields.
	 * @return array<string, bool> Whether each value that goes with that is in stock. The empty value is "any".
	 */
	private function stocks( WC_Product $product, string $field, array $others ): array {
		$table = $this->variations->table( $product->get_id() );
		foreach ( array_keys( $table['values'] ) as $column => $name ) {
			if ( isset( $others[ $name ] ) ) {
				$chosen        = array_search( $others[ $name ], $table['values'][ $name ], true );
				$fits          = [ VariationTables::ANY, $chosen ];
				$table['rows'] = array_values(
					array_filter(
						$table['rows'],
						static fn( array $row ): bool => in_array( $row[ 3 + $column ], $fits, true )
					)
				);
			}
		}

		return array_map(
			static fn( array $value ): bool => $value['in_stock'],
			TableRows::summarise( $table )[ $field ] ?? []
		);
	}
}
