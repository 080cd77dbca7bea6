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

	/** Raising it has every shop swept once. */
	private const VERSION = 2;

	private const DAILY = 'vitrin_price_history_daily';
	private const SWEEP = 'vitrin_price_history_sweep';
	private const BATCH = 2000;

	/** Seconds of work before the rest is left to the background. */
	private const BUDGET = 5;

	/** A shorter pause, as for an update by hand, leaves the history of the products that were not saved in it. */
	private const SHORT_PAUSE = 3600;

	public function __construct( private readonly PriceHistory $history ) {}

	public function register(): void {
		add_action( 'init', [ $this, 'start' ], 6 );
		add_action( 'action_scheduler_ensure_recurring_actions', [ $this, 'schedule' ] );
		foreach ( [ self::DAILY, self::SWEEP ] as $job ) {
			add_action( $job, fn( mixed $after = 0 ) => $this->sweep( StoredValue::number( $after ) ) );
		}
		add_action(
			Table::EMPTIED . $this->history->table->short_name,
			static fn() => as_enqueue_async_action( self::SWEEP, [ 0 ], 'vitrin' )
		);
		register_deactivation_hook( FILE, [ $this, 'pause' ] );
	}

	/** Runs on `init`, because the activation hook does not fire on an update or for a network's other sites. */
	public function start(): void {
		$state = self::state();
		if ( StoredValue::number( $state['version'] ?? 0 ) >= self::VERSION && ! isset( $state['paused_at'] ) ) {
			return;
		}
		// Version 1 kept the time as `gap_from` until its sweep had been through all products.
		$pause = $state['paused_at'] ?? $state['gap_from'] ?? null;
		$since = Clock::now();
		if ( null !== $pause ) {
			// If the time is not known, the last recorded change is a safe guess, as recording was on then.
			$since = StoredValue::number( $pause ) ? StoredValue::number( $pause ) : $this->history->last_change();
			if ( ! $this->history->mark_unknown( $since, Clock::now() - $since < self::SHORT_PAUSE ) ) {
				return;
			}
		}
		update_option( self::OPTION, [ 'version' => self::VERSION ], true );
		ShopClosures::follow( $since );
		$this->schedule();
		$this->sweep();
		if ( null !== $pause ) {
			$this->history->announce();
		}
	}

	public function pause(): void {
		self::note_pause();
		as_unschedule_all_actions( self::DAILY );
		as_unschedule_all_actions( self::SWEEP );
	}

	public static function note_pause(): void {
		update_option( self::OPTION, self::state() + [ 'paused_at' => Clock::now() ], true );
	}

	/**
	 * For the activation hook. A plugin whose folder was renamed, or that was deactivated without WooCommerce, has had
	 * no chance to note when it stopped.
	 */
	public static function suspect_pause(): void {
		$state = self::state();
		if ( StoredValue::number( $state['version'] ?? 0 ) >= self::VERSION ) {
			update_option( self::OPTION, $state + [ 'paused_at' => 0 ], true );
		}
	}

	public function schedule(): void {
		as_schedule_recurring_action( time() + DAY_IN_SECONDS, DAY_IN_SECONDS, self::DAILY, [], 'vitrin', true );
	}

	public function sweep( int $after = 0 ): void {
		global $wpdb;

		$deadline = microtime( true ) + self::BUDGET;
		$changed  = [];
		do {
			$ids = $wpdb->get_col(
				$wpdb->prepare( "SELECT ID FROM $wpdb->posts WHERE ID > %d AND post_type IN ( 'product', 'product_variation' ) ORDER BY ID LIMIT %d", $after, self::BATCH )
			);
			$ids = array_values( array_map( 'intval', $ids ) );
			array_push( $changed, ...$this->history->record( $ids ) );
			$this->history->prune( $ids, Clock::now() - self::KEPT );
			$after = count( $ids ) < self::BATCH ? 0 : max( $ids );
		} while ( $after && microtime( true ) < $deadline );

		if ( $after ) {
			as_enqueue_async_action( self::SWEEP, [ $after ], 'vitrin' );
		}
		if ( $changed ) {
			$this->history->announce( array_values( array_unique( $changed ) ) );
		}
	}

	/** @return array<mixed> */
	private static function state(): array {
		$state = get_option( self::OPTION );
		return is_array( $state ) ? $state : [];
	}
}
