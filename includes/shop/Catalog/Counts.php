<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

/**
 * What each filter would give. A facet is counted when it is first asked about.
 *
 * @internal
 */
interface Counts {
	/** @return list<int|string> What the list has of a facet, whatever is ticked. See ShopperFilters for the names. */
	public function options( string $facet ): array;

	/** The number of results after ticking an option, or 0 if none of them would have it. */
	public function count( string $facet, int|string $key ): int;

	/** @return array{float, float}|null The lowest and highest value of a number in the list, whatever is ticked. */
	public function span( string $name ): ?array;
}
