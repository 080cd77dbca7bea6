<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use ActionScheduler;
use RuntimeException;
use Vitrin\Indexing\IndexingSubject;
use Vitrin\Plugin;
use Vitrin\Storage\Migrations;

/** `tests/e2e/site-health.spec.js` has the screen and lost tables, and `tests/neighbours` the clashes with plugins. */
final class SiteHealthTest extends ShopTestCase {
	private const CRON = [ 'action_scheduler_run_queue', [ 'WP Cron' ] ];

	/** The demo's jobs and index are as old as its installation, so each test makes them new. */
	protected function setUp(): void {
		parent::setUp();
		$GLOBALS['wpdb']->query( "DELETE FROM {$GLOBALS['wpdb']->actionscheduler_actions}" );
		$this->index()->jobs->schedule();
		$this->index()->state->change( [ 'swept_at' => time() ] );
		wp_clear_scheduled_hook( ...self::CRON );
	}

	private function index() {
		return Plugin::subject( IndexingSubject::class );
	}

	private function assert_result( $test, $status, $words ) {
		$result = apply_filters( 'site_status_tests', [] )['direct'][ "vitrin_$test" ]['test']();

		$this->assertStringContainsString( $words, $result['label'] . $result['description'] );
		$this->assertSame( $status, $result['status'], $words );
	}

	/** Has Action Scheduler run a job, which is then made some seconds old. */
	private function run_job( $hook, $age ) {
		$id = as_enqueue_async_action( $hook, [], 'vitrin' );
		ActionScheduler::runner()->process_action( $id );
		$GLOBALS['wpdb']->update(
			$GLOBALS['wpdb']->actionscheduler_actions,
			[ 'last_attempt_gmt' => gmdate( 'Y-m-d H:i:s', time() - $age ) ],
			[ 'action_id' => $id ]
		);
	}

	public function test_a_sound_shop_passes() {
		$this->assert_result( 'tables', 'good', 'are whole' );
		$this->assert_result( 'index', 'good', 'is ready' );
		$this->assert_result( 'queue', 'good', 'run on time' );
		$this->assert_result( 'clashes', 'good', 'no clash' );
	}

	public function test_an_emptied_index_is_noticed_and_a_build_that_stands_still_is_critical() {
		// A new pack, of which this process has read nothing.
		$this->index()->state->change( [ 'pack' => 0 ] );
		do_action( 'vitrin_catalog_work' );
		$this->index()->tables[1]->clear();
		$this->assert_result( 'index', 'recommended', 'is being built' );
		$this->assert_result( 'tables', 'recommended', 'Nothing was lost' );

		$sweep = [ 'generation' => ( time() - 7200 ) * 1000000 ] + $this->index()->state->get()['sweep'];
		$this->index()->state->change( compact( 'sweep' ) );
		$this->assert_result( 'index', 'critical', 'wp vitrin search rebuild' );
	}

	public function test_an_index_that_has_missed_its_daily_checks_is_behind() {
		$this->index()->state->change( [ 'swept_at' => time() - 4 * DAY_IN_SECONDS ] );

		$this->assert_result( 'index', 'recommended', '4 days ago' );
	}

	public function test_data_of_another_version_is_critical() {
		$version = Migrations::version();

		update_option( Migrations::OPTION, $version + 1 );
		$this->assert_result( 'tables', 'critical', 'from a newer version' );
		update_option( Migrations::OPTION, $version - 1 );
		$this->assert_result( 'tables', 'critical', 'not been able to update' );
	}

	public function test_late_jobs_are_told_of_and_other_plugins_jobs_are_not() {
		as_schedule_single_action( time() - WEEK_IN_SECONDS, 'other_job', [], 'other' );
		as_schedule_single_action( time() - 60, 'vitrin_job', [], 'vitrin' );
		$this->assert_result( 'queue', 'good', 'run on time' );

		as_schedule_single_action( time() - 7200, 'vitrin_job', [], 'vitrin' );
		$this->assert_result( 'queue', 'recommended', 'an hour late: 1. WP-Cron is switched off' );

		as_schedule_single_action( time() - 2 * DAY_IN_SECONDS, 'vitrin_job', [], 'vitrin' );
		$this->assert_result( 'queue', 'critical', 'an hour late: 2.' );
	}

	public function test_a_job_that_fails_is_shown_with_its_error_until_it_succeeds() {
		update_option( 'timezone_string', 'Asia/Tokyo' );
		$fail = fn() => throw new RuntimeException( 'The <b>disk</b> is full' );
		add_action( 'vitrin_job', '__return_true' );
		$this->run_job( 'vitrin_job', 900 );
		add_action( 'vitrin_job', $fail );
		$this->run_job( 'vitrin_job', 8 * DAY_IN_SECONDS );
		$this->assert_result( 'queue', 'good', 'run on time' );

		$this->run_job( 'vitrin_job', 600 );
		$this->assert_result( 'queue', 'recommended', 'The &lt;b&gt;disk&lt;/b&gt; is full' );

		remove_action( 'vitrin_job', $fail );
		$this->run_job( 'vitrin_job', 300 );
		$this->assert_result( 'queue', 'good', 'run on time' );
	}

	public function test_cron_that_is_off_is_a_fault_only_when_the_server_does_not_run_it() {
		wp_schedule_event( time() - 60, 'every_minute', ...self::CRON );
		$this->assert_result( 'queue', 'good', 'run on time' );

		wp_schedule_event( time() - 7200, 'every_minute', ...self::CRON );
		$this->assert_result( 'queue', 'recommended', 'only while someone is in the admin' );
	}

	public function test_a_queue_without_any_job_is_not_taken_for_a_sound_one() {
		as_unschedule_all_actions( '', [], 'vitrin' );

		$this->assert_result( 'queue', 'recommended', 'has no background jobs' );
	}

	public function test_an_outdated_view_is_named() {
		$old = \Vitrin\DIR . '/tests/fixtures/0.1.0/theme/vitrin/filters.php';
		add_filter( 'vitrin_template', fn( $file, $name ) => 'filters' === $name ? $old : $file, 10, 2 );

		$this->assert_result( 'clash_views', 'recommended', 'theme/vitrin/filters.php' );
	}

	public function test_the_info_tab_has_no_secret_and_nothing_that_the_owner_has_typed() {
		$typed = [
			'tracking_container' => 'GTM-SECRET1',
			'search_fields'      => [ 'secret_field' ],
			'cart_icon'          => 'link',
		];
		update_option( 'vitrin_settings', $typed );
		update_option( 'vitrin_opensearch', [ 'https://secret.invalid', 'secret-user', 'secret-password' ], true );

		$fields = apply_filters( 'debug_information', [] )['vitrin']['fields'];

		$this->assertSame( 'true', $fields['opensearch']['debug'] );
		$this->assertSame( 'cart_icon=link, search_fields, tracking_container', $fields['settings']['debug'] );
		$this->assertStringNotContainsStringIgnoringCase( 'secret', wp_json_encode( $fields ) );
	}
}
