<?php
declare(strict_types=1);

namespace Vitrin\CardBlocks;

use Vitrin\Access\CurrentProduct;
use Vitrin\Access\PublicRoutes;
use Vitrin\Cards\CardButton;
use Vitrin\Commerce\PriceText;
use Vitrin\Languages\Languages;
use Vitrin\Markup\PlainText;
use Vitrin\Pricing\ShownPrice;
use Vitrin\Swatches\AttributePicker;
use Vitrin\Swatches\PickerBuilder;
use Vitrin\Variations\VariationAvailability;
use Vitrin\Variations\VariationTables;
use WC_Product_Variable;
use WP_Error;
use WP_REST_Request;

/**
 * `GET vitrin/v1/products/<id>/sizes?choice[<field>]=<value>`: the next attribute to choose on a card. It is fetched on
 * a tap, so a list pays nothing for it, and a cached page never offers a size that has sold out.
 *
 * @internal
 */
final class SizeRoute {
	/** More than these are easier to choose among on the product's page. */
	private const MOST_OPTIONS = 40;

	public function __construct(
		private readonly PublicRoutes $routes,
		private readonly PickerBuilder $pickers,
		private readonly VariationTables $tables,
	) {}

	public function register(): void {
		$this->routes->add( '/products/(?P<id>\d+)/sizes', $this->answer( ... ) );
	}

	/** @return array<string, mixed>|WP_Error Without options, the shopper must go to the product's page. */
	private function answer( WP_REST_Request $request ): array|WP_Error {
		$product = CurrentProduct::find( (int) $request->get_url_params()['id'] );
		if ( ! $product instanceof WC_Product_Variable ) {
			return new WP_Error( 'vitrin_not_found', __( 'Content not found', 'vitrin' ), [ 'status' => 404 ] );
		}
		$pickers = array_column( $this->pickers->of( $product ), null, 'field' );
		$choice  = self::choice( $pickers, (array) $request['choice'] );
		// With all chosen, the last is asked for again: nothing goes in the cart without a tap that names it.
		$open = array_diff_key( $pickers, $choice );
		$next = $open ? reset( $open ) : end( $pickers );
		if ( ! $next || ! CardButton::has_sizes( $product ) || count( $next->swatches ) > self::MOST_OPTIONS ) {
			return [ 'options' => [] ];
		}
		unset( $choice[ $next->field ] );

		$text    = static fn( string $name ): string => Languages::text( PlainText::title( $name ) );
		$options = [];
		foreach ( $next->swatches as $swatch ) {
			$with      = $choice + [ $next->field => $swatch->value ];
			$options[] = [
				'value' => $swatch->value,
				'label' => $text( $swatch->label ),
			] + ( count( $open ) > 1 ? $this->partial( $product, $with ) : $this->whole( $product, $with ) );
		}
		$chosen = [];
		foreach ( $choice as $field => $value ) {
			$chosen[] = $text( $pickers[ $field ]->find( $value )->label ?? '' );
		}
		return [
			'name'   => $text( $product->get_title() ),
			'field'  => $next->field,
			'label'  => $text( $next->label ),
			'choice' => (object) $choice,
		] + compact( 'chosen', 'options' );
	}

	/**
	 * @param array<string, AttributePicker> $pickers By field.
	 * @param array<mixed>                   $given
	 * @return array<string, string> What is given and offered, and the value of each attribute that has only one.
	 */
	private static function choice( array $pickers, array $given ): array {
		// An address has a field's name decoded.
		$given  = array_combine( array_map( 'sanitize_title', array_map( 'strval', array_keys( $given ) ) ), $given );
		$choice = [];
		foreach ( $pickers as $field => $picker ) {
			$swatch = 1 === count( $picker->swatches ) ? $picker->swatches[0] : null;
			$swatch = is_string( $given[ $field ] ?? null ) ? $picker->find( $given[ $field ] ) ?? $swatch : $swatch;
			$choice = $swatch ? $choice + [ $field => $swatch->value ] : $choice;
		}
		return $choice;
	}

	/**
	 * @param array<string, string> $choice
	 * @return array{isAvailable: bool}
	 */
	private function partial( WC_Product_Variable $product, array $choice ): array {
		$table = $this->tables->table( $product->get_id() );
		$rows  = array_filter( $table['rows'], static fn( array $row ): bool => 0 !== $row[1] );
		foreach ( array_keys( $table['values'] ) as $column => $field ) {
			if ( isset( $choice[ $field ] ) ) {
				$index   = array_search( $choice[ $field ], $table['values'][ $field ], true );
				$fitting = [ VariationTables::ANY, $index ];
				$rows    = array_filter(
					$rows,
					static fn( array $row ): bool => in_array( $row[ 3 + $column ], $fitting, true )
				);
			}
		}
		return [ 'isAvailable' => (bool) $rows ];
	}

	/**
	 * @param array<string, string> $choice A value for every field.
	 * @return array<string, mixed> With the `item` for the cart, and its `price` if the variations differ in that.
	 */
	private function whole( WC_Product_Variable $product, array $choice ): array {
		$id        = $this->tables->find( $product, $choice );
		$stock     = $id ? VariationAvailability::stocks( $product, [ $id ] )[ $id ] ?? 0 : 0;
		$variation = in_array( $stock, [ 0, VariationTables::WITHHELD ], true ) ? null : wc_get_product( $id );
		if ( ! $variation ) {
			return [ 'isAvailable' => false ];
		}
		$is_range = $product->get_variation_price( 'min' ) !== $product->get_variation_price( 'max' );
		$price    = $is_range ? ShownPrice::of( $variation ) : null;

		return [
			'isAvailable' => true,
			'price'       => null === $price ? '' : PriceText::of_amount( $price ),
			'item'        => [
				'id'        => $id,
				'quantity'  => (float) $variation->get_min_purchase_quantity(),
				'variation' => array_map(
					static fn( string $attribute, string $value ): array => compact( 'attribute', 'value' ),
					array_keys( $choice ),
					$choice
				),
			],
		];
	}
}
