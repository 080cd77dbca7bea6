<?php
declare(strict_types=1);

namespace Vitrin\Search;

use Vitrin\Indexing\ChangeFeed;
use Vitrin\Indexing\IndexFailure;
use Vitrin\Indexing\IndexJobs;
use Vitrin\Indexing\IndexState;
use Vitrin\Settings\Settings;

/**
 * Vitrin's own engine.
 *
 * @internal
 */
final class SearchTableEngine implements Engine {
	/** Scores for an exact match. Each is higher than any sum of word scores. */
	private const EXACT_SKU   = 3000000;
	private const EXACT_TITLE = 1000000;

	/** For a SKU that only begins with the query: as a word of a category does. */
	private const SKU_START = 5000;

	public function __construct(
		private readonly SearchTable $index,
		private readonly IndexState $state,
		private readonly ChangeFeed $changes,
		private readonly IndexJobs $jobs,
		private readonly Settings $settings,
	) {}

	public function search( Query $query ): ?Results {
		$generation = $this->state->get()['text'];
		try {
			return $generation ? $this->search_in( $generation, $query ) : throw new IndexFailure();
		} catch ( IndexFailure $failure ) {
			$this->jobs->notice_miss( $generation, $failure->is_damaged );
			return null;
		}
	}

	private function search_in( int $generation, Query $query ): Results {
		$normal   = Words::normal( $query->text );
		$chunks   = Words::chunks( $normal );
		$squeezed = Words::squeezed( $normal );
		if ( ! $chunks ) {
			return new Results( [] );
		}

		$this->changes->flush();
		$title      = SearchKeys::title( Words::fold( $squeezed ) );
		$categories = array_map( SearchKeys::category( ... ), $query->category_ids() );
		$language   = SearchLanguages::index_for( $query->language );
		$reader     = new SearchReader(
			$this->index,
			$generation,
			SearchKeys::prefix( $language ),
			[ $title, SearchKeys::sku( $squeezed ), ...$categories ]
		);
		$synonyms   = new Synonyms( SynonymTexts::in_current_language( $this->settings ) );
		$spellings  = new Spellings( $reader->vocabulary, SearchLanguages::indexes()[ $language ] );

		$skus   = $reader->having( [ SearchKeys::sku( $squeezed ) ] );
		$titles = $reader->having( [ $title ] );
		$starts = strlen( $squeezed ) > 3 && preg_match( '/\d|\w[-_.\/]\w/', $normal )
			? $reader->having( $reader->load_starting( SearchKeys::sku( $squeezed ) ) )
			: [];
		$within = $categories ? $reader->having( $categories ) : null;

		// As typed, then loosely, then as one word that was typed with a space in it.
		$as_one = 2 === count( $chunks ) ? [ [ [ $squeezed ], false ] ] : [];
		foreach ( [ [ $chunks, false ], [ $chunks, true ], ...$as_one ] as [ $tried, $is_loose ] ) {
			$plan   = new QueryPlan( $tried, $spellings, $synonyms, $is_loose );
			$scores = ( $skus || $starts ) && $plan->corrections ? [] : ( new PlanScores( $reader ) )->of( $plan );

			$scores += array_fill_keys( array_keys( $starts ), self::SKU_START );
			self::raise( $scores, $titles, self::EXACT_TITLE );
			self::raise( $scores, $skus, self::EXACT_SKU );
			$scores = null === $within ? $scores : array_intersect_key( $scores, $within );

			if ( $scores ) {
				$corrected = $plan->corrections && ! $skus && ! $starts
					? QueryCorrection::of( $normal, $plan, $reader, ( new Results( $scores ) )->best( 1 )[0] )
					: null;
				return new Results( $scores, array_filter( $skus ), $corrected, $plan->words );
			}
		}
		return new Results( [] );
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
