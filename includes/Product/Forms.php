<?php
declare(strict_types=1);

namespace Vitrin\Product;

use Vitrin\Assets\Loader;
use Vitrin\Markup\Hooks;
use Vitrin\Markup\View;
use Vitrin\Settings\Settings;
use Vitrin\Swatches\Picker;
use Vitrin\Swatches\Pickers;
use WC_Product;

/** The one add-to-cart form, for the product page and the quick view. */
final class Forms {
	public const TYPES = [ 'simple', 'variable', 'grouped', 'external' ];

	public function __construct(
		private readonly Variations $variations,
		private readonly Pickers $pickers,
		private readonly Facts $facts,
		private readonly Settings $settings,
		private readonly Loader $loader,
	) {}

	/**
	 * @param 'page'|'quick-view' $place
	 * @param list<string>        $parts
	 */
	public function render( WC_Product $product, string $place, array $parts ): void {
		$this->loader->need( 'cart' );
		$this->loader->need( 'product' );

		$pickers   = $this->pickers->of( $product );
		$choice    = $this->choice( $product, $pickers, 'page' === $place );
		$variation = $this->facts->of_variation( $product, $choice ? $this->variations->find( $product, $choice ) : 0 );
		$facts     = $this->facts->of( $product );
		$data      = [
			'productId'           => $product->get_id(),
			'facts'               => $facts,
			'variation'           => $variation,
			'clearOnReselect'     => $this->settings->is_on( 'swatch_clear_on_reselect' ),
			'deselectUnavailable' => $this->settings->is_on( 'swatch_deselect_unavailable' ),
		] + $this->table( $product, $pickers );

		$form = new Form( $product, $place, $pickers, $choice, $variation['variation_id'] ?? 0, $variation['vitrin'] ?? $facts, $data, $parts );

		$reattach = Hooks::without( [ 'woocommerce_single_variation' ], '/^woocommerce_single_variation/' );
		Current::with( $product, static fn() => ( new View( 'product-form' ) )->render( [ 'form' => $form ] ) );
		$reattach();
	}

	/** The variation that the product's page opens on, or 0. */
	public function first_variation( WC_Product $product ): int {
		$choice = $this->choice( $product, $this->pickers->of( $product ), true );
		return $choice ? $this->variations->find( $product, $choice ) : 0;
	}

	/**
	 * From the address or a refused post, else the product's defaults.
	 *
	 * @param list<Picker> $pickers
	 * @return array<string, string>
	 */
	private function choice( WC_Product $product, array $pickers, bool $from_request ): array {
		$asked = $from_request ? FormPost::choice() : [];
		foreach ( $product->get_default_attributes() as $name => $value ) {
			$asked[ "attribute_$name" ] ??= (string) $value;
		}

		$choice = [];
		foreach ( $pickers as $picker ) {
			$swatch = 1 === count( $picker->swatches ) ? $picker->swatches[0] : $picker->find( $asked[ $picker->field ] ?? '' );
			if ( $swatch ) {
				$choice[ $picker->field ] = $swatch->value;
			}
		}
		return $choice;
	}

	/**
	 * The table of `src/shared/variations.ts`: values are indexed as the pickers list them, IDs are steps
	 * from the row before, which compress well, and stock is told only when it is low.
	 *
	 * @param list<Picker> $pickers
	 * @return array{attributes: list<array{field: string, label: string, values: list<string>}>, rows: list<list<int>>}
	 */
	private function table( WC_Product $product, array $pickers ): array {
		$table      = $pickers ? $this->variations->table( $product->get_id() ) : null;
		$columns    = array_flip( array_keys( $table['values'] ?? [] ) );
		$attributes = [];
		$indexes    = [];
		foreach ( $pickers as $picker ) {
			$values       = array_column( $picker->swatches, 'value' );
			$attributes[] = [
				'field'  => $picker->field,
				'label'  => html_entity_decode( $picker->label, ENT_QUOTES ),
				'values' => $values,
			];

			$indexes[ 3 + ( $columns[ $picker->field ] ?? 0 ) ] = [ Variations::ANY => Variations::ANY ]
				+ array_map( static fn( string $value ) => array_search( $value, $values, true ), $table['values'][ $picker->field ] ?? [] );
		}

		$rows     = [];
		$previous = 0;
		$low      = $this->facts->low_stock();
		foreach ( $table['rows'] ?? [] as $row ) {
			$packed = [ $row[0] - $previous, $row[1] > $low ? Variations::PLENTY : $row[1], $row[2] ];
			foreach ( $indexes as $column => $index ) {
				$value = $index[ $row[ $column ] ] ?? false;
				// Its value has been taken off the product.
				if ( false === $value ) {
					continue 2;
				}
				$packed[] = $value;
			}
			$rows[]   = $packed;
			$previous = $row[0];
		}
		return compact( 'attributes', 'rows' );
	}
}
