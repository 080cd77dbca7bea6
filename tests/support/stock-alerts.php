<?php
/**
 * Steps that the PHP tests and the browser tests of stock alerts share.
 */

declare(strict_types=1);

use Vitrin\Plugin;
use Vitrin\StockAlerts\AlertJobs;
use Vitrin\StockAlerts\StockAlertsSubject;

function stock_alerts() {
	return Plugin::subject( StockAlertsSubject::class )->alerts;
}

/** Confirmed alerts of `shopper0@<domain>` and so on. */
function make_alerts( $item_id, $count = 1, $domain = 'example.com' ) {
	$parent = wp_get_post_parent_id( $item_id );
	for ( $index = 0; $index < $count; $index++ ) {
		stock_alerts()->request( "shopper$index@$domain", $parent ? $parent : $item_id, $item_id );
		$hers = stock_alerts()->of( "shopper$index@$domain" );
		stock_alerts()->confirm( current( wp_list_filter( $hers, compact( 'item_id' ) ) ) );
	}
}

/** Has Action Scheduler run the alerts' jobs that will be due in some minutes, as if that time had come. */
function run_alert_jobs( $minutes = 0 ) {
	$clock = fn() => time() + $minutes * MINUTE_IN_SECONDS;
	$due   = fn( $date ) => as_get_scheduled_actions(
		compact( 'date' ) + [
			'hook'   => AlertJobs::SEND,
			'status' => 'pending',
		],
		'ids'
	);
	add_filter( 'vitrin_now', $clock, 30 );
	for ( $ids = $due( $clock() ); $ids; $ids = $due( time() ) ) {
		ActionScheduler::runner()->process_action( current( $ids ), 'Test' );
	}
	remove_filter( 'vitrin_now', $clock, 30 );
}
