<?php
declare(strict_types=1);

namespace Vitrin\Search;

/**
 * Ranks products by a text, for the catalogue: for suggestions and the results page alike. The filter
 * `vitrin_search_engine` replaces it.
 */
interface Engine {
	/** @return Results|null Null while it cannot answer. WooCommerce's search then does. */
	public function search( Query $query ): ?Results;
}
