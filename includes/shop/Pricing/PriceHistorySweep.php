<?php
declare(strict_types=1);

namespace Vitrin\Pricing;

use Vitrin\Storage\StoredValue;
use Vitrin\Storage\Table;
use Vitrin\Time\Clock;
use const Vitrin\FILE;

/**
 * Starts the price history, and goes through it daily: to prune it, and to catch prices that were written by SQL.
 *
 * @internal
 */
final class PriceHistorySweep {
	public const OPTION = 'vitrin_price_history';
	public const KEPT   = 180 * 86400;

	private const VERSION = 1;
	private const DAILY   = 'vitrin_price_history_daily';
	private const SWEEP   = 'vitrin_price_history_sweep';
	private const BATCH   = 2000;

	/** Seconds of work before the rest is left to the background. */
	private const BUDGET = 5;

	public function __construct( private readonly PriceHistory $history ) {}

	public function register(): void {
		add_action( 'init', [ $this, 'start' ], 6 );
		add_action( 'action_scheduler_ensure_recurring_actions', [ $this, 'schedule' ] );
		add_action( self::DAILY, [ $this, 'go_on' ] );
		add_action(
			self::SWEEP,
			fn( mixed $after = 0, mixed $paused_at = 0 ) =>
				$this->sweep( StoredValue::number( $after ), StoredValue::number( $paused_at ) ),
			10,
			2
		);
		add_action(
			Table::EMPTIED . $this->history->table->short_name,
			static fn() => as_enqueue_async_action( self::SWEEP, [ 0, 0 ], 'vitrin' )
		);
		register_deactivation_hook( FILE, [ $this, 'pause' ] );
	}

	/** Runs on `init`, because the activation hook does not fire on an update or for a network's other sites. */
	public function start(): void {
		$state = self::state();
		if ( StoredValue::number( $state['version'] ?? 0 ) >= self::VERSION && ! isset( $state['paused_at'] ) ) {
			return;
		}
		$paused_at = StoredValue::number( $state['paused_at'] ?? 0 );
		if ( ! $paused_at && isset( $state['paused_at'] ) ) {
			// The stored time of the pause is damaged. The last recorded change is a safe guess, as recording was on
			// then.
			$paused_at = $this->history->last_change();
		}
		self::note( 0, $paused_at );
		$this->schedule();
		$this->sweep( 0, $paused_at );
	}

	public function pause(): void {
		$owed = StoredValue::number( self::state()['gap_from'] ?? 0 );
		update_option( self::OPTION, self::state() + [ 'paused_at' => $owed ? $owed : Clock::now() ], true );
		as_unschedule_all_actions( self::DAILY );
		as_unschedule_all_actions( self::SWEEP );
	}

	public function schedule(): void {
		as_schedule_recurring_action( time() + DAY_IN_SECONDS, DAY_IN_SECONDS, self::DAILY, [], 'vitrin', true );
	}

	/** Starts the daily sweep, or resumes one that was checking a pause in recording when its job was lost. */
	public function go_on(): void {
		$this->sweep(
			StoredValue::number( self::state()['after'] ?? 0 ),
			StoredValue::number( self::state()['gap_from'] ?? 0 )
		);
	}

	public function sweep( int $after = 0, int $paused_at = 0 ): void {
		global $wpdb;

		$deadline = microtime( true ) + self::BUDGET;
		do {
			$ids = $wpdb->get_col(
				$wpdb->prepare( "SELECT ID FROM $wpdb->posts WHERE ID > %d AND post_type IN ( 'product', 'product_variation' ) ORDER BY ID LIMIT %d", $after, self::BATCH )
			);
			$ids = array_values( array_map( 'intval', $ids ) );
			$this->history->record( $ids, $paused_at );
			$this->history->prune( $ids, Clock::now() - self::KEPT );
			$after = count( $ids ) < self::BATCH ? 0 : max( $ids );
			if ( $paused_at ) {
				self::note( $after, $after ? $paused_at : 0 );
			}
		} while ( $after && microtime( true ) < $deadline );

		if ( $after ) {
			as_enqueue_async_action( self::SWEEP, [ $after, $paused_at ], 'vitrin' );
		}
	}

	/** @return array<mixed> */
	private static function state(): array {
		$state = get_option( self::OPTION );
		return is_array( $state ) ? $state : [];
	}

	/**
	 * Stores the sweep's progress.
	 *
	 * @param int $gap_from When recording was paused, while products after `$after` are unchecked for that. Otherwise
	 *         0.
	 */
	private static function note( int $after, int $gap_from ): void {
		update_option(
			self::OPTION,
			[ 'version' => self::VERSION ] + ( $gap_from ? compact( 'after', 'gap_from' ) : [] ),
			true
		);
	}
}
