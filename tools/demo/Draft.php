<?php
declare(strict_types=1);

namespace Vitrin\Demo;

/** A product or variation for ProductWriter to store. Prices are as the shopper sees them, with VAT. */
final class Draft {
	/**
	 * @param list<int>                   $images
	 * @param array<string, list<string>> $terms      Term names by taxonomy.
	 * @param array<string, list<string>> $attributes Values by `pa_` taxonomy or by a name of the product's own. For a
	 *         variation one value, or none for "any".
	 * @param list<Draft>                 $variations
	 * @param list<int>                   $ratings    The stars of each review.
	 * @param array<string, mixed>        $meta
	 */
	public function __construct(
		public readonly string $name = '',
		public readonly string $sku = '',
		public readonly ?float $price = null,
		public readonly ?float $sale = null,
		public readonly ?int $stock = null,
		public readonly array $images = [],
		public readonly array $terms = [],
		public readonly array $attributes = [],
		public readonly array $variations = [],
		public readonly array $ratings = [],
		public readonly int $sales = 0,
		public readonly int $days_old = 365,
		public readonly string $summary = '',
		public readonly array $meta = [],
		public readonly ?string $description = null,
	) {}

	public function is_in_stock(): bool {
		return $this->variations
			? (bool) array_filter( $this->variations, static fn( self $variation ): bool => $variation->is_in_stock() )
			: 0 !== $this->stock;
	}

	/** @return list<float> What it or its variations sell for now, lowest first, without VAT. */
	public function net_prices(): array {
		$prices = array_unique(
			array_map(
				static fn( self $draft ): float => self::net( $draft->sale ?? $draft->price ),
				$this->variations ? $this->variations : [ $this ]
			)
		);
		sort( $prices );
		return $prices;
	}

	public static function net( ?float $price ): float {
		return round( (float) $price / 1.25, 2 );
	}
}
