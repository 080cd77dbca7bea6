<?php
declare(strict_types=1);

namespace Vitrin\StructuredData;

use Vitrin\Markup\PlainText;
use Vitrin\Variations\AttributeKind;
use WC_Product_Variable;

/**
 * Turns WooCommerce's JSON-LD of a variable product into a schema.org `ProductGroup`. It takes the place of the
 * `Product`, so a page has the product once, and none from us where an SEO plugin has taken WooCommerce's over.
 *
 * @internal
 */
final class ProductGroup {
	/** What an offer for a range of prices says, and a variant's offer must not inherit. */
	private const OF_THE_RANGE = [ '@id', 'lowPrice', 'highPrice', 'offerCount', 'priceSpecification' ];

	public function __construct( private readonly Variants $variants ) {}

	public function register(): void {
		// Last, so that other plugins have added their brands and return policies to the form that they know.
		add_filter( 'woocommerce_structured_data_product', [ $this, 'convert' ], PHP_INT_MAX, 2 );
		add_filter( 'woocommerce_structured_data_type_for_page', [ $this, 'follow_output' ], PHP_INT_MAX );
	}

	/** WooCommerce asks this as it prints. A plugin that stops it from printing products thereby stops us too. */
	public function follow_output( mixed $types ): mixed {
		if ( is_array( $types ) && in_array( 'product', $types, true ) ) {
			add_action( 'wp_footer', [ $this, 'print_groups' ], PHP_INT_MAX - 1 );
		}
		return $types;
	}

	/** Not left to WooCommerce, which would write each `&` of a variant's address as `&amp;`. */
	public function print_groups(): void {
		$data = WC()->structured_data->get_structured_data( [ 'productgroup' ] );
		if ( $data ) {
			wp_print_inline_script_tag(
				(string) wp_json_encode( $data, JSON_HEX_TAG | JSON_UNESCAPED_SLASHES ),
				[ 'type' => 'application/ld+json' ]
			);
		}
	}

	public function convert( mixed $markup, mixed $product ): mixed {
		$offers = is_array( $markup ) && 'Product' === ( $markup['@type'] ?? '' ) ? $markup['offers'] ?? null : null;
		// With no offer, a plugin hides the prices. With several, it has made one for each variation.
		$offer = is_array( $offers ) && 1 === count( $offers ) ? $offers[0] ?? null : null;
		if ( ! $product instanceof WC_Product_Variable || ! is_array( $offer ) || isset( $offer['offers'] ) ) {
			return $markup;
		}
		$group_id = (string) ( $markup['sku'] ?? $product->get_id() );
		$variants = $this->variants->of(
			$product,
			array_intersect_key( $markup, [ 'image' => true ] ) + [ 'inProductGroupWithID' => $group_id ],
			array_diff_key( $offer, array_flip( self::OF_THE_RANGE ) )
		);
		if ( ! $variants ) {
			return $markup;
		}

		$varies_by = [];
		foreach ( AttributeKind::cases() as $kind ) {
			if ( array_column( $variants, $kind->value ) ) {
				$varies_by[] = "https://schema.org/$kind->value";
			}
		}
		// A GTIN names one article, and so never a group of them.
		unset( $markup['offers'], $markup['gtin'] );
		$markup['name'] = PlainText::title( (string) ( $markup['name'] ?? '' ) );

		return [ '@type' => 'ProductGroup' ] + $markup + array_filter(
			[
				'productGroupID' => $group_id,
				'variesBy'       => $varies_by,
				'hasVariant'     => $variants,
			]
		);
	}
}
