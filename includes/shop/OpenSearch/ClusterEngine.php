<?php
declare(strict_types=1);

namespace Vitrin\OpenSearch;

use Vitrin\Catalog\Answer;
use Vitrin\Catalog\CatalogEngine;
use Vitrin\Catalog\Counts;
use Vitrin\Catalog\NoCounts;
use Vitrin\Catalog\Selection;
use Vitrin\Catalog\TextRanking;
use Vitrin\Context\ShopContext;
use Vitrin\Indexing\IndexFailure;
use Vitrin\Indexing\IndexingSubject;
use Vitrin\Pricing\PluginPrices;
use Vitrin\Search\Results;
use Vitrin\Search\Searches;
use Vitrin\Search\SearchReader;
use Vitrin\Search\SearchRules;
use Vitrin\Search\SearchTable;
use Vitrin\Search\Synonyms;
use Vitrin\Search\SynonymTexts;
use Vitrin\Search\Words;
use Vitrin\Search\WordSearch;
use Vitrin\Settings\Settings;

/**
 * Answers from the cluster while that is well and has every change, and from the database otherwise.
 *
 * @phpstan-import-type Clause from Clauses
 *
 * @internal
 */
final class ClusterEngine implements CatalogEngine {
	/** Seconds to wait for the cluster over one answer, which leaves the database the rest of a second. */
	private const PATIENCE = 0.7;

	/** The database is quicker for a list of so few named products. The cluster takes at most 65,536 in a query. */
	private const FEW_NAMED  = 150;
	private const MOST_NAMED = 60000;

	public function __construct(
		private readonly CatalogEngine $database,
		private readonly Connection $connection,
		private readonly ClusterFeed $feed,
		private readonly IndexingSubject $indexing,
		private readonly Searches $searches,
		private readonly Settings $settings,
	) {}

	public function answer( Selection $selection, ShopContext $context ): ?Answer {
		try {
			if (
				$this->can_answer( $selection )
				&& $this->is_up_to_date( $context->now )
				&& ClusterPause::Reads->may_try()
			) {
				$answer = $this->ask( $selection, $context );
				ClusterPause::Reads->end();
			}
		} catch ( ClusterFailure $failure ) {
			$this->report( $failure );
		} catch ( IndexFailure ) {
			// The database's engine meets the same failure, and deals with it.
			$answer = null;
		}
		return $answer ?? $this->database->answer( $selection, $context );
	}

	private function can_answer( Selection $selection ): bool {
		$named    = null === $selection->product_ids ? null : count( $selection->product_ids );
		$by_price = isset( $selection->filters->ranges['price'] ) || str_starts_with( $selection->order, 'price' );
		$is_long  = $named > self::FEW_NAMED && $named <= self::MOST_NAMED && 'picked' !== $selection->order;

		return ( null === $named || $is_long )
			&& ( ! $by_price || ! PluginPrices::may_differ() )
			&& ( ! TextRanking::is_needed( $selection ) || ! $this->searches->has_other_engine() );
	}

	private function is_up_to_date( int $now ): bool {
		if ( ! ClusterState::get()['serving'] ) {
			// A cluster that is named by a constant has had no other reason to start.
			if ( ! ClusterState::get()['building'] && ! ClusterPause::Writes->trouble() ) {
				ClusterFeed::wake();
			}
			return false;
		}
		$this->indexing->changes->flush();
		$this->feed->send_own_changes();

		return $this->indexing->state->is_ready()
			&& ! $this->indexing->sale_times->overtaken( $now, 1 )
			&& ! ( new ClusterRows() )->count_unsent( 1 );
	}

	private function ask( Selection $selection, ShopContext $context ): ?Answer {
		/**
		 * Filters how many seconds a list waits for the cluster before the database answers.
		 *
		 * @param float $seconds
		 */
		$seconds = (float) apply_filters( 'vitrin_opensearch_patience', self::PATIENCE );
		$client  = new ClusterClient( $this->connection, $seconds );

		[ $text, $ranking ] = TextRanking::is_needed( $selection )
			? $this->search( $client, $selection )
			: [ null, null ];

		$match           = new ClusterMatch( $selection, $context, new ClusterPrices( $context ), $text );
		[ $ids, $total ] = ( new ClusterPage( $client, $match ) )->fetch();

		// What each card shows comes from the documents of the page's few products.
		$shown = array_slice( $ids, 0, Selection::LIMIT );
		$page  = $shown ? $this->database->answer(
			$selection->with(
				product_ids: $shown,
				order: 'picked',
				page: 1,
				limit: Selection::LIMIT,
				search: null === $selection->search ? null : ''
			),
			$context
		) : new Answer();

		$in_database = fn(): Counts =>
			$this->database->answer( $selection->with( limit: 0 ), $context )->counts ?? new NoCounts();
		return $page ? new Answer(
			$ids,
			$total,
			$shown === $ids ? $page->fits + TextRanking::fits( $ranking, $ids ) : [],
			new ClusterCounts( $client, $match, $total, $in_database, $this->report( ... ) ),
			$ranking,
			sold_out: $page->sold_out
		) : null;
	}

	/** @return array{Clause, Results} The query for what the text finds, and how it was understood. */
	private function search( ClusterClient $client, Selection $selection ): array {
		$query = TextRanking::query( $selection );
		if ( ! Words::in( Words::normal( $query->text ) ) ) {
			return [ Clauses::NOTHING, new Results( [] ) ];
		}
		$reader   = new SearchReader( new SearchTable(), $this->indexing->state->get()['text'], $query );
		$scorer   = new ClusterScorer( $client, $reader, $query );
		$synonyms = new Synonyms( SynonymTexts::in_current_language( $this->settings ) );

		[ $found, $results ] = ( new WordSearch( $reader, $scorer, $query, $synonyms ) )->run();
		return [ $scorer->with_rule( $found, $query ), SearchRules::apply( $query, $results ) ];
	}

	private function report( ClusterFailure $failure ): void {
		if ( ClusterFailure::NO_INDEX === $failure->kind ) {
			ClusterState::forget();
			ClusterFeed::wake();
		} elseif ( ClusterFailure::TOO_LARGE !== $failure->kind ) {
			ClusterPause::Reads->begin( $failure );
		}
	}
}
