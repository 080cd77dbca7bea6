<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Plugin;
use Vitrin\StockAlerts\Alert;
use Vitrin\StockAlerts\AlertJobs;
use Vitrin\StockAlerts\SignUp;
use Vitrin\StockAlerts\StockAlertsSubject;

require_once __DIR__ . '/StockAlertTestCase.php';

final class StockAlertSignUpTest extends StockAlertTestCase {
	private function form( $id, $attributes = [] ) {
		return $this->block( 'stock-alert', [ 'productId' => $id ] + $attributes );
	}

	public function test_the_form_shows_only_for_what_is_sold_out_and_public() {
		$this->assertStringContainsString( 'Notify me', $this->form( make_product( self::SOLD_OUT ) ) );

		wp_set_current_user( 1 );
		foreach ( [
			self::IN_STOCK,
			[ 'stock_status' => 'onbackorder' ],
			[ 'status' => 'draft' ],
			[ 'status' => 'private' ],
			[ 'post_password' => 'word' ],
			[ 'catalog_visibility' => 'hidden' ],
		] as $props ) {
			$id = make_product( $props + self::SOLD_OUT );
			$this->assertSame( '', $this->form( $id ), wp_json_encode( $props ) );
			$this->assertTrue( $this->sign_up( $id )->is_error(), wp_json_encode( $props ) );
		}
		$this->assertSame( '', $this->form( make_variable( [ [], [] ] ) ) );
		$this->assertSame( [], $this->states() );
	}

	public function test_it_lists_the_sold_out_options_also_in_a_shop_that_hides_them() {
		update_option( 'woocommerce_hide_out_of_stock_items', 'yes' );
		$id = make_variable( [ [], self::SOLD_OUT, self::SOLD_OUT + [ 'status' => 'private' ] ] );

		$this->assertSame( [ 'Choose an option', 'V1' ], $this->texts( $this->form( $id ), '//option' ) );
		$answers = array_map(
			fn( $size ) => $this->sign_up( $id, choice: [ 'attribute_size' => $size ] )->get_data()['code'] ?? 'taken',
			[ 'V0', 'V1', 'V2', '', 'V9' ]
		);
		$this->assertSame( [ 'vitrin_in_stock', 'taken', ...array_fill( 0, 3, 'vitrin_invalid_choice' ) ], $answers );
		$this->assertSame( 'Confirm your alert for Test product, V1', $this->delivered()[0]['subject'] );
	}

	public function test_a_choice_for_a_variation_that_takes_any_size_is_in_the_message() {
		$id = make_variable( [ self::SOLD_OUT + [ 'attributes' => [ 'size' => '' ] ], self::SOLD_OUT ] );
		$this->sign_up( $id, 'anna@example.com', [ 'attribute_size' => 'V1' ] );
		$this->follow( $this->delivered()[0], 'confirm', [] );
		change_product( $id + 1, self::IN_STOCK );

		[ $mail ] = $this->delivered();
		$this->assertSame( 'Test product, V1 is back', $mail['subject'] );
		$this->assertStringContainsString( '?attribute_size=V1', $mail['message'] );
	}

	public function test_a_product_that_is_wholly_sold_out_needs_no_choice() {
		$id = make_variable( [ self::SOLD_OUT, self::SOLD_OUT ] );
		$this->assertSame( [], $this->texts( $this->form( $id ), '//select[@required]' ) );
		$this->sign_up( $id, 'anna@example.com', [ 'attribute_size' => '' ] );
		$this->follow( $this->delivered()[0], 'confirm', [] );

		change_product( $id + 2, self::IN_STOCK );
		\WC_Post_Data::do_deferred_product_sync();
		$this->assertSame( [ 'anna@example.com' ], $this->recipients() );
	}

	public function test_only_a_post_confirms_or_unsubscribes() {
		$id = make_product( self::SOLD_OUT );
		$this->sign_up( $id );
		[ $mail ] = $this->delivered();

		$this->follow( $mail, 'confirm' );
		$this->follow( $mail, 'stop' );
		$this->assertSame( [ Alert::UNCONFIRMED ], $this->states() );
		change_product( $id, self::IN_STOCK );
		$this->assertSame( [], $this->recipients() );

		// It came back before she confirmed.
		$this->follow( $mail, 'confirm', [] );
		$this->assertSame( [ 'anna@example.com' ], $this->recipients() );
		$this->follow( $mail, 'confirm', [] );
		$this->assertSame( [], $this->recipients() );

		$one_click = [ 'List-Unsubscribe' => 'One-Click' ];
		$this->assertSame( 200, $this->follow( $mail, 'stop', $one_click )[0] );
		$this->assertSame( [], $this->states() );
		$this->assertSame( 200, $this->follow( $mail, 'stop', $one_click )[0] );
		$this->assertSame( 404, $this->follow( $mail, 'confirm', [] )[0] );
	}

	public function test_she_stops_one_alert_or_all_and_nobody_elses() {
		foreach ( range( 1, 3 ) as $turn ) {
			$id = make_product( self::SOLD_OUT );
			$this->sign_up( $id );
		}
		$this->sign_up( $id, 'bo@example.com' );
		$mails = $this->delivered();

		$this->follow( $mails[0], 'stop', [ 'button' => 'one' ] );
		$this->assertCount( 2, $this->states() );
		$this->follow( $mails[1], 'stop', [] );
		$this->assertSame( [], $this->states() );
		$this->assertCount( 1, $this->states( 'bo@example.com' ) );
	}

	public function test_the_answer_is_the_same_whatever_is_known_of_the_address() {
		$id      = make_product( self::SOLD_OUT );
		$answers = [ $this->sign_up( $id ), $this->sign_up( $id ) ];
		$mails   = $this->delivered();
		$this->assertCount( 1, $mails );

		$answers[] = $this->sign_up( $id );
		$this->assertSame( [], $this->delivered(), 'A second press sends nothing' );
		$answers[] = days_ago( -0.01, fn() => $this->sign_up( $id ) );
		$this->assertCount( 1, $this->delivered(), 'One who asks again later has lost the first' );

		$this->follow( $mails[0], 'confirm', [] );
		$answers[] = days_ago( -0.02, fn() => $this->sign_up( $id ) );
		$this->assertSame( [ [], [ Alert::WAITING ] ], [ $this->delivered(), $this->states() ] );

		$as_text = fn( $answer ) => $answer->get_status() . wp_json_encode( $answer->get_data() );
		$this->assertCount( 1, array_unique( array_map( $as_text, $answers ) ) );
	}

	public function test_an_address_is_read_as_people_type_and_paste_it() {
		$id = make_product( self::SOLD_OUT );
		foreach ( [
			' Anna@Example.COM ',
			'mailto:anna@example.com',
			'Anna Ås <anna@example.com>',
			"anna@example.com\u{200B}\u{A0}",
			'åsa@example.com',
			'anna@räksmörgås.se',
		] as $typed ) {
			$this->sign_up( $id, $typed );
		}
		$this->assertSame( [ 'anna@example.com', 'anna@xn--rksmrgs-5wao1o.se' ], $this->recipients() );

		$message = fn( $typed ) => $this->sign_up( $id, $typed )->get_data()['message'];
		foreach ( [
			'',
			'anna',
			'anna@example',
			'a..b@example.com',
			'a@example.com, b@example.com',
			"a@example.com\r\nBcc: b@example.com",
			[ 'a@example.com' ],
		] as $typed ) {
			$this->assertStringContainsString( 'name@example.com', $message( $typed ) );
		}
		$this->assertStringContainsString( '254', $message( str_repeat( 'a', 250 ) . '@example.com' ) );
	}

	public function test_one_visitor_gets_twenty_requests_an_hour() {
		$id = make_product( self::SOLD_OUT );
		$as = function ( $remote, $forwarded = '' ) use ( $id ) {
			$_SERVER['REMOTE_ADDR']          = $remote;
			$_SERVER['HTTP_X_FORWARDED_FOR'] = $forwarded;
			return $this->sign_up( $id )->get_status();
		};
		foreach ( range( 1, 20 ) as $turn ) {
			$this->assertSame( 200, $as( '198.51.100.7', "203.0.113.$turn" ) );
		}
		$this->assertSame( 429, $as( '198.51.100.7', '203.0.113.99' ), 'Her own header is not believed' );
		$this->assertSame( 429, $as( '10.0.0.1', '203.0.113.99, 198.51.100.7' ), 'The shop’s proxy is' );
		$this->assertSame( 200, $as( '10.0.0.1', '198.51.100.8' ) );
		$this->assertSame( 200, days_ago( -0.05, fn() => $as( '198.51.100.7' ) ) );
	}

	public function test_an_inbox_gets_five_confirmations_a_day_until_it_answers_one() {
		foreach ( range( 1, 7 ) as $turn ) {
			$email = $turn % 2 ? 'anna@example.com' : "an.na+$turn@example.com";
			$this->assertSame( 200, $this->sign_up( make_product( self::SOLD_OUT ), $email )->get_status() );
		}
		$mails = $this->delivered();
		$this->assertCount( 5, $mails );
		$this->assertSame( [], $this->delivered( 61 ) );

		$this->follow( $mails[0], 'confirm', [] );
		$this->assertSame( [ 'anna@example.com' ], $this->recipients() );
		$this->assertSame( [ 'an.na+6@example.com' ], $this->recipients( 122 ) );
	}

	public function test_no_request_is_taken_without_the_blocks_form_or_when_alerts_are_off() {
		$id   = make_product( self::SOLD_OUT );
		$bare = [
			'product_id' => $id,
			'email'      => 'anna@example.com',
		];
		$this->assertSame( 404, $this->rest( 'POST', '/vitrin/v1/stock-alerts', $bare )->get_status() );

		update_option( 'vitrin_settings', [ 'stock_alerts' => false ] );
		$this->assertSame( [ '', 404 ], [ $this->form( $id ), $this->sign_up( $id )->get_status() ] );
	}

	public function test_a_refused_form_comes_back_with_what_she_typed() {
		$id     = make_variable( [ [], self::SOLD_OUT ] );
		$fields = [
			'product_id' => $id,
			'signature'  => $this->texts( $this->form( $id ), '//*[@name="signature"]/@value' )[0],
			'choice'     => [ 'attribute_size' => 'V1' ],
			'email'      => '"><b>anna@example',
		];

		[ $status, $html ] = Plugin::subject( StockAlertsSubject::class )->page->answer( 'new', $fields );
		$this->assertSame( 400, $status );
		$this->assertSame(
			[ 'V1', $fields['email'], 'Enter one e-mail address, such as name@example.com.' ],
			$this->texts( $html, '//details[@open]//option[@selected] | //*[@name="email"]/@value | //*[@role="status"]' )
		);
	}

	public function test_the_page_answers_odd_input_without_a_fault_or_markup() {
		$id   = make_variable( [ [], self::SOLD_OUT ] );
		$page = Plugin::subject( StockAlertsSubject::class )->page;
		$fair = [
			'product_id' => $id,
			'signature'  => SignUp::signature( $id ),
			'choice'     => [ 'attribute_size' => 'V1' ],
			'email'      => 'anna@example',
		];
		foreach ( wp_json_file_decode( __DIR__ . '/../fixtures/odd-values.json', [ 'associative' => true ] ) as $odd ) {
			$answers = [];
			foreach ( array_keys( $fair ) as $name ) {
				$answers[] = $page->answer( 'new', [ $name => $odd ] + $fair );
			}
			foreach ( is_string( $odd ) ? [ $odd, "confirm-$odd", "stop-$odd" ] : [] as $link ) {
				$answers[] = $page->answer( $link, null );
			}
			foreach ( $answers as [ $status, $html ] ) {
				$this->assertContains( $status, [ 400, 404 ], wp_json_encode( $odd ) );
				$this->assertSame( [], $this->texts( $html, '//fuzz | //*[@onfuzz]' ) );
			}
		}
	}

	public function test_alerts_expire() {
		$left                        = function ( $days ) {
			days_ago( -$days, fn() => do_action( AlertJobs::HOURLY ) );
			return [ ...$this->states(), ...$this->states( 'shopper0@example.com' ) ];
		};
		[ $wanted, $back, $deleted ] = array_map( 'make_product', [ self::SOLD_OUT, self::IN_STOCK, self::SOLD_OUT ] );
		array_map( 'make_alerts', [ $wanted, $back, $deleted ] );
		$this->sign_up( $wanted );
		$this->delivered();
		wp_delete_post( $deleted, true );

		$this->assertSame( [ Alert::UNCONFIRMED, Alert::WAITING, Alert::SENT ], $left( 6 ) );
		$this->assertSame( [ Alert::WAITING, Alert::SENT ], $left( 8 ) );
		$this->assertSame( [ Alert::WAITING ], $left( 31 ) );
		$this->assertSame( [], $left( 366 ) );
	}

	public function test_wordpress_exports_and_erases_a_guests_alerts() {
		$id = make_product( self::SOLD_OUT );
		make_alerts( $id, 2 );
		$tool = fn( $kind ) => apply_filters( "wp_privacy_personal_data_$kind", [] )['vitrin-stock-alerts'];
		$run  = fn( $kind ) => $tool( $kind )['callback']( 'Shopper0@Example.com', 1 );

		$exported = $run( 'exporters' )['data'];
		$this->assertCount( 1, $exported );
		$this->assertSame(
			[ 'shopper0@example.com', 'Test product', 'Waiting' ],
			array_slice( array_column( $exported[0]['data'], 'value' ), 0, 3 )
		);
		$this->assertTrue( $run( 'erasers' )['items_removed'] );
		$this->assertFalse( $run( 'erasers' )['items_removed'] );

		change_product( $id, self::IN_STOCK );
		$this->assertSame( [ 'shopper1@example.com' ], $this->recipients() );
	}
}
