<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

use Vitrin\Search\Query;
use Vitrin\Search\Results;
use Vitrin\Search\Searches;
use WP_Term;

/**
 * Has the search engine rank a selection's text.
 *
 * @internal
 */
final class TextRanking {
	public function __construct( private readonly Searches $searches ) {}

	public static function is_needed( Selection $selection ): bool {
		return '' !== trim( $selection->search ?? '' );
	}

	/** @return Results|null Null without a text, and while the search engine cannot answer. */
	public function of( Selection $selection ): ?Results {
		return self::is_needed( $selection ) ? $this->searches->search( self::query( $selection ) ) : null;
	}

	public static function query( Selection $selection ): Query {
		$term = 1 === count( $selection->term_ids ) ? get_term( $selection->term_ids[0] ) : null;

		return new Query(
			(string) $selection->search,
			$term instanceof WP_Term && 'product_cat' === $term->taxonomy ? $term : null,
			is_glance: $selection->is_glance
		);
	}

	/**
	 * @param list<int> $ids
	 * @return array<int, Fit> For those that were found by a variation's SKU, or whose colour or size was named.
	 */
	public static function fits( ?Results $ranking, array $ids ): array {
		$by_sku = array_intersect_key( $ranking->variations ?? [], array_flip( $ids ) );
		return FitFinder::of_variations( $by_sku + NamedVariations::find( $ids, $ranking->values ?? [] ) );
	}
}
