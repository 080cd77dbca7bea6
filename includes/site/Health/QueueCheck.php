<?php
declare(strict_types=1);

namespace Vitrin\Health;

/**
 * Whether Vitrin's background jobs run on time, and succeed.
 *
 * @internal
 */
final class QueueCheck {
	public function run(): Finding {
		$late     = JobQueue::pending( JobQueue::LATE );
		$failures = JobQueue::failures();
		$purpose  = __( 'Background jobs keep the product index and the price history current, and send stock alerts.', 'vitrin' );
		$list     = $failures && ! $late ? 'failed' : 'pending';
		$links    = [
			__( 'See the jobs', 'vitrin' ) => admin_url( "tools.php?page=action-scheduler&status=$list&s=vitrin_" ),
		];

		$troubles = self::troubles( $late, (bool) $failures );
		$errors   = [];
		foreach ( $failures as $hook => $error ) {
			$errors[] = "$hook: $error";
		}
		return $troubles
			? new Finding(
				JobQueue::pending( DAY_IN_SECONDS ) ? Finding::CRITICAL : Finding::RECOMMENDED,
				$troubles[0][0],
				[ $purpose, ...array_column( $troubles, 1 ) ],
				$links,
				$errors
			)
			: new Finding(
				Finding::GOOD,
				__( 'Vitrin’s background jobs run on time', 'vitrin' ),
				[ $purpose ],
				$links
			);
	}

	/** @return list<array{string, string}> Each with its heading and what to do, the gravest first. */
	private static function troubles( int $late, bool $has_failures ): array {
		$cron = JobQueue::is_cron_off()
			? __( 'WP-Cron is switched off by DISABLE_WP_CRON. Have your host run wp-cron.php every minute, or remove that line from wp-config.php.', 'vitrin' )
			: __( 'WP-Cron runs only when a visit gets past the page cache, and the site can reach itself. Have your host run wp-cron.php every minute.', 'vitrin' );

		$troubles = [];
		if ( $late ) {
			/* translators: %s: a number. */
			$count      = __( 'Jobs that are more than an hour late: %s.', 'vitrin' );
			$troubles[] = [
				__( 'Vitrin’s background jobs are late', 'vitrin' ),
				sprintf( $count, number_format_i18n( $late ) ) . " $cron",
			];
		}
		if ( $has_failures ) {
			$troubles[] = [
				__( 'Some of Vitrin’s background jobs fail', 'vitrin' ),
				__( 'The jobs below have failed in the last week, and have not succeeded since. Show the errors to your host or developer.', 'vitrin' ),
			];
		}
		if ( ! $late && JobQueue::has_cron_stopped() ) {
			$troubles[] = [
				__( 'Vitrin’s background jobs run only while someone is in the admin', 'vitrin' ),
				__( 'WP-Cron has not run for more than an hour.', 'vitrin' ) . " $cron",
			];
		}
		if ( ! JobQueue::pending() ) {
			$troubles[] = [
				__( 'Vitrin has no background jobs', 'vitrin' ),
				__( 'There should always be some waiting. Deactivate Vitrin and activate it again. If that does not help, ask your host to check Action Scheduler’s tables.', 'vitrin' ),
			];
		}
		return $troubles;
	}
}
