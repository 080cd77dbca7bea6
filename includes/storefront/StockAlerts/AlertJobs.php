<?php
declare(strict_types=1);

namespace Vitrin\StockAlerts;

use ActionScheduler;
use ActionScheduler_AsyncRequest_QueueRunner;
use Vitrin\Indexing\DocumentWriter;
use Vitrin\Settings\Settings;

use const Vitrin\FILE;

/**
 * Decides when messages are sent and old alerts deleted: always in the background.
 *
 * @internal
 */
final class AlertJobs {
	public const SEND   = 'vitrin_stock_alerts_send';
	public const HOURLY = 'vitrin_stock_alerts_hourly';

	public function __construct(
		private readonly Alerts $alerts,
		private readonly AlertSender $sender,
		private readonly Settings $settings,
	) {}

	public function register(): void {
		add_action( self::SEND, [ $this, 'send' ], 10, 0 );
		add_action( self::HOURLY, [ $this, 'look_after' ], 10, 0 );
		add_action( 'action_scheduler_ensure_recurring_actions', [ $this, 'schedule' ] );
		// The index tells of every kind of change when the request ends, and WooCommerce of a stock status at once.
		add_action( DocumentWriter::SHOWN_CHANGED, [ $this, 'notice_products' ], 10, 2 );
		add_action( 'woocommerce_product_set_stock_status', [ $this, 'notice_status' ], 10, 2 );
		add_action( 'woocommerce_variation_set_stock_status', [ $this, 'notice_status' ], 10, 2 );
		register_deactivation_hook( FILE, [ $this, 'unschedule' ] );
	}

	public function unschedule(): void {
		as_unschedule_all_actions( self::SEND );
		as_unschedule_all_actions( self::HOURLY );
	}

	public function schedule(): void {
		as_schedule_recurring_action( time() + HOUR_IN_SECONDS, HOUR_IN_SECONDS, self::HOURLY, [], 'vitrin', true );
	}

	/**
	 * @param list<int> $in_lists
	 * @param list<int> $on_own_page
	 */
	public function notice_products( array $in_lists, array $on_own_page = [] ): void {
		if ( $this->alerts->has_waiting( [ ...$in_lists, ...$on_own_page ] ) ) {
			$this->wake();
		}
	}

	public function notice_status( mixed $id, mixed $status ): void {
		if ( 'outofstock' !== $status ) {
			$this->notice_products( [ (int) $id, (int) wp_get_post_parent_id( (int) $id ) ] );
		}
	}

	/** For a shopper who is watching her inbox. Behind a page cache, WP-Cron may not run for a long time. */
	public function hurry(): void {
		$this->schedule();
		$this->wake();
		( new ActionScheduler_AsyncRequest_QueueRunner( ActionScheduler::store() ) )->maybe_dispatch();
	}

	public function send(): void {
		// A job that is killed schedules no next one, so one is scheduled before it starts.
		$wait = $this->sender->work( fn() => $this->wake( 2 * MINUTE_IN_SECONDS ) );
		if ( null !== $wait ) {
			$this->wake( $wait );
		}
	}

	/** Also finds what no hook has told of, such as a shop that is no longer "coming soon". */
	public function look_after(): void {
		$this->alerts->expire( $this->settings->number( 'stock_alert_days' ) );
		$this->send();
	}

	/** Has a job run within some seconds. `as_has_scheduled_action()` would count one that is running, or has died. */
	private function wake( int $seconds = 0 ): void {
		$query = [
			'hook'     => self::SEND,
			'status'   => 'pending',
			'date'     => time() + $seconds,
			'per_page' => 1,
		];
		if ( did_action( 'action_scheduler_init' ) && ! as_get_scheduled_actions( $query, 'ids' ) ) {
			as_schedule_single_action( time() + $seconds, self::SEND, [], 'vitrin' );
		}
	}
}
