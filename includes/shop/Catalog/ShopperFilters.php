<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

/**
 * What a shopper has ticked and typed. One and the same unit of a product must fit them all.
 *
 * @internal
 */
final class ShopperFilters {
	/**
	 * @param array<string, list<int|string>>              $options By facet: a taxonomy's term IDs, `stock` statuses,
	 *         `rating` stars or `sale`'s 1.
	 * @param list<string>                                 $strict  The facets whose every option a product must offer,
	 *         rather than any.
	 * @param array<string, array{float|null, float|null}> $ranges  By `price` (as it is shown) or a name of
	 *         NumberFields: the least and the most.
	 */
	public function __construct(
		public readonly array $options = [],
		public readonly array $strict = [],
		public readonly array $ranges = [],
	) {}

	/** Whether ticking one more option of this facet lets more products through, rather than fewer. */
	public function widens( string $facet ): bool {
		return isset( $this->options[ $facet ] ) && ! in_array( $facet, $this->strict, true );
	}
}
