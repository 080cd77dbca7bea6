<?php
declare(strict_types=1);

namespace Vitrin\Product;

use Vitrin\Access\CurrentProduct;
use Vitrin\Assets\FeatureLoader;
use Vitrin\Languages\Languages;
use Vitrin\Markup\View;
use Vitrin\Settings\Settings;
use Vitrin\Swatches\AttributePicker;
use Vitrin\Swatches\PickerBuilder;
use Vitrin\Variations\AttributeKind;
use Vitrin\Variations\TableRows;
use Vitrin\Variations\VariationAvailability;
use Vitrin\Variations\VariationTables;
use WC_Product;
use WC_Product_Variable;

/**
 * The one add-to-cart form, for the product page and the quick view.
 *
 * @phpstan-import-type Table from VariationTables
 *
 * @internal
 */
final class ProductFormRenderer {
	public const TYPES = [ 'simple', 'variable', 'grouped', 'external' ];

	/** A filter of the parts that a form shows. It also gets the product and the place. */
	public const PARTS = 'vitrin_form_parts';

	private readonly ProductSummary $summary;

	public function __construct(
		private readonly VariationTables $variations,
		private readonly PickerBuilder $pickers,
		private readonly ProductFacts $facts,
		private readonly Settings $settings,
		private readonly FeatureLoader $loader,
	) {
		$this->summary = new ProductSummary();
	}

	/**
	 * @param 'page'|'quick-view' $place
	 * @param list<string>        $parts
	 */
	public function render( WC_Product $product, string $place, array $parts ): void {
		$this->loader->need( 'cart' );
		$this->loader->need( 'product' );
		// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It has the prefix.
		$parts = apply_filters( self::PARTS, $parts, $product, $place );

		ob_start();
		try {
			CurrentProduct::with( $product, fn() => $this->print_view( $this->describe( $product, $place, $parts ) ) );
		} finally {
			$html = (string) ob_get_flush();
		}

		// The sticky bar repeats the price and the button, so tell it when a plugin has removed either.
		if ( 'page' === $place ) {
			$lacks = [
				'button'    => ! str_contains( $html, 'vitrin-form__add' ),
				'bar-price' => in_array( 'price', $parts, true ) && ! str_contains( $html, 'data-shows="price"' ),
			];
			ProductSummary::keep_removed( array_keys( array_filter( $lacks ) ), $product->get_id() );
		}
	}

	/** The variation that the product's page opens on, or 0. */
	public function first_variation( WC_Product $product ): int {
		$choice = $this->choice( $product, $this->pickers->of( $product ), true );
		return $choice ? $this->variations->find( $product, $choice ) : 0;
	}

	/**
	 * @param 'page'|'quick-view' $place
	 * @param list<string>        $parts
	 */
	private function describe( WC_Product $product, string $place, array $parts ): ProductForm {
		$table = null;
		$asks  = false;
		if ( $product instanceof WC_Product_Variable && 'variable' === $product->get_type() ) {
			$table = $this->variations->table( $product->get_id() );
			$asks  = VariationAvailability::is_filtered( $product );
			if ( $asks && count( $table['rows'] ) <= VariationAvailability::page_limit( $product ) ) {
				$table = TableRows::with_stocks(
					$table,
					VariationAvailability::stocks( $product, array_column( $table['rows'], 0 ) )
				);
				$asks  = false;
			}
		}
		$pickers   = $table ? $this->pickers->of( $product, TableRows::summarise( $table ) ) : [];
		$choice    = $this->choice( $product, $pickers, 'page' === $place );
		$variation = $this->facts->of_variation(
			$product,
			$table && $choice ? TableRows::first_in( $table, $choice ) : 0
		);
		$facts     = $this->facts->of( $product );
		$target    = $product->is_type( 'external' )
			? $product->add_to_cart_url()
			// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own filter.
			: (string) apply_filters( 'woocommerce_add_to_cart_form_action', $product->get_permalink() );

		$data = [
			'productId'           => $product->get_id(),
			'facts'               => $facts,
			'variation'           => $variation,
			'asksForStock'        => $asks,
			'sentTo'              => self::sent_to( $product, $target ),
			'clearOnReselect'     => $this->settings->is_on( 'swatch_clear_on_reselect' ),
			'deselectUnavailable' => $this->settings->is_on( 'swatch_deselect_unavailable' ),
		] + $this->pack( $table, $pickers );

		return new ProductForm(
			$product,
			$place,
			$pickers,
			$choice,
			(int) ( $variation['variation_id'] ?? 0 ),
			$variation['vitrin'] ?? $facts,
			$data,
			$target,
			$parts,
			$this->summary,
			$this->facts
		);
	}

	/**
	 * Prints the view without WooCommerce's own quantity field and button. Those stay for a product type that prints
	 * WooCommerce's template.
	 */
	private function print_view( ProductForm $form ): void {
		$hook     = ProductTypeForm::hook( $form->product );
		$is_ours  = doing_action( $hook );
		$stand_in = static fn( string $name, mixed $callback ): ?callable =>
			str_starts_with( $name, 'woocommerce_single_variation' )
			? static fn() => ! $is_ours && doing_action( $hook ) && $callback()
			: null;

		StandInCallbacks::swap(
			'woocommerce_single_variation',
			$stand_in,
			static fn() => ( new View( 'product-form' ) )->render( [ 'form' => $form ] )
		);
	}

	/**
	 * How the form is submitted. The Store API is used only when no plugin has changed WooCommerce's form or its
	 * handler.
	 *
	 * @return 'page'|'handler'|'api'
	 */
	private static function sent_to( WC_Product $product, string $target ): string {
		// phpcs:disable WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own filters.
		$handler    = apply_filters( 'woocommerce_add_to_cart_handler', $product->get_type(), $product );
		$is_changed = $handler !== $product->get_type()
			|| has_action( "woocommerce_add_to_cart_handler_$handler" )
			|| has_filter( 'woocommerce_add_to_cart_product_id' );
		// phpcs:enable

		return match ( true ) {
			'' !== $target && strtok( $target, '?#' ) !== strtok( $product->get_permalink(), '?#' ) => 'page',
			$is_changed => 'handler',
			default => 'api',
		};
	}

	/**
	 * The values that the form opens with: from the address or a refused post, or else the product's defaults.
	 *
	 * @param list<AttributePicker> $pickers
	 * @return array<string, string>
	 */
	private function choice( WC_Product $product, array $pickers, bool $from_request ): array {
		$asked = $from_request ? ProductFormPost::choice() : [];
		foreach ( $product->get_default_attributes() as $name => $value ) {
			$asked[ "attribute_$name" ] ??= (string) $value;
		}

		$choice = [];
		foreach ( $pickers as $picker ) {
			$swatch = 1 === count( $picker->swatches )
				? $picker->swatches[0]
				: $picker->find( $asked[ $picker->field ] ?? $picker->preselected );
			if ( $swatch ) {
				$choice[ $picker->field ] = $swatch->value;
			}
		}
		return $choice;
	}

	/**
	 * Packs the variations for `src/shared/variations.ts`. A value is its index in its picker. An ID is the difference
	 * from the row before, which compresses well. Stock is a number only when it is low.
	 *
	 * @param Table|null   $table
	 * @param list<AttributePicker> $pickers
	 * @return array{
	 *     attributes: list<array{field: string, label: string, values: list<string>}>,
	 *     rows: list<list<int>>,
	 *     colorAt: int,
	 * }
	 */
	private function pack( ?array $table, array $pickers ): array {
		$columns    = array_flip( array_keys( $table['values'] ?? [] ) );
		$attributes = [];
		$indexes    = [];
		foreach ( $pickers as $picker ) {
			$values       = array_column( $picker->swatches, 'value' );
			$attributes[] = [
				'field'  => $picker->field,
				'label'  => Languages::text( html_entity_decode( $picker->label, ENT_QUOTES ) ),
				'values' => $values,
			];

			$indexes[ 3 + ( $columns[ $picker->field ] ?? 0 ) ] = [ VariationTables::ANY => VariationTables::ANY ]
				+ array_map(
					static fn( string $value ) => array_search( $value, $values, true ),
					$table['values'][ $picker->field ] ?? []
				);
		}

		$rows     = [];
		$previous = 0;
		$low      = $this->facts->low_stock();
		foreach ( $pickers ? $table['rows'] ?? [] : [] as $row ) {
			$packed = [ $row[0] - $previous, $row[1] > $low ? VariationTables::PLENTY : $row[1], $row[2] ];
			foreach ( $indexes as $column => $index ) {
				$value = $index[ $row[ $column ] ] ?? false;
				// Skip a variation whose value has been removed from the product's attribute.
				if ( false === $value ) {
					continue 2;
				}
				$packed[] = $value;
			}
			$rows[]   = $packed;
			$previous = $row[0];
		}
		$fields = array_column( $attributes, 'field' );
		$color  = array_search( AttributeKind::Color->among( $fields ), $fields, true );

		return compact( 'attributes', 'rows' ) + [ 'colorAt' => false === $color ? VariationTables::ANY : $color ];
	}
}
