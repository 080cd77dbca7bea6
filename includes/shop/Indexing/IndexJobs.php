<?php
declare(strict_types=1);

namespace Vitrin\Indexing;

use Vitrin\Settings\Settings;
use Vitrin\Storage\Faults;
use Vitrin\Storage\Table;

use const Vitrin\FILE;

/**
 * Decides when the indexer runs: always in the background or for an administrator, never in a shopper's request.
 *
 * @internal
 */
final class IndexJobs {
	public const WORK = 'vitrin_catalog_work';

	/** An action, when the documents no longer say what has changed, so that every copy of them is in doubt. */
	public const STARTED_OVER = 'vitrin_catalog_started_over';

	private const LATER  = 'vitrin_catalog_later';
	private const SALE   = 'vitrin_catalog_sale';
	private const HOURLY = 'vitrin_catalog_hourly';

	/** Seconds of work for one background action. */
	private const BUDGET = 10;

	/** @param list<Table> $tables The documents', and those of the outputs. */
	public function __construct(
		private readonly Indexer $indexer,
		private readonly IndexState $state,
		private readonly array $tables,
	) {}

	public function register(): void {
		add_action( 'init', [ $this, 'start' ], 6 );
		add_action( 'action_scheduler_ensure_recurring_actions', [ $this, 'schedule' ] );
		foreach ( [ self::WORK, self::LATER, self::SALE ] as $hook ) {
			add_action( $hook, [ $this, 'work' ], 10, 0 );
		}
		add_action( self::HOURLY, [ $this, 'look_after' ] );
		add_action( ChangeFeed::BUSY, [ $this, 'wake' ] );
		add_action( SaleTimes::EXPECTED, [ $this, 'wake_for_sale' ] );
		foreach ( $this->tables as $table ) {
			add_action( Table::EMPTIED . $table->short_name, [ $this, 'start_over' ] );
		}
		add_action( 'woocommerce_attribute_updated', [ $this, 'notice_attribute' ], 10, 3 );
		add_action( 'update_option_' . Settings::OPTION, [ $this, 'notice_settings' ], 10, 2 );
		add_action( 'add_option_' . Settings::OPTION, [ $this, 'notice_settings' ], 10, 2 );
		// Before the changed products are indexed, at 15.
		add_action( 'shutdown', [ $this, 'notice_basis' ], 14 );
		register_deactivation_hook( FILE, [ $this, 'stop' ] );
	}

	/** Not on the activation hook, which an update and a network's other sites never see. */
	public function start(): void {
		if ( ! $this->state->is_started() ) {
			if ( $this->state->is_damaged() ) {
				$this->report_damage();
			}
			array_map( static fn( Table $table ) => $table->create(), $this->tables );
			$this->start_over();
			$this->schedule();
		}
	}

	/** For the request that activates the plugin or names a field, so that a small shop has its filters at once. */
	public function start_and_work(): void {
		$this->start();
		try {
			$this->indexer->work( 3 );
		} catch ( IndexFailure ) {
			// The job that has been queued tries again, and its log tells why it fails.
			return;
		}
	}

	/** Changes go unseen from now on, so the next start begins anew. */
	public function stop(): void {
		delete_option( IndexState::OPTION );
		delete_option( SaleTimes::OPTION );
		array_map( 'as_unschedule_all_actions', [ self::WORK, self::LATER, self::SALE, self::HOURLY ] );
	}

	public function schedule(): void {
		as_schedule_recurring_action( time() + HOUR_IN_SECONDS, HOUR_IN_SECONDS, self::HOURLY, [], 'vitrin', true );
	}

	public function rebuild(): void {
		$this->indexer->begin_build();
		$this->wake();
	}

	/** What the tables hold no longer serves. */
	public function start_over(): void {
		// In this order, a request in between never finds the index neither built nor being built.
		$this->rebuild();
		$this->state->change( array_fill_keys( [ 'text', 'pack' ], 0 ) );
		do_action( self::STARTED_OVER ); // phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It has the prefix.
	}

	/**
	 * A list got WooCommerce's plain answer. Unless that was a passing failure, an index must be on its way.
	 *
	 * @param int $generation Of the output that could not answer, or 0 if none serves.
	 */
	public function notice_miss( int $generation, bool $is_damaged ): void {
		// Asked only now, since a request may have outlived the generation that it began with.
		$state = $is_damaged ? $this->state->fresh() : $this->state->get();
		if ( $is_damaged && $generation && in_array( $generation, [ $state['text'], $state['pack'] ], true ) ) {
			$this->report_damage();
			$this->start_over();
		} else {
			$this->wake();
		}
	}

	/**
	 * WooCommerce renames an attribute's taxonomy by SQL, after this action.
	 *
	 * @param array<string, mixed> $attribute
	 */
	public function notice_attribute( mixed $id, array $attribute, mixed $old_slug ): void {
		if ( $attribute['attribute_name'] !== $old_slug ) {
			delete_option( IndexState::OPTION );
		}
	}

	public function notice_settings( mixed $before, mixed $now ): void {
		if ( NumberMeta::named_in( $before ) !== NumberMeta::named_in( $now ) && $this->state->is_started() ) {
			$this->sweep_soon();
		}
	}

	/** A language or a currency plugin has been set up, changed or removed. They have no common hook for that. */
	public function notice_basis(): void {
		$is_other = fn( array $state ): bool => $state['format'] && $state['basis'] !== $this->indexer->basis();
		if ( did_action( 'wp_loaded' ) && $is_other( $this->state->get() ) && $is_other( $this->state->fresh() ) ) {
			$this->rebuild();
			$this->work_for_owner();
		}
	}

	/** Any product may have changed. */
	public function sweep_soon(): void {
		if ( $this->state->is_started() ) {
			$this->indexer->begin_sweep();
			$this->wake();
			$this->work_for_owner();
		}
	}

	public function wake(): void {
		if ( did_action( 'action_scheduler_init' ) && ! self::pending( self::WORK ) ) {
			as_enqueue_async_action( self::WORK, [], 'vitrin' );
		}
	}

	public function wake_for_sale( int $time ): void {
		if ( $time && did_action( 'action_scheduler_init' ) && ! self::pending( self::SALE, $time ) ) {
			as_schedule_single_action( $time, self::SALE, [], 'vitrin' );
		}
	}

	public function work(): void {
		$this->start();
		// An action that is killed schedules no next one. Nor does an import that is killed after this one has run.
		if ( ! doing_action( self::LATER ) || $this->state->get()['sweep'] || ! $this->state->is_ready() ) {
			$this->come_back();
		}
		if ( $this->indexer->work( self::BUDGET ) ) {
			$this->wake();
		}
	}

	/** Sweeps once a day, and takes up whatever has been left. */
	public function look_after(): void {
		[ 'sweep' => $sweep, 'swept_at' => $swept_at ] = $this->state->fresh();
		if ( ! $sweep && $swept_at <= time() - DAY_IN_SECONDS ) {
			$this->indexer->begin_sweep();
		}
		$this->work();
	}

	private function work_for_owner(): void {
		if ( 'cli' === PHP_SAPI || current_user_can( Settings::capability() ) ) {
			$this->start_and_work();
		}
	}

	private function report_damage(): void {
		Faults::report( $this->tables[0]->short_name, $this->tables[0]->name() );
	}

	private function come_back(): void {
		if ( ! self::pending( self::LATER ) ) {
			as_schedule_single_action( time() + 2 * MINUTE_IN_SECONDS, self::LATER, [], 'vitrin' );
		}
	}

	/**
	 * `as_has_scheduled_action()` would count one that is running, or that died doing so.
	 *
	 * @param int $by Counts only one that is due by this time.
	 */
	private static function pending( string $hook, int $by = 0 ): bool {
		$query = [
			'hook'     => $hook,
			'status'   => 'pending',
			'per_page' => 1,
		];
		return (bool) as_get_scheduled_actions( $query + ( $by ? [ 'date' => $by ] : [] ), 'ids' );
	}
}
