<?php
declare(strict_types=1);

namespace Vitrin\Pricing;

use RuntimeException;
use Vitrin\Storage\Lock;
use Vitrin\Storage\StoredValue;
use Vitrin\Time\Clock;

/**
 * Puts earlier prices before every product's history, in background steps that go on where the last one stopped.
 *
 * A run is who started it and when, the last product done, and how many have got earlier prices.
 *
 * @phpstan-type Run array{user: string, time: int, after: int, count: int, is_done: bool}
 *
 * @internal
 */
final class PriceBackfill {
	public const OPTION = 'vitrin_price_history_backfill';

	private const JOB   = 'vitrin_price_history_backfill';
	private const BATCH = 250;

	/**
	 * @param array<string, EarlierPrices> $sources
	 * @param float                        $budget  Seconds of work before the rest is left to the next step.
	 */
	public function __construct(
		private readonly PriceHistory $history,
		private readonly array $sources,
		private readonly float $budget = 5,
	) {}

	public function register(): void {
		add_action( self::JOB, [ $this, 'work' ] );
		add_action( 'action_scheduler_ensure_recurring_actions', [ $this, 'resume' ] );
	}

	/** Does the first step at once, which is all of it in a small shop. */
	public function start( string $source ): void {
		$this->note(
			$source,
			[
				'user'    => (string) wp_get_current_user()->display_name,
				'time'    => Clock::now(),
				'after'   => 0,
				'count'   => 0,
				'is_done' => false,
			]
		);
		$this->work();
	}

	/** Stops a run, and forgets it. The periods that it has added stay. */
	public function forget( string $source ): void {
		update_option( self::OPTION, array_diff_key( $this->runs(), [ $source => true ] ), false );
	}

	/** @return array<string, Run> The latest run of each source. */
	public function runs(): array {
		$shape = [
			'user'    => 'is_string',
			'time'    => 'is_int',
			'after'   => 'is_int',
			'count'   => 'is_int',
			'is_done' => 'is_bool',
		];
		/** @var array<string, Run> $runs */
		$runs = array_filter(
			array_intersect_key( (array) get_option( self::OPTION ), $this->sources ),
			static fn( mixed $run ): bool => StoredValue::has_shape( $run, $shape )
		);
		return $runs;
	}

	/** Queues a step if there is work left, as after a step that was killed. */
	public function resume(): void {
		if ( $this->unfinished() && ! as_has_scheduled_action( self::JOB ) ) {
			as_enqueue_async_action( self::JOB, [], 'vitrin' );
		}
	}

	public function work(): void {
		try {
			$is_ours = Lock::run( self::JOB, $this->work_for_a_while( ... ) );
		} catch ( RuntimeException $error ) {
			wc_get_logger()->error( $error->getMessage(), [ 'source' => 'vitrin' ] );
			$is_ours = false;
		}
		if ( $this->unfinished() ) {
			as_schedule_single_action( time() + ( $is_ours ? 0 : MINUTE_IN_SECONDS ), self::JOB, [], 'vitrin' );
		}
	}

	private function work_for_a_while(): void {
		$deadline = microtime( true ) + $this->budget;
		do {
			$source = array_key_first( $this->unfinished() );
			if ( null !== $source ) {
				$this->note( $source, $this->do_batch( $this->sources[ $source ], $this->runs()[ $source ] ) );
			}
		} while ( null !== $source && microtime( true ) < $deadline );
	}

	/**
	 * @param Run $run
	 * @return Run
	 */
	private function do_batch( EarlierPrices $source, array $run ): array {
		$ids = $this->history->ids_after( $run['after'], self::BATCH )
			?? throw new RuntimeException( 'The price history could not be read.' );

		$snapshots = PriceSnapshot::read( $this->history->table, $ids );
		$timelines = array_intersect_key( array_replace( [], ...$this->history->of_each( $ids ) ), $snapshots );
		$terms     = array_map( static fn( PriceSnapshot $each ): PriceTerms => $each->terms, $snapshots );

		$added = [];
		foreach ( array_filter( $source->before( $timelines, $terms ) ) as $id => $periods ) {
			// Newest first, so that a write that stops halfway leaves a shorter history and not one with a hole.
			$added[ $snapshots[ $id ]->parent_id ][ $id ] = array_reverse( $periods );
			++$run['count'];
		}
		if ( ! $this->history->add( $added ) ) {
			throw new RuntimeException( 'The price history could not be written.' );
		}
		if ( $added ) {
			$this->history->announce( array_keys( $added ) );
		}
		return [
			'after'   => max( [ $run['after'], ...$ids ] ),
			'is_done' => count( $ids ) < self::BATCH,
		] + $run;
	}

	/** @return array<string, Run> */
	private function unfinished(): array {
		return array_filter( $this->runs(), static fn( array $run ): bool => ! $run['is_done'] );
	}

	/** @param Run $run */
	private function note( string $source, array $run ): void {
		update_option( self::OPTION, array_replace( $this->runs(), [ $source => $run ] ), false );
	}
}
