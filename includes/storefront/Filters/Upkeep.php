<?php
declare(strict_types=1);

namespace Vitrin\Filters;

use Vitrin\Catalog\Changes;
use Vitrin\Catalog\Records;
use Vitrin\Storage\StoredValue;
use Vitrin\Storage\Table;

use const Vitrin\FILE;

/** Creates the filters' index, keeps it current, and goes through it daily to catch what was written by SQL. */
final class Upkeep {
	public const OPTION = 'vitrin_filters_version';

	private const VERSION = 1;
	private const DAILY   = 'vitrin_filters_daily';
	private const SWEEP   = 'vitrin_filters_sweep';

	/** Seconds of work for one background action. */
	private const BUDGET = 10;

	public function __construct( private readonly Index $index, private readonly Changes $changes ) {}

	public function register(): void {
		$this->changes->listen( $this->index->update( ... ) );

		add_action( 'init', [ $this, 'start' ], 6 );
		add_action( 'action_scheduler_ensure_recurring_actions', [ $this, 'schedule' ] );
		add_action( self::DAILY, [ $this, 'sweep' ], 10, 0 );
		add_action( self::SWEEP, fn( mixed $after = 0 ) => $this->sweep( StoredValue::number( $after ) ) );
		add_action( Table::EMPTIED . $this->index->table->short_name, static fn() => as_enqueue_async_action( self::SWEEP, [ 0 ], 'vitrin' ) );
		add_action( 'woocommerce_attribute_updated', [ $this, 'notice_attribute' ], 10, 3 );
		register_deactivation_hook( FILE, [ $this, 'stop' ] );
	}

	public function start(): void {
		if ( StoredValue::number( get_option( self::OPTION ) ) === self::VERSION ) {
			return;
		}

		$this->index->table->create();
		$this->index->table->clear();
		update_option( self::OPTION, self::VERSION, true );
		$this->schedule();
		as_enqueue_async_action( self::SWEEP, [ 0 ], 'vitrin' );
	}

	/** Changes go unseen from now on, so the next start begins anew. */
	public function stop(): void {
		delete_option( self::OPTION );
		as_unschedule_all_actions( self::DAILY );
		as_unschedule_all_actions( self::SWEEP );
	}

	/**
	 * WooCommerce renames an attribute's taxonomy by SQL, after this action.
	 *
	 * @param array<string, mixed> $attribute
	 */
	public function notice_attribute( mixed $id, array $attribute, mixed $old_slug ): void {
		if ( $attribute['attribute_name'] !== $old_slug ) {
			delete_option( self::OPTION );
		}
	}

	public function schedule(): void {
		as_schedule_recurring_action( time() + DAY_IN_SECONDS, DAY_IN_SECONDS, self::DAILY, [], 'vitrin', true );
	}

	public function sweep( int $after = 0, float $budget = self::BUDGET ): void {
		$deadline = microtime( true ) + $budget;
		do {
			$ids = Records::ids_after( $after, Changes::BATCH );
			if ( ! $ids ) {
				return;
			}
			$this->index->update( $ids, Records::read( $ids ) );
			$after = max( $ids );
		} while ( microtime( true ) < $deadline );

		as_enqueue_async_action( self::SWEEP, [ $after ], 'vitrin' );
	}
}
