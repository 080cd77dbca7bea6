<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Indexing\IndexingSubject;
use Vitrin\Plugin;
use Vitrin\StockAlerts\SignUp;
use Vitrin\StockAlerts\StockAlertsSubject;

require_once dirname( __DIR__ ) . '/support/stock-alerts.php';

/** Keeps what `wp_mail()` is given. Delivery to a real mail server is tested in the browser's suites. */
abstract class StockAlertTestCase extends ShopTestCase {
	protected const SOLD_OUT = [ 'stock_status' => 'outofstock' ];
	protected const IN_STOCK = [ 'stock_status' => 'instock' ];

	protected $mails = [];

	/** Gets each message, and gives whether it is taken. */
	protected $accepts = '__return_true';

	protected function setUp(): void {
		// Its hooks must outlive the test that first needs it.
		WC()->mailer();
		parent::setUp();
		add_filter(
			'pre_wp_mail',
			function ( $result, $mail ) {
				$is_taken = ( $this->accepts )( $mail );
				if ( $is_taken && str_contains( implode( '', (array) $mail['headers'] ), 'vitrin-alert' ) ) {
					$this->mails[] = $mail;
				}
				return $is_taken;
			},
			20,
			2
		);
	}

	protected function tearDown(): void {
		unset( $_SERVER['HTTP_X_FORWARDED_FOR'] );
		$_SERVER['REMOTE_ADDR'] = '127.0.0.1';
		parent::tearDown();
	}

	protected function sign_up( $id, $email = 'anna@example.com', $choice = [] ) {
		return $this->rest(
			'POST',
			'/vitrin/v1/stock-alerts',
			compact( 'email', 'choice' ) + [
				'product_id' => $id,
				'signature'  => SignUp::signature( $id ),
			]
		);
	}

	/** Ends the request, runs the jobs, and gives the messages that have been sent since the last call. */
	protected function delivered( $minutes = 0 ) {
		Plugin::subject( IndexingSubject::class )->changes->flush();
		run_alert_jobs( $minutes );
		return array_splice( $this->mails, 0 );
	}

	protected function recipients( $minutes = 0 ) {
		return array_column( $this->delivered( $minutes ), 'to' );
	}

	/** Follows a message's link, by POST if there are fields. Gives the status and the page. */
	protected function follow( $mail, $action, $fields = null ) {
		preg_match( "/vitrin-alert=($action-\w+)/", $mail['message'], $link );
		return Plugin::subject( StockAlertsSubject::class )->page->answer( $link[1], $fields );
	}

	protected function states( $email = 'anna@example.com' ) {
		return array_column( stock_alerts()->of( $email ), 'state' );
	}
}
