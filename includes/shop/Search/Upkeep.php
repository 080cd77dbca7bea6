<?php
declare(strict_types=1);

namespace Vitrin\Search;

use Vitrin\Storage\Faults;
use Vitrin\Storage\StoredValue;
use Vitrin\Storage\Table;

use const Vitrin\FILE;

/** Runs the index's builds in the background: at first, on request, and daily to catch what was written by SQL. */
final class Upkeep {
	public const OPTION = 'vitrin_search_version';

	private const VERSION = 1;
	private const DAILY   = 'vitrin_search_daily';
	private const BUILD   = 'vitrin_search_build';
	private const WATCH   = 'vitrin_search_watch';

	/** Seconds of work for one background action. */
	private const BUDGET = 10;

	public function __construct( private readonly Index $index, private readonly State $state, private readonly Builder $builder ) {}

	public function register(): void {
		add_action( 'init', [ $this, 'start' ], 6 );
		add_action( 'action_scheduler_ensure_recurring_actions', [ $this, 'schedule' ] );
		add_action( self::DAILY, [ $this, 'rebuild_unless_building' ] );
		add_action( self::BUILD, [ $this, 'build' ] );
		add_action( self::WATCH, [ $this, 'watch' ] );
		add_action( IndexEngine::MISSED, [ $this, 'notice_miss' ], 10, 2 );
		add_action( Table::EMPTIED . $this->index->table->short_name, [ $this, 'start_over' ] );
		register_deactivation_hook( FILE, [ $this, 'stop' ] );
	}

	public function start(): void {
		if ( StoredValue::number( get_option( self::OPTION ) ) !== self::VERSION ) {
			$this->index->table->create();
			$this->start_over();
			update_option( self::OPTION, self::VERSION, true );
			$this->schedule();
		} elseif ( ! $this->state->serving() && ! $this->state->get()['building'] ) {
			$this->notice_miss( 0, false );
		}
	}

	/** What the table holds no longer serves. */
	public function start_over(): void {
		// In this order, a request in between never finds the index neither built nor being built.
		$this->rebuild();
		$this->state->change( [ 'serving' => 0 ] );
	}

	/** A search went to WooCommerce. Unless that was a passing failure, an index must be on its way. */
	public function notice_miss( int $generation, bool $is_damaged ): void {
		[ 'serving' => $serving, 'building' => $building ] = $this->state->fresh();

		if ( ! $serving && $building ) {
			$this->watch();
		} elseif ( ! $serving || ( $is_damaged && $serving === $generation ) ) {
			Faults::report( $this->index->table->short_name, $this->index->table->name() );
			$this->start_over();
		}
	}

	/** Changes go unseen from now on, so the next start begins anew. */
	public function stop(): void {
		delete_option( self::OPTION );
		array_map( 'as_unschedule_all_actions', [ self::DAILY, self::BUILD, self::WATCH ] );
	}

	public function schedule(): void {
		as_schedule_recurring_action( time() + DAY_IN_SECONDS, DAY_IN_SECONDS, self::DAILY, [], 'vitrin', true );
	}

	public function rebuild(): void {
		$this->builder->begin();
		as_enqueue_async_action( self::BUILD, [], 'vitrin', true );
		$this->watch_later();
	}

	public function rebuild_unless_building(): void {
		if ( $this->state->fresh()['building'] ) {
			$this->watch();
		} else {
			$this->rebuild();
		}
	}

	public function build(): void {
		if ( $this->builder->work( self::BUDGET ) ) {
			as_enqueue_async_action( self::BUILD, [], 'vitrin' );
		}
	}

	/** An action that crashes schedules no next one, so this one takes the build up again. When that is done, it clears the old rows away. */
	public function watch(): void {
		if ( ! $this->state->fresh()['building'] ) {
			$this->builder->tidy();
			return;
		}

		$this->watch_later();
		if ( ! $this->is_pending( self::BUILD ) ) {
			as_enqueue_async_action( self::BUILD, [], 'vitrin' );
		}
	}

	private function watch_later(): void {
		if ( ! $this->is_pending( self::WATCH ) ) {
			as_schedule_single_action( time() + 2 * MINUTE_IN_SECONDS, self::WATCH, [], 'vitrin' );
		}
	}

	/** `as_has_scheduled_action()` would count one that is running, or that died doing so. */
	private function is_pending( string $hook ): bool {
		return (bool) as_get_scheduled_actions(
			[
				'hook'   => $hook,
				'status' => 'pending',
			],
			'ids'
		);
	}
}
