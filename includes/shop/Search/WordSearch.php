<?php
declare(strict_types=1);

namespace Vitrin\Search;

use Vitrin\Indexing\IndexFailure;

/**
 * One search of the index. It tries the query as it was typed, then with typos, and then with fewer words. It uses
 * nothing of WooCommerce, so that the early answer can run it too.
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
	private readonly SearchReader $reader;
	private readonly Spellings $spellings;
	private readonly PlanScores $scorer;

	/** @var array<int, int>|null */
	private readonly ?array $within;

	/** @throws IndexFailure */
	public function __construct(
		SearchTable $index,
		int $generation,
		private readonly Query $query,
		private readonly Synonyms $synonyms,
	) {
		$language       = SearchLanguages::index_for( $query->language );
		$this->locale   = SearchLanguages::indexes()[ $language ];
		$this->squeezed = Words::squeezed( Words::normal( $query->text ) );
		$this->normal   = Measures::joined( Words::normal( $query->text ) );

		$categories = array_map( SearchKeys::category( ... ), $query->category_ids() );
		$shards     = array_map( SearchKeys::descriptions( ... ), Words::in( Words::fold( $this->normal ) ) );

		$this->reader    = new SearchReader(
			$index,
			$generation,
			SearchKeys::prefix( $language ),
			[ SearchKeys::title( $this->normal ), SearchKeys::sku( $this->squeezed ), ...$categories, ...$shards ]
		);
		$this->within    = $categories ? $this->reader->having( $categories ) : null;
		$this->spellings = new Spellings( $this->reader, $this->locale );
		$this->scorer    = new PlanScores( $this->reader, $this->within );
	}

	/** @throws IndexFailure */
	public function run(): Results {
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
		$scores  = ( $skus || $starts ) && $plan->corrections ? [] : $scores;
		$scores += array_fill_keys( array_keys( $starts ), self::SKU_START + self::NEAR );
		self::raise( $scores, $titles, self::EXACT_TITLE );
		self::raise( $scores, $skus, self::EXACT_SKU );

		$dropped = [];
		if ( ! $scores ) {
			$plan   = new QueryPlan( $meant, $this->spellings, $this->synonyms, is_loose: true );
			$scores = $this->scorer->of( $plan );
		}
		if ( ! $scores ) {
			$plan = new QueryPlan( $meant, $this->spellings, $this->synonyms );

			[ $scores, $dropped ] = (
				count( $plan->slots ) > 1 ? WordDropper::best( $plan, $this->scorer ) : null
			) ?? [ [], [] ];
		}

		$is_as_typed = ! $scores || $skus || $starts || ( ! $plan->corrections && ! $dropped );
		$slots       = array_filter(
			$plan->slots,
			static fn( Slot $slot ): bool => ! in_array( $slot, $dropped, true )
		);
		return new Results(
			$scores,
			array_filter( $skus ),
			$is_as_typed
				? null
				: QueryCorrection::of(
					$this->normal,
					$plan,
					$dropped,
					$this->reader,
					( new Results( $scores ) )->best( 1 )[0]
				),
			array_column( $plan->slots, 'spellings' ),
			array_column( $dropped, 'typed' ),
			$scores ? $this->values_among( array_merge( ...array_column( $slots, 'values' ) ) ) : []
		);
	}

	/**
	 * @param list<string> $chunks
	 * @param bool         $is_certain The query is a whole title or a code.
	 * @return array{QueryPlan, array<int, int>}
	 */
	private function as_typed( array $chunks, bool $is_certain ): array {
		$plan   = new QueryPlan( $chunks, $this->spellings, $this->synonyms, is_whole: false );
		$scores = $this->scorer->of( $plan );
		foreach ( $scores as &$score ) {
			$score += self::NEAR;
		}
		unset( $score );

		if ( $plan->is_partial && ( ! $this->query->is_glance || count( $scores ) < self::ENOUGH ) ) {
			$plan    = new QueryPlan( $chunks, $this->spellings, $this->synonyms );
			$scores += $this->scorer->of( $plan );
		}

		$doubts = $is_certain || ! $scores || ( $this->query->is_glance && count( $scores ) >= self::ENOUGH )
			? []
			: $this->doubts( $plan, count( $scores ) < self::FEW );
		if ( $doubts ) {
			$plan    = new QueryPlan( $chunks, $this->spellings, $this->synonyms, doubts: $doubts );
			$scores += $this->scorer->of( $plan );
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
			$this->reader->load( array_map( SearchKeys::word( ... ), $others ) );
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
		$this->reader->load( array_map( SearchKeys::value( ... ), $words ) );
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
		$found = $this->reader->having( $terms );
		return null === $this->within ? $found : array_intersect_key( $found, $this->within );
	}

	/**
	 * @param array<int, int> $scores
	 * @param array<int, int> $products
	 */
	private static function raise( array &$scores, array $products, int $points ): void {
		foreach ( array_keys( $products ) as $id ) {
			$scores[ $id ] = ( $scores[ $id ] ?? 0 ) + $points;
		}
	}
}
