<?php
declare(strict_types=1);

namespace Vitrin\Variations;

use Vitrin\Markup\PlainText;
use WC_Product;
use WC_Product_Attribute;
use WC_Product_Variation;
use WP_Term;

/**
 * The attribute values that a variation's ID does not tell: those chosen where it takes "any", or a partial choice on a
 * variable product.
 *
 * @internal
 */
final class ChosenValues {
	/**
	 * @return array<string, array<string, string>> For each field of the product's form, the names of the values that
	 *                                              it can have. A variation that fixes a field has only that value.
	 */
	public static function names( WC_Product $product ): array {
		$is_variation = $product instanceof WC_Product_Variation;
		$parent       = $is_variation ? wc_get_product( $product->get_parent_id() ) : $product;
		$fixed        = $is_variation ? $product->get_variation_attributes() : [];

		$fields = [];
		foreach ( $parent ? $parent->get_attributes() : [] as $attribute ) {
			if ( $attribute instanceof WC_Product_Attribute && $attribute->get_variation() ) {
				$field = wc_variation_attribute_name( $attribute->get_name() );
				$value = (string) ( $fixed[ $field ] ?? '' );
				$names = self::values_of( $attribute );

				$fields[ $field ] = '' === $value ? $names : [ $value => $names[ $value ] ?? $value ];
			}
		}
		return $fields;
	}

	/** Whether it is a variation that takes any value of some attribute. */
	public static function is_open( WC_Product $product ): bool {
		return $product instanceof WC_Product_Variation && in_array( '', $product->get_attributes(), true );
	}

	/**
	 * @param array<string, mixed> $choice
	 * @return array<string, string> The chosen values that the product still offers, in the order of its form.
	 */
	public static function offered( WC_Product $product, array $choice ): array {
		$offered = [];
		foreach ( $choice ? self::names( $product ) : [] as $field => $names ) {
			if ( is_string( $choice[ $field ] ?? null ) && isset( $names[ $choice[ $field ] ] ) ) {
				$offered[ $field ] = $choice[ $field ];
			}
		}
		return $offered;
	}

	/**
	 * @param array<string, mixed> $choice
	 * @return WC_Product For a variation that takes "any", a copy whose name, link and button have the chosen values.
	 */
	public static function apply( WC_Product $product, array $choice ): WC_Product {
		if ( ! $choice || ! $product instanceof WC_Product_Variation || ! self::is_open( $product ) ) {
			return $product;
		}
		$chosen = clone $product;
		$chosen->set_attributes(
			array_replace( $product->get_variation_attributes(), self::offered( $product, $choice ) )
		);
		return $chosen;
	}

	/** @return array<string, string> */
	private static function values_of( WC_Product_Attribute $attribute ): array {
		if ( ! $attribute->is_taxonomy() ) {
			return array_combine( $attribute->get_options(), array_map( 'strval', $attribute->get_options() ) );
		}
		$terms = array_filter(
			(array) $attribute->get_terms(),
			static fn( mixed $term ): bool => $term instanceof WP_Term
		);

		return array_map( PlainText::title( ... ), array_column( $terms, 'name', 'slug' ) );
	}
}
