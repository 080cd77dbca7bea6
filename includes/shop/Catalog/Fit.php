<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

/**
 * The part of a product that a card stands for, where only some of its units fit the list or a SKU was searched for.
 *
 * @internal
 */
final class Fit {
	/**
	 * @param int                   $image_id    Of the variation to show, or 0.
	 * @param array<string, string> $attributes  That variation's values by field, such as `attribute_pa_color`.
	 * @param list<int>             $priced_by   The cheapest and the dearest variation or child that fits, or one if
	 *         they cost the same. Empty where the whole product's price is right.
	 * @param bool                  $is_sold_out All that fits is.
	 * @param list<int>             $term_ids    The attribute values that were asked for, and that it has.
	 */
	public function __construct(
		public readonly int $image_id,
		public readonly array $attributes,
		public readonly array $priced_by = [],
		public readonly bool $is_sold_out = false,
		public readonly bool $may_be_on_sale = true,
		public readonly array $term_ids = [],
	) {}

	public function link( string $product_url ): string {
		return add_query_arg( array_map( 'rawurlencode', $this->attributes ), $product_url );
	}
}
