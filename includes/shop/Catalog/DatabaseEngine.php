<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

use Vitrin\Context\ShopContext;
use Vitrin\Indexing\ChangeFeed;
use Vitrin\Indexing\DocumentReader;
use Vitrin\Indexing\DocumentTable;
use Vitrin\Indexing\Indexer;
use Vitrin\Indexing\IndexFailure;
use Vitrin\Indexing\IndexJobs;
use Vitrin\Indexing\IndexState;
use Vitrin\Indexing\SaleTimes;
use Vitrin\Packs\Bits;
use Vitrin\Packs\Pack;
use Vitrin\Packs\PackTable;
use Vitrin\Search\Results;

/**
 * The default engine, in the site's own database. It answers from two packs: the stored one, and a small one that it
 * makes of the products that have changed since. So a save counts at once, and never has to rewrite a pack.
 *
 * @internal
 */
final class DatabaseEngine implements CatalogEngine {
	/** A list of at most so many named products needs no stored pack: their documents are quicker to read. */
	private const FEW = 150;

	/** With more changed products than this, the plain answer serves until the indexer has caught up. */
	private const MOST_CHANGED = 5000;

	/** @var array<int, Pack> The stored pack that was last used, by its generation. */
	private array $opened = [];

	public function __construct(
		private readonly DocumentTable $table,
		private readonly DocumentReader $documents,
		private readonly PackTable $packs,
		private readonly IndexState $state,
		private readonly ChangeFeed $changes,
		private readonly SaleTimes $sale_times,
		private readonly IndexJobs $jobs,
		private readonly TextRanking $text,
	) {}

	public function answer( Selection $selection, ShopContext $context ): ?Answer {
		$this->changes->flush();
		$ranking = $this->text->of( $selection );
		if ( ! $ranking && TextRanking::is_needed( $selection ) ) {
			return null;
		}

		$generation = $this->state->get()['pack'];
		$report     = fn( IndexFailure $failure ) => $this->jobs->notice_miss( $generation, $failure->is_damaged );
		try {
			$prices  = new PackPrices( $this->documents, $context, $selection );
			$matches = array_map(
				static fn( array $scoped ): PackMatch =>
					new PackMatch( $scoped[0], $selection, $context, $prices, $scoped[1] ),
				$this->packs_for( $selection, $ranking, $generation, $context->now )
			);
			$total   = array_sum(
				array_map( static fn( PackMatch $each ): int => Bits::count( $each->matching ), $matches )
			);
			$order   = new PackOrder( $this->table, $matches, $total );
			$ids     = $order->page( $selection, $ranking );
			$fits    = count( $ids ) > Selection::LIMIT
				? []
				: $this->fits( $ids, $matches, $selection, $context ) + TextRanking::fits( $ranking, $ids );

			return new Answer(
				$ids,
				$total,
				$fits,
				new PackCounts( $matches, $selection->filters, $total, $report ),
				$ranking,
				sold_out: $order->sold_out( array_slice( $ids, 0, Selection::LIMIT ) )
			);
		} catch ( IndexFailure $failure ) {
			$this->opened = [];
			$report( $failure );
			return null;
		}
	}

	/**
	 * @return list<array{Pack, string|null}> Each with the products that count in it, or null for all.
	 * @throws IndexFailure
	 */
	private function packs_for( Selection $selection, ?Results $ranking, int $generation, int $now ): array {
		$named = null === $selection->product_ids ? null : array_flip( $selection->product_ids );
		$named = $ranking && null !== $named
			? array_intersect_key( $named, $ranking->scores )
			: $named ?? $ranking?->scores;

		$is_few = null !== $named && count( $named ) <= self::FEW;
		if ( ! $generation && ( ! $is_few || isset( PackOrder::COLUMNS[ $selection->order ] ) ) ) {
			throw new IndexFailure();
		}
		if ( null !== $named && $is_few ) {
			return [ [ Pack::of( $this->documents->of( array_keys( $named ) ), $now ), null ] ];
		}

		$changed = $this->table->newer_than( $generation, self::MOST_CHANGED + 1 )
			+ $this->sale_times->overtaken( $now, self::MOST_CHANGED + 1 );
		if ( count( $changed ) > self::MOST_CHANGED ) {
			throw new IndexFailure();
		}
		if ( count( $changed ) > Indexer::MOST_UNPACKED ) {
			$this->jobs->wake();
		}

		$stored       = $this->opened[ $generation ]
			?? $this->packs->open( $generation, $selection->limit || $changed );
		$this->opened = [ $generation => $stored ];
		$unchanged    = ~$stored->products_named( array_keys( $changed ) );
		$changed      = array_filter( null === $named ? $changed : array_intersect_key( $changed, $named ) );

		return [
			[ $stored, null === $named ? $unchanged : $unchanged & $stored->products_among( $named ) ],
			...$changed ? [ [ Pack::of( $changed, $now ), null ] ] : [],
		];
	}

	/**
	 * @param list<int>       $ids
	 * @param list<PackMatch> $matches
	 * @return array<int, Fit>
	 */
	private function fits( array $ids, array $matches, Selection $selection, ShopContext $context ): array {
		$is_value = static fn( int $id ): bool =>
			NumberFields::is_attribute( (string) ( get_term( $id )->taxonomy ?? '' ) );
		$ticked   = array_filter(
			$selection->filters->options,
			NumberFields::is_attribute( ... ),
			ARRAY_FILTER_USE_KEY
		);
		$listed   = $selection->match_all_terms ? [] : array_filter( $selection->term_ids, $is_value );
		$asked    = array_values( array_filter( array_merge( $listed, ...array_values( $ticked ) ), 'is_int' ) );

		$units = [];
		foreach ( $matches as $match ) {
			$units += $asked || $match->tells_units_apart() ? $match->units_of( $ids ) : [];
		}
		return $units
			? ( new FitFinder( $context, $asked ) )->of_units( $this->documents->of( array_keys( $units ) ), $units )
			: [];
	}
}
