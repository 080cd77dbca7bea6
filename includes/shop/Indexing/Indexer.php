<?php
declare(strict_types=1);

namespace Vitrin\Indexing;

use Generator;
use Vitrin\Context\Currencies;
use Vitrin\Storage\Lock;

/**
 * Does the index's work in steps: the queue, a sweep through all products, and a new pack. Each step is noted when
 * it is done, and may be done twice, so any process can go on where another stopped.
 *
 * @internal
 */
final class Indexer {
	/** With more rows than this that the pack lacks, a new pack costs less than every reader packing them. */
	public const MOST_UNPACKED = 100;

	/** Products in a step of a sweep. Larger steps mean fewer rows for a search to read. */
	private const STEP = 2000;

	public function __construct(
		private readonly DocumentTable $documents,
		private readonly DocumentWriter $writer,
		private readonly IndexState $state,
		private readonly SaleTimes $sale_times,
		private readonly TextOutput $text,
		private readonly SetsOutput $sets,
		private readonly RemoteOutput $remote,
		private readonly int $step_size = self::STEP,
	) {}

	/** Starts making everything anew, from the beginning. What serves goes on serving meanwhile. */
	public function begin_build(): void {
		$this->begin( DocumentTable::stamp(), [ 'basis' => $this->basis() ] );
	}

	/** What the index depends on beside the products: the site's languages, and where fixed prices are kept. */
	public function basis(): string {
		return trim( implode( ' ', [ $this->text->basis(), ...Currencies::fixed_price_keys() ] ) );
	}

	/** Starts looking for what was written by SQL. It writes only what it finds. */
	public function begin_sweep(): void {
		$this->begin( $this->state->fresh()['sweep']['generation'] ?? 0 );
	}

	/**
	 * @return bool Whether there may be more to do.
	 * @throws IndexFailure When the database refuses. The work stays where it was.
	 */
	public function work( float $seconds ): bool {
		$deadline = microtime( true ) + $seconds;
		do {
			$has_more = $this->step();
		} while ( $has_more && microtime( true ) < $deadline );

		return $has_more;
	}

	/** @return bool Whether there may be more to do. */
	private function step(): bool {
		try {
			return $this->work_off_queue()
				|| $this->remote->send_changes()
				|| $this->sweep()
				|| $this->pack()
				|| $this->remote->build( $this->state->fresh()['text'] );
		} catch ( IndexFailure $failure ) {
			if ( ! $failure->is_damaged ) {
				throw $failure;
			}
			$this->begin_build();
			return true;
		}
	}

	/** @param array{basis?: string} $more */
	private function begin( int $generation, array $more = [] ): void {
		$sweep = [
			'generation' => $generation,
			'after'      => 0,
			'done'       => 0,
			// Counted by the first step, since a shopper's request may be the one that begins.
			'total'      => 0,
		];
		$this->state->change( compact( 'sweep' ) + $more );
	}

	private function work_off_queue(): bool {
		$ids = $this->documents->outdated_ids( ChangeFeed::BATCH );
		if ( $ids ) {
			$this->writer->refresh( $ids );
		} else {
			$this->sale_times->look_ahead();
		}
		return (bool) $ids;
	}

	private function sweep(): bool {
		[ 'sweep' => $sweep, 'text' => $text ] = $this->state->fresh();
		if ( ! $sweep ) {
			$is_due = ! $text || $this->text->is_worn( $text );
			if ( $is_due ) {
				$this->begin_build();
			}
			return $is_due;
		}

		$ids     = ProductRecords::ids_after( $sweep['after'], $this->step_size );
		$is_last = count( $ids ) < $this->step_size;
		// The rows too, for the products that were deleted by SQL.
		$rows    = $this->documents->ids_between( $sweep['after'], $is_last ? PHP_INT_MAX : (int) end( $ids ) );
		$records = $this->refreshed(
			array_values( array_unique( [ ...$ids, ...$rows ] ) ),
			(bool) $sweep['generation']
		);
		if ( $sweep['generation'] ) {
			$this->text->build( $sweep['generation'], $sweep['after'], $records );
		}
		// The rows are brought up to date as the records are read.
		while ( $records->valid() ) {
			$records->next();
		}

		// Otherwise another process has done the same step, or has started over.
		if ( $this->state->fresh()['sweep'] === $sweep ) {
			$progress = [
				'after' => (int) end( $ids ),
				'done'  => $sweep['done'] + count( $ids ),
				'total' => $sweep['total'] ? $sweep['total'] : ProductRecords::count(),
			];
			if ( ! $is_last ) {
				$this->state->change( [ 'sweep' => $progress + $sweep ] );
			} else {
				$this->finish( $sweep['generation'], $progress['done'] );
			}
		}
		return true;
	}

	/**
	 * @param list<int> $ids
	 * @return Generator<ProductRecord>
	 */
	private function refreshed( array $ids, bool $is_building ): Generator {
		foreach ( array_chunk( $ids, ChangeFeed::BATCH ) as $batch ) {
			yield from $this->writer->refresh( $batch, $is_building );
		}
	}

	/** @param int $generation Of the text output that is now whole, or 0 after a plain sweep. */
	private function finish( int $generation, int $products ): void {
		$this->state->change(
			[
				'sweep'    => null,
				'swept_at' => time(),
				'products' => $products,
			] + ( $generation ? [ 'text' => $generation ] : [] )
		);
	}

	/** A pack from before the text output's build is made anew too, so that a build mends any damage. */
	private function pack(): bool {
		[ 'pack' => $serving, 'text' => $text ] = $this->state->fresh();
		if ( $serving > $text && $this->documents->count_newer_than( $serving ) <= self::MOST_UNPACKED ) {
			return false;
		}

		$has_packed = Lock::run(
			'vitrin_catalog_pack',
			function () use ( $text ): void {
				wp_raise_memory_limit( 'cron' );
				$before     = $this->state->fresh()['pack'];
				$generation = max( $before, $text, DocumentTable::stamp() ) + 1;
				$this->sets->pack( $generation, $this->documents->for_pack( $generation ) );

				// The index has been found damaged meanwhile, and what was read may be too.
				if ( $this->state->fresh()['text'] !== $text ) {
					return;
				}
				$this->state->change( [ 'pack' => $generation ] );
				// The pack before stays, for the requests that began with it.
				$this->sets->drop_before( $before ? $before : $generation );
				$this->text->drop_before( $text );
				$this->documents->prune( $before );
			},
			2 * MINUTE_IN_SECONDS
		);
		if ( ! $has_packed ) {
			// Another process is at it, and the caller will ask again at once.
			usleep( 200000 );
		}
		return true;
	}
}
