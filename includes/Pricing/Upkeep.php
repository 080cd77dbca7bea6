<?php
declare(strict_types=1);

namespace Vitrin\Pricing;

use Vitrin\Time\Clock;
use const Vitrin\FILE;

/** Starts the price history, and goes through it daily: to prune it, and to catch prices that were written by SQL. */
final class Upkeep {
	public const OPTION = 'vitrin_price_history';
	public const KEPT   = 180 * 86400;

	private const VERSION = 1;
	private const DAILY   = 'vitrin_price_history_daily';
	private const SWEEP   = 'vitrin_price_history_sweep';
	private const BATCH   = 2000;

	/** Seconds of work before the rest is left to the background. */
	private const BUDGET = 5;

	public function __construct( private readonly History $history ) {}

	public function register(): void {
		add_action( 'init', [ $this, 'start' ], 6 );
		add_action( 'action_scheduler_ensure_recurring_actions', [ $this, 'schedule' ] );
		add_action( self::DAILY, [ $this, 'sweep' ], 10, 0 );
		add_action( self::SWEEP, [ $this, 'sweep' ], 10, 2 );
		register_deactivation_hook( FILE, [ $this, 'pause' ] );
	}

	/** Not on the activation hook, which an update and a network's other sites never see. */
	public function start(): void {
		$state     = (array) get_option( self::OPTION, [] );
		$paused_at = (int) ( $state['paused_at'] ?? 0 );
		if ( ( $state['version'] ?? 0 ) >= self::VERSION && ! $paused_at ) {
			return;
		}
		update_option( self::OPTION, [ 'version' => self::VERSION ], true );
		$this->schedule();
		$this->sweep( 0, $paused_at );
	}

	public function pause(): void {
		update_option( self::OPTION, (array) get_option( self::OPTION, [] ) + [ 'paused_at' => Clock::now() ], true );
		as_unschedule_all_actions( self::DAILY );
		as_unschedule_all_actions( self::SWEEP );
	}

	public function schedule(): void {
		as_schedule_recurring_action( time() + DAY_IN_SECONDS, DAY_IN_SECONDS, self::DAILY, [], 'vitrin', true );
	}

	public function sweep( int $after = 0, int $paused_at = 0 ): void {
		global $wpdb;

		$deadline = microtime( true ) + self::BUDGET;
		do {
			$ids = $wpdb->get_col( $wpdb->prepare( "SELECT ID FROM $wpdb->posts WHERE ID > %d AND post_type IN ( 'product', 'product_variation' ) ORDER BY ID LIMIT %d", $after, self::BATCH ) );
			$ids = array_values( array_map( 'intval', $ids ) );
			$this->history->record( $ids, $paused_at );
			$this->history->prune( $ids, Clock::now() - self::KEPT );
			if ( count( $ids ) < self::BATCH ) {
				return;
			}
			$after = max( $ids );
		} while ( microtime( true ) < $deadline );

		as_enqueue_async_action( self::SWEEP, [ $after, $paused_at ], 'vitrin' );
	}
}
