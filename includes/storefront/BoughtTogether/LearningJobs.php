<?php
declare(strict_types=1);

namespace Vitrin\BoughtTogether;

use Vitrin\Settings\Settings;
use Vitrin\Storage\Lock;
use Vitrin\Storage\StoredValue;
use Vitrin\Storage\Table;

use const Vitrin\FILE;

/**
 * Runs the learner in the background: for each order that changes, and daily for all, to catch what no hook told of.
 *
 * @internal
 */
final class LearningJobs {
	public const DAILY = 'vitrin_together_daily';
	public const STEP  = 'vitrin_together_step';
	public const ORDER = 'vitrin_together_order';

	private const LOCK = 'vitrin_together';

	/** Seconds of work in one step. */
	private const BUDGET = 5;

	/** Seconds until a job that died, failed or found the lock taken is tried again. */
	private const RETRY = 120;

	/** Each gets an order's ID first. */
	private const ORDER_HOOKS = [
		'woocommerce_order_refunded',
		'woocommerce_saved_order_items',
		'woocommerce_trash_order',
		'woocommerce_untrash_order',
		'woocommerce_delete_order',
	];

	public function __construct(
		private readonly Learner $learner,
		private readonly Baskets $baskets,
		private readonly Settings $settings,
	) {}

	public function register(): void {
		add_action( self::DAILY, [ $this, 'start' ] );
		add_action( self::STEP, [ $this, 'step' ] );
		add_action( self::ORDER, [ $this, 'follow' ] );
		add_action( 'action_scheduler_ensure_recurring_actions', [ $this, 'schedule' ] );
		add_action( 'admin_init', fn() => $this->learner->stage() ? null : $this->start() );
		add_action( Table::EMPTIED . $this->baskets->table->short_name, [ $this, 'restart' ] );
		register_deactivation_hook( FILE, [ $this, 'stop' ] );

		add_action( 'woocommerce_order_status_changed', [ $this, 'notice_status' ], 10, 3 );
		add_action( 'woocommerce_refund_deleted', fn( mixed $refund, mixed $id ) => $this->notice( $id ), 10, 2 );
		foreach ( self::ORDER_HOOKS as $hook ) {
			add_action( $hook, [ $this, 'notice' ] );
		}
		// Where orders are posts, the order screen trashes and deletes them without WooCommerce.
		foreach ( [ 'trashed_post', 'untrashed_post', 'before_delete_post' ] as $hook ) {
			add_action( $hook, fn( mixed $id ) => 'shop_order' === get_post_type( $id ) ? $this->notice( $id ) : null );
		}

		// A copy of a product has not been bought with anything.
		add_filter(
			'woocommerce_duplicate_product_exclude_meta',
			static fn( mixed $keys ): array => [ ...(array) $keys, CompanionLists::LEARNT ]
		);
	}

	public function schedule(): void {
		as_schedule_recurring_action( time() + DAY_IN_SECONDS, DAY_IN_SECONDS, self::DAILY, [], 'vitrin', true );
	}

	/** Begins a pass, or goes on with the one that is under way. */
	public function start(): void {
		if ( ! $this->is_on() ) {
			// Orders go unnoticed from now on, so a pass must begin as soon as learning is switched on again.
			delete_option( Learner::OPTION );
		} elseif ( $this->learner->is_under_way() ) {
			as_enqueue_async_action( self::STEP, [], 'vitrin' );
		} else {
			$this->restart();
		}
	}

	public function restart(): void {
		$this->learner->begin();
		$this->schedule();
		as_enqueue_async_action( self::STEP, [], 'vitrin' );
	}

	public function stop(): void {
		delete_option( Learner::OPTION );
		array_map( 'as_unschedule_all_actions', [ self::DAILY, self::STEP, self::ORDER ] );
	}

	public function step(): void {
		if ( ! $this->is_on() || ! $this->learner->is_under_way() ) {
			return;
		}

		// Booked first, since a job that is killed gets no chance to.
		as_unschedule_all_actions( self::STEP );
		as_schedule_single_action( time() + self::RETRY, self::STEP, [], 'vitrin' );

		if ( self::alone( fn(): bool => $this->learner->work( self::BUDGET ) ) ) {
			as_unschedule_all_actions( self::STEP );
			if ( $this->learner->is_under_way() ) {
				as_enqueue_async_action( self::STEP, [], 'vitrin' );
			}
		}
	}

	public function follow( mixed $order_id = 0 ): void {
		$id = StoredValue::number( $order_id );
		if ( ! $id || ! $this->is_on() ) {
			return;
		}

		if ( ! $this->learner->stage() ) {
			$this->restart();
		} elseif ( ! self::alone( fn(): bool => $this->learner->follow( $id ) ) ) {
			as_schedule_single_action( time() + self::RETRY, self::ORDER, [ $id ], 'vitrin' );
		}
	}

	public function notice_status( mixed $order_id, mixed $from, mixed $to ): void {
		$paid = wc_get_is_paid_statuses();
		if ( in_array( $from, $paid, true ) !== in_array( $to, $paid, true ) ) {
			$this->notice( $order_id );
		}
	}

	public function notice( mixed $order_id ): void {
		if ( $this->is_on() ) {
			as_enqueue_async_action( self::ORDER, [ StoredValue::number( $order_id ) ], 'vitrin' );
		}
	}

	/**
	 * @param callable(): bool $work
	 * @return bool False if it failed, or another job is learning.
	 */
	private static function alone( callable $work ): bool {
		$is_done = false;
		Lock::run(
			self::LOCK,
			static function () use ( $work, &$is_done ): void {
				$is_done = $work();
			}
		);
		return $is_done;
	}

	private function is_on(): bool {
		return $this->settings->is_on( 'together_from_orders' );
	}
}
