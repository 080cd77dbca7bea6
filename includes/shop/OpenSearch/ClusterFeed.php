<?php
declare(strict_types=1);

namespace Vitrin\OpenSearch;

use Vitrin\Indexing\ChangeFeed;
use Vitrin\Indexing\DocumentTable;
use Vitrin\Indexing\DocumentWriter;
use Vitrin\Indexing\IndexFailure;
use Vitrin\Indexing\IndexJobs;
use Vitrin\Indexing\ProductRecords;
use Vitrin\Indexing\RemoteOutput;
use Vitrin\Storage\Lock;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is text, escaped where it is shown.

/**
 * Keeps the cluster equal to the table of documents. A changed row stays marked until the cluster has taken it, so
 * nothing is lost while that is down.
 *
 * @phpstan-import-type Rows from ClusterRows
 *
 * @internal
 */
final class ClusterFeed implements RemoteOutput {
	public const RETRY = 'vitrin_opensearch_retry';
	public const AUDIT = 'vitrin_opensearch_audit';

	private const BATCH = 500;

	/** Seconds to wait for the cluster in the background, and at the end of a request that has changed a product. */
	private const PATIENT = 60;
	private const HASTY   = 0.7;

	/** A request that has changed more products than this leaves them to the background. */
	private const FEW = 50;

	private readonly ClusterRows $rows;

	private bool $has_written = false;

	public function __construct() {
		$this->rows = new ClusterRows();
	}

	public function register(): void {
		add_action(
			DocumentWriter::WRITTEN,
			function (): void {
				$this->has_written = true;
			}
		);
		// After the changed products have been indexed, at 15.
		add_action( 'shutdown', [ $this, 'send_own_changes' ], 16 );
		add_action( IndexJobs::STARTED_OVER, ClusterState::forget( ... ) );
		add_action( self::RETRY, self::wake( ... ) );
		add_action( self::AUDIT, [ $this, 'audit' ] );
		register_deactivation_hook( \Vitrin\FILE, self::unschedule( ... ) );
	}

	public static function unschedule(): void {
		as_unschedule_all_actions( self::RETRY );
		as_unschedule_all_actions( self::AUDIT );
	}

	/** Has the indexer run in the background. */
	public static function wake(): void {
		do_action( ChangeFeed::BUSY ); // phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It has the prefix.
	}

	/** So that the next shopper finds the cluster up to date. */
	public function send_own_changes(): void {
		[ $is_due, $this->has_written ] = [ $this->has_written && Connection::current(), false ];
		try {
			if ( $is_due && ( ! $this->send( self::FEW, self::HASTY ) || $this->rows->count_unsent( 1 ) ) ) {
				self::wake();
			}
		} catch ( IndexFailure ) {
			self::wake();
		}
	}

	public function send_changes(): bool {
		return Connection::current() && $this->send( self::BATCH, self::PATIENT );
	}

	public function build( int $generation ): bool {
		if ( ! $generation || ! Connection::current() || ClusterState::fresh()['serving'] === $generation ) {
			return false;
		}
		$step      = fn( ClusterIndexes $indexes ) => $this->build_step( $indexes, $generation );
		$has_moved = false;
		Lock::run(
			'vitrin_opensearch_build',
			function () use ( $step, &$has_moved ): void {
				$has_moved = $this->attempt( $step, self::PATIENT );
			},
			3 * self::PATIENT
		);
		return $has_moved;
	}

	/** A database or a cluster that has been restored from a backup differs from the other, and nothing else tells. */
	public function audit(): void {
		$differs = fn( ClusterIndexes $indexes ): bool =>
			! $this->rows->count_unsent( 1 ) && $indexes->totals() !== $this->rows->totals();
		$compare = static function ( ClusterIndexes $indexes ) use ( $differs ): void {
			// Twice, since a product may be saved between the two reads.
			for ( $tries = 0; $tries < 2; $tries++ ) {
				if ( ! $differs( $indexes ) ) {
					return;
				}
			}
			ClusterState::forget();
			self::wake();
		};
		if ( ClusterState::fresh()['serving'] ) {
			$this->attempt( $compare, self::PATIENT );
		}
	}

	private function send( int $limit, float $seconds ): bool {
		$read_at = DocumentTable::stamp();
		$rows    = $this->rows->unsent( $limit );
		// After the rows: a build that begins later than this reads them as they are now, or newer.
		$state   = ClusterState::fresh();
		$aliases = [
			...$state['serving'] ? [ ClusterState::alias() ] : [],
			...$state['building'] ? [ ClusterState::next_alias() ] : [],
		];

		$write = function ( ClusterIndexes $indexes ) use ( $rows, $read_at, $aliases ): void {
			$refused = $indexes->write( $rows, $read_at, $aliases, true );
			$this->rows->mark_sent( array_diff_key( $rows, $refused ) );
			self::insist( $refused );
		};
		return $rows && $aliases && $this->attempt( $write, $seconds );
	}

	private function build_step( ClusterIndexes $indexes, int $generation ): void {
		$state = ClusterState::fresh();
		if ( $state['serving'] === $generation ) {
			return;
		}
		if ( $state['building'] !== $generation ) {
			ClusterState::change( [ 'building' => 0 ] );
			$indexes->begin( ProductRecords::count() );
			if ( ! $state['serving'] ) {
				$this->rows->mark_all_sent();
			}
			ClusterState::change( [ 'building' => $generation ] + [ 'after' => 0 ] );
			return;
		}

		$read_at = DocumentTable::stamp();
		$rows    = $this->rows->after( $state['after'], self::BATCH );
		if ( $rows ) {
			self::insist( $indexes->write( $rows, $read_at, [ ClusterState::next_alias() ], false ) );
		} else {
			$indexes->swap();
			as_schedule_recurring_action( time() + DAY_IN_SECONDS, DAY_IN_SECONDS, self::AUDIT, [], 'vitrin', true );
		}
		// Otherwise the build has been called off meanwhile.
		if ( ClusterState::fresh()['building'] === $generation ) {
			ClusterState::change(
				$rows ? [ 'after' => array_key_last( $rows ) ] : [ 'serving' => $generation ] + [ 'building' => 0 ]
			);
		}
	}

	/** @param callable(ClusterIndexes): mixed $work */
	private function attempt( callable $work, float $seconds ): bool {
		$connection = Connection::current();
		if ( ! $connection || ! ClusterPause::Writes->may_try() ) {
			return $this->come_back();
		}
		$before = ClusterState::get();
		try {
			$work( new ClusterIndexes( new ClusterClient( $connection, $seconds ) ) );
			ClusterPause::Writes->end();
			return true;
		} catch ( ClusterFailure $failure ) {
			// A build that has just ended has taken its alias with it, and that is no loss.
			if ( ClusterFailure::NO_INDEX === $failure->kind && ClusterState::fresh() === $before ) {
				ClusterState::forget();
			}
			ClusterPause::Writes->begin( $failure );
			return $this->come_back();
		}
	}

	/** @return false */
	private function come_back(): bool {
		$until = ClusterPause::Writes->trouble()['until'] ?? 0;
		if ( $until && did_action( 'action_scheduler_init' ) ) {
			as_schedule_single_action( $until + 1, self::RETRY, [], 'vitrin', true );
		}
		return false;
	}

	/** @param array<int, ClusterFailure> $refused By product. */
	private static function insist( array $refused ): void {
		foreach ( $refused as $id => $failure ) {
			throw new ClusterFailure( $failure->kind, "ID $id: {$failure->getMessage()}" );
		}
	}
}
