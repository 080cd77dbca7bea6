<?php
declare(strict_types=1);

namespace Vitrin\Filters;

/**
 * One thing to filter by, other than a number.
 *
 * @internal
 */
final class Facet {
	/**
	 * @param string $name  As a Profile has it: a taxonomy, `stock`, `sale` or `rating`.
	 * @param string $param As WooCommerce's addresses have it.
	 * @param string $look  `list`, `tree`, `stars`, `swatches` or `buttons`.
	 */
	private function __construct(
		public readonly string $name,
		public readonly string $param,
		public readonly string $label,
		public readonly string $look = 'list',
	) {}

	/** @return array<string, self> By their names in the block's `filters`. */
	public static function all(): array {
		$facets = [
			'categories' => new self( 'product_cat', 'categories', __( 'Category', 'vitrin' ), 'tree' ),
			'tags'       => new self( 'product_tag', 'tags', _x( 'Tag', 'a product tag', 'vitrin' ) ),
			'brands'     => new self( 'product_brand', 'brands', __( 'Brand', 'vitrin' ), 'tree' ),
		];

		foreach ( wc_get_attribute_taxonomies() as $attribute ) {
			$taxonomy = wc_attribute_taxonomy_name( $attribute->attribute_name );
			$look     = match ( $attribute->attribute_type ) {
				'color', 'image', 'wc-visual' => 'swatches',
				'button', 'radio' => 'buttons',
				default => 'list',
			};

			$facets[ "attribute:$attribute->attribute_name" ] = new self(
				$taxonomy,
				"filter_$attribute->attribute_name",
				wc_attribute_label( $taxonomy ),
				$look
			);
		}

		return array_filter( $facets, static fn( self $facet ): bool => taxonomy_exists( $facet->name ) ) + [
			'stock'  => new self( 'stock', 'filter_stock_status', __( 'Availability', 'vitrin' ) ),
			'sale'   => new self( 'sale', 'on_sale', __( 'Offers', 'vitrin' ) ),
			'rating' => new self( 'rating', 'rating_filter', __( 'Rating', 'vitrin' ), 'stars' ),
		];
	}

	/** The parameter that says whether any or all of an attribute's terms must match. Empty for other facets. */
	public function match_param(): string {
		return str_starts_with( $this->name, 'pa_' ) ? 'query_type_' . substr( $this->name, 3 ) : '';
	}

	/** @return array<int|string, string>|null Each option's label, or null where the options are terms. */
	public function fixed_options(): ?array {
		return match ( $this->name ) {
			'stock' => [
				'instock'     => __( 'In stock', 'vitrin' ),
				'onbackorder' => __( 'On backorder', 'vitrin' ),
				'outofstock'  => __( 'Sold out', 'vitrin' ),
			] + wc_get_product_stock_status_options(),
			'sale' => [ 1 => __( 'On sale', 'vitrin' ) ],
			'rating' => array_map(
				/* translators: %s: an average rating, such as 4.5. */
				static fn( int $stars ): string => sprintf( __( 'Rated %s out of 5', 'vitrin' ), $stars ),
				array_combine( range( 5, 1 ), range( 5, 1 ) )
			),
			default => null,
		};
	}
}
