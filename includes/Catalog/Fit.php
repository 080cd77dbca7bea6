<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

/** The variation that a card stands for in a filtered list. */
final class Fit {
	/** @param array<string, string> $attributes Its values by field, such as `attribute_pa_color`. */
	public function __construct( public readonly int $image_id, public readonly array $attributes ) {}

	public function link( string $product_url ): string {
		return add_query_arg( array_map( 'rawurlencode', $this->attributes ), $product_url );
	}
}
