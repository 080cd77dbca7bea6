<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

/**
 * For a list that could not be counted: it offers no filters.
 *
 * @internal
 */
final class NoCounts implements Counts {
	public function options( string $facet ): array {
		return [];
	}

	public function count( string $facet, int|string $key ): int {
		return 0;
	}

	public function span( string $name ): ?array {
		return null;
	}
}
