<?php
declare(strict_types=1);

namespace Vitrin\Search;

use Vitrin\Indexing\IndexFailure;

/**
 * One search of the index. It tries the query as it was typed, then with typos, and then with fewer words. It uses
 * nothing of WooCommerce, so that the early answer can run it too.
 *
 * @template Set of array
 *
 * @internal
 */
final class WordSearch {
	/** Scores for an exact match. Each is higher than any sum of word scores. */
	private const EXACT_SKU   = 30000000;
	private const EXACT_TITLE = 10000000;

	/** Puts the products that were found by near spellings before those that needed far ones. */
	private const NEAR = 3000000;

	/** For a SKU that only begins with the query: as a word of a category does. */
	private const SKU_START = 10000;

	/** With so many products by near spellings, the far ones cannot be among the first few. */
	private const ENOUGH = 60;

	/** With fewer products than this, a rare word may be a typo. A word is rare in up to RARE products. */
	private const FEW  = 6;
	private const RARE = 2;

	private readonly string $normal;
	private readonly string $squeezed;
	private readonly string $locale;
	private readonly Spellings $spellings;

	/** @param Scorer<Set> $scorer */
	public function __construct(
		private readonly SearchReader $reader,
		private readonly Scorer $scorer,
		private readonly Query $query,
		private readonly Synonyms $synonyms,
	) {
		$this->locale    = SearchLanguages::indexes()[ SearchLanguages::index_for( $query->language ) ];
		$this->squeezed  = Words::squeezed( Words::normal( $query->text ) );
		$this->normal    = Measures::joined( Words::normal( $query->text ) );
		$this->spellings = new Spellings( $reader, $this->locale );
	}

	/**
	 * A search in the site's own database.
	 *
	 * @throws IndexFailure
	 */
	public static function in_table( int $generation, Query $query, Synonyms $synonyms ): Results {
		$reader = new SearchReader( new SearchTable(), $generation, $query );

		[ $scores, $results ] = ( new self( $reader, new TableScorer( $reader, $query ), $query, $synonyms ) )->run();
		return new Results( ...compact( 'scores' ) + get_object_vars( $results ) );
	}

	/**
	 * @return array{Set, Results} What was found, and how the query was understood. The Results have no scores.
	 * @throws IndexFailure
	 */
	public function run(): array {
		$scorer = $this->scorer;
		$chunks = array_values( array_unique( Words::chunks( $this->normal ) ) );
		$meant  = array_values( array_diff( $chunks, FillerWords::of( $this->locale ) ) );
		$meant  = $meant ? $meant : $chunks;

		$skus   = $this->having( [ SearchKeys::sku( $this->squeezed ) ] );
		$titles = $this->having( [ SearchKeys::title( $this->normal ) ] );
		$starts = strlen( $this->squeezed ) > 3 && preg_match( '/\d|\w[-_.\/]\w/', $this->normal )
			? $this->having( $this->reader->load_starting( SearchKeys::sku( $this->squeezed ) ) )
			: [];

		[ $plan, $scores ] = $this->as_typed( $chunks, $skus || $titles || $starts );
		// What was typed is a code, and no word with a typo.
		$scores = ( $skus || $starts ) && $plan->corrections ? $scorer->named( [], 0 ) : $scores;
		$scores = $scorer->either( $scores, $scorer->named( array_keys( $starts ), self::SKU_START + self::NEAR ) );
		$scores = $scorer->raised( $scores, array_keys( $titles ), self::EXACT_TITLE );
		$scores = $scorer->raised( $scores, array_keys( $skus ), self::EXACT_SKU );

		$dropped  = [];
		$is_found = $skus || $titles || $starts || $scorer->count( $scores );
		if ( ! $is_found ) {
			$plan     = new QueryPlan( $meant, $this->spellings, $this->synonyms, is_loose: true );
			$scores   = $scorer->of( $plan );
			$is_found = $scorer->count( $scores ) > 0;
		}
		if ( ! $is_found ) {
			$plan  = new QueryPlan( $meant, $this->spellings, $this->synonyms );
			$fewer = count( $plan->slots ) > 1 ? ( new WordDropper( $scorer ) )->best( $plan ) : null;

			[ $scores, $dropped ] = $fewer ?? [ $scorer->named( [], 0 ), [] ];
			$is_found             = null !== $fewer;
		}

		$is_as_typed = ! $is_found || $skus || $starts || ( ! $plan->corrections && ! $dropped );
		$kept        = array_filter( $plan->slots, static fn( Slot $slot ) => ! in_array( $slot, $dropped, true ) );
		$in_best     = static fn( array $terms ): array => $scorer->words_of_best( $scores, array_values( $terms ) );
		$results     = new Results(
			[],
			array_filter( $skus ),
			$is_as_typed ? null : QueryCorrection::of( $this->normal, $plan, $dropped, $in_best ),
			array_column( $plan->slots, 'spellings' ),
			array_column( $dropped, 'typed' ),
			$is_found ? $this->values_among( array_merge( ...array_column( $kept, 'values' ) ) ) : []
		);
		return [ $scores, $results ];
	}

	/**
	 * @param list<string> $chunks
	 * @param bool         $is_certain The query is a whole title or a code.
	 * @return array{QueryPlan, Set}
	 */
	private function as_typed( array $chunks, bool $is_certain ): array {
		$plan      = new QueryPlan( $chunks, $this->spellings, $this->synonyms, is_whole: false );
		$scores    = $this->scorer->of( $plan, self::NEAR );
		$is_enough = $this->query->is_glance && $this->scorer->count( $scores ) >= self::ENOUGH;

		if ( $plan->is_partial && ! $is_enough ) {
			$plan   = new QueryPlan( $chunks, $this->spellings, $this->synonyms );
			$scores = $this->scorer->either( $scores, $this->scorer->of( $plan ) );
		}

		$count  = $is_certain || $is_enough ? 0 : $this->scorer->count( $scores );
		$doubts = $count ? $this->doubts( $plan, $count < self::FEW ) : [];
		if ( $doubts ) {
			$plan   = new QueryPlan( $chunks, $this->spellings, $this->synonyms, doubts: $doubts );
			$scores = $this->scorer->either( $scores, $this->scorer->of( $plan ) );
		}
		return [ $plan, $scores ];
	}

	/**
	 * A typo in some description, or in one title, makes that spelling a word of the catalogue.
	 *
	 * @return array<int|string, list<string>> For such a word, the words of names that may have been meant.
	 */
	private function doubts( QueryPlan $plan, bool $has_few ): array {
		$doubts = [];
		foreach ( array_merge( ...array_column( $plan->slots, 'words' ) ) as $word ) {
			$same     = array_map( 'strval', array_keys( $this->spellings->same( $word ) ) );
			$size     = $this->reader->size( array_flip( array_map( SearchKeys::word( ... ), $same ) ) );
			$is_named = (bool) $this->reader->names->among( array_map( Words::fold( ... ), $same ) );
			if ( ! $same || ( $is_named && ( ! $has_few || $size > self::RARE ) ) ) {
				continue;
			}
			$others = array_diff( $this->spellings->neighbours( $word ), $same );
			$this->reader->measure( array_map( SearchKeys::word( ... ), $others ) );
			foreach ( $others as $other ) {
				if ( $this->reader->size( [ SearchKeys::word( $other ) => 0 ] ) >= ( $is_named ? 3 * $size : $size ) ) {
					$doubts[ $word ][] = $other;
				}
			}
		}
		return $doubts;
	}

	/**
	 * @param list<string> $words
	 * @return list<string> Those that name a value of some variation, such as a colour.
	 */
	private function values_among( array $words ): array {
		$this->reader->measure( array_map( SearchKeys::value( ... ), $words ) );
		return array_values(
			array_filter(
				$words,
				fn( string $word ): bool => $this->reader->size( [ SearchKeys::value( $word ) => 0 ] ) > 0
			)
		);
	}

	/**
	 * @param list<string> $terms
	 * @return array<int, int>
	 */
	private function having( array $terms ): array {
		return $this->scorer->within( $this->reader->having( $terms ) );
	}
}
