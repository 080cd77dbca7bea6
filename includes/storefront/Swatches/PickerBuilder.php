<?php
declare(strict_types=1);

namespace Vitrin\Swatches;

use Vitrin\Settings\Settings;
use Vitrin\Variations\VariationTables;
use WC_Product;
use WC_Product_Attribute;
use WP_Term;

/**
 * Describes a product's pickers from caches that `Cards\ProductLoader` has primed, so a card costs no query.
 *
 * @phpstan-import-type Values from VariationTables
 *
 * @internal
 */
final class PickerBuilder {
	public function __construct( private readonly VariationTables $variations, private readonly Settings $settings ) {}

	/**
	 * @param Values|null $summary If it is not the stored one.
	 * @return list<AttributePicker>
	 */
	public function of( WC_Product $product, ?array $summary = null ): array {
		return array_map(
			fn( WC_Product_Attribute $attribute ): AttributePicker =>
				self::after_plugins( $this->picker( $product, $attribute, $summary ), $product, $attribute ),
			$this->attributes( $product )
		);
	}

	/** The first attribute that is shown as colours or images. */
	public function for_card( WC_Product $product ): ?AttributePicker {
		foreach ( $this->attributes( $product ) as $attribute ) {
			if ( in_array( $this->type( $attribute ), [ 'color', 'image' ], true ) ) {
				return $this->picker( $product, $attribute );
			}
		}
		return null;
	}

	/** @return list<WC_Product_Attribute> */
	private function attributes( WC_Product $product ): array {
		$varies = static fn( mixed $each ): bool => $each instanceof WC_Product_Attribute && $each->get_variation();

		return $product->is_type( 'variable' )
			? array_values( array_filter( $product->get_attributes(), $varies ) )
			: [];
	}

	/** Applies the filter by which plugins narrow, sort and preselect the options of WooCommerce's dropdown. */
	private static function after_plugins(
		AttributePicker $picker,
		WC_Product $product,
		WC_Product_Attribute $attribute,
	): AttributePicker {
		$args = [
			'options'   => array_column( $picker->swatches, 'value' ),
			'attribute' => $attribute->get_name(),
			'product'   => $product,
		];
		// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own filter.
		$args = (array) apply_filters( 'woocommerce_dropdown_variation_attribute_options_args', $args );

		$values   = array_unique(
			array_map( 'strval', array_filter( (array) ( $args['options'] ?? [] ), 'is_scalar' ) )
		);
		$swatches = array_values( array_filter( array_map( $picker->find( ... ), $values ) ) );
		$selected = is_string( $args['selected'] ?? null ) ? $args['selected'] : '';

		return new AttributePicker(
			$picker->field,
			$picker->label,
			$picker->type,
			$values ? $swatches : $picker->swatches,
			$selected
		);
	}

	/** @param Values|null $summary */
	private function picker(
		WC_Product $product,
		WC_Product_Attribute $attribute,
		?array $summary = null,
	): AttributePicker {
		$name      = $attribute->get_name();
		$field     = wc_variation_attribute_name( $name );
		$type      = $this->type( $attribute );
		$summary   = ( $summary ?? $this->variations->summary( $product->get_id() ) )[ $field ] ?? [];
		$hide_gone = 'yes' === get_option( 'woocommerce_hide_out_of_stock_items' );

		$swatches = [];
		foreach ( $attribute->is_taxonomy() ? $this->terms(
			$product,
			$attribute
		) : $attribute->get_options() as $option ) {
			$term     = $option instanceof WP_Term ? $option : null;
			$value    = $term ? $term->slug : (string) $option;
			$in_stock = ! empty( $summary[ $value ]['in_stock'] ) || ! empty( $summary['']['in_stock'] );
			if ( ! $in_stock && ( $hide_gone || ! isset( $summary[ $value ] ) && ! isset( $summary[''] ) ) ) {
				continue;
			}
			$is_visual  = $term && in_array( $type, [ 'color', 'image' ], true );
			$swatches[] = new Swatch(
				$value,
				(string) apply_filters(
					// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own filter.
					'woocommerce_variation_option_name',
					$term ? $term->name : $value,
					$term,
					$name,
					$product
				),
				$is_visual ? TermLook::colors( $term->term_id ) : [],
				$is_visual && ( 'color' !== $type || ! TermLook::colors( $term->term_id ) )
					? TermLook::picture( $term->term_id )
					: 0,
				$summary[ $value ]['image'] ?? 0,
				$in_stock
			);
		}
		return new AttributePicker( $field, wc_attribute_label( $name, $product ), $type, $swatches );
	}

	/** @return 'color'|'image'|'button'|'select' */
	private function type( WC_Product_Attribute $attribute ): string {
		if ( ! $attribute->is_taxonomy() ) {
			return 'select' === $this->settings->text( 'swatch_own_attributes' ) ? 'select' : 'button';
		}
		return match ( ( (array) $attribute->get_taxonomy_object() )['attribute_type'] ?? '' ) {
			'color', 'wc-visual' => 'color',
			'image' => 'image',
			'button', 'radio' => 'button',
			default => 'select',
		};
	}

	/** @return array<WP_Term> In the attribute's own order. Asking WooCommerce for that costs a query. */
	private function terms( WC_Product $product, WC_Product_Attribute $attribute ): array {
		$terms = get_the_terms( $product->get_id(), $attribute->get_name() );
		$terms = is_array( $terms ) ? $terms : [];
		$order = wc_attribute_orderby( $attribute->get_name() );
		$rank  = static fn( WP_Term $term ): float => match ( $order ) {
			'id' => $term->term_id,
			'name_num' => (float) strtr( $term->name, ',', '.' ),
			'name' => 0,
			default => (float) get_term_meta( $term->term_id, 'order', true ),
		};
		usort(
			$terms,
			static fn( WP_Term $a, WP_Term $b ): int => $rank( $a ) === $rank( $b )
				? strnatcasecmp( $a->name, $b->name )
				: $rank( $a ) <=> $rank( $b )
		);
		return $terms;
	}
}
