<?php
declare(strict_types=1);

namespace Vitrin\Health;

use ActionScheduler;

/**
 * How Vitrin's background jobs fare in Action Scheduler.
 *
 * @internal
 */
final class JobQueue {
	/** Seconds after which a job, or WP-Cron, counts as late. */
	public const LATE = 3600;

	/** Seconds after which a failure is no longer told of. */
	private const RECENT = 7 * 86400;

	private const MOST_FAILURES = 100;

	/** @param int $late_by Counts only those that were due this many seconds ago. */
	public static function pending( int $late_by = 0 ): int {
		$due = $late_by ? [ 'date' => as_get_datetime_object( time() - $late_by ) ] : [];

		return (int) ActionScheduler::store()->query_actions(
			$due + [
				'group'  => 'vitrin',
				'status' => 'pending',
			],
			'count'
		);
	}

	/** @return array<string, string> By hook, the last error of each job that has not succeeded since it failed. */
	public static function failures(): array {
		$store  = ActionScheduler::store();
		$failed = $store->query_actions(
			[
				'group'            => 'vitrin',
				'status'           => 'failed',
				'modified'         => as_get_datetime_object( time() - self::RECENT ),
				'modified_compare' => '>=',
				'orderby'          => 'modified',
				'order'            => 'DESC',
				'per_page'         => self::MOST_FAILURES,
			]
		);

		$last = [];
		foreach ( (array) $failed as $id ) {
			$last[ $store->fetch_action( $id )->get_hook() ] ??= $id;
		}

		$errors = [];
		foreach ( $last as $hook => $id ) {
			$since = [
				'hook'             => $hook,
				'status'           => 'complete',
				// For a job that has run, this is when it did.
				'modified'         => $store->get_date( $id ),
				'modified_compare' => '>',
			];
			if ( ! (int) $store->query_actions( $since, 'count' ) ) {
				$log             = ActionScheduler::logger()->get_logs( $id );
				$errors[ $hook ] = $log ? end( $log )->get_message() : '';
			}
		}
		return $errors;
	}

	public static function is_cron_off(): bool {
		return defined( 'DISABLE_WP_CRON' ) && constant( 'DISABLE_WP_CRON' );
	}

	/**
	 * Action Scheduler also runs jobs while someone is in the admin, so the jobs alone do not show that WP-Cron has
	 * stopped. Its own event, which is due every minute, does.
	 */
	public static function has_cron_stopped(): bool {
		$due = wp_next_scheduled( 'action_scheduler_run_queue', [ 'WP Cron' ] );

		return $due && $due < time() - self::LATE;
	}
}
