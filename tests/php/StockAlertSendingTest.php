<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Automattic\WooCommerce\Internal\Admin\EmailPreview\EmailPreview;
use RuntimeException;
use Vitrin\Indexing\IndexingSubject;
use Vitrin\Plugin;
use Vitrin\StockAlerts\AlertEmails;
use Vitrin\StockAlerts\AlertJobs;
use Vitrin\StockAlerts\BackInStockEmail;
use Vitrin\StockAlerts\ConfirmationEmail;
use WC_Product_CSV_Importer;

require_once __DIR__ . '/StockAlertTestCase.php';

final class StockAlertSendingTest extends StockAlertTestCase {
	private const NONE_LEFT = [
		'manage_stock'   => true,
		'stock_quantity' => 0,
	];

	private const ONE = [ 'shopper0@example.com' ];

	private $email;

	protected function setUp(): void {
		parent::setUp();
		$this->email = clone AlertEmails::back_in_stock();
	}

	protected function tearDown(): void {
		foreach ( [ 'settings', 'enabled', 'email_type' ] as $property ) {
			AlertEmails::back_in_stock()->$property = $this->email->$property;
		}
		parent::tearDown();
	}

	private function wanted( $count = 1, $props = [] ) {
		$id = make_product( $props + self::NONE_LEFT );
		make_alerts( $id, $count );
		$this->assertSame( [], $this->delivered() );
		return $id;
	}

	/** An order that took the last one. */
	private function order_of( $id ) {
		$order = wc_create_order();
		$order->add_product( wc_get_product( $id ) );
		$order->calculate_totals();
		$order->get_data_store()->set_stock_reduced( $order->get_id(), true );
		$line = current( $order->get_items() );
		$line->update_meta_data( '_reduced_stock', 1 );
		$line->save();
		$order->update_status( 'processing' );
		return $order;
	}

	public function test_one_message_is_sent_however_it_came_back() {
		global $wpdb;

		wp_set_current_user( 1 );
		$ways   = [
			'a save'       => fn( $id ) => change_product( $id, [ 'stock_quantity' => 3 ] ),
			'backorders'   => fn( $id ) => change_product( $id, [ 'backorders' => 'notify' ] ),
			'REST'         => fn( $id ) => $this->rest( 'PUT', "/wc/v3/products/$id", [ 'stock_quantity' => 3 ] ),
			'an import'    => function ( $id ) {
				require_once WC_ABSPATH . 'includes/import/class-wc-product-csv-importer.php';
				$file = get_temp_dir() . uniqid( 'vitrin' ) . '.csv';
				file_put_contents( $file, "id,stock_quantity\n$id,3\n" ); // phpcs:ignore WordPress.WP.AlternativeFunctions
				$options = array_fill_keys( [ 'parse', 'update_existing' ], true );
				( new WC_Product_CSV_Importer( $file, $options ) )->import();
				unlink( $file );
			},
			'cancellation' => fn( $id ) => $this->order_of( $id )->update_status( 'cancelled' ),
			'a refund'     => function ( $id ) {
				$order = $this->order_of( $id );
				wc_restock_refunded_items( $order, [ key( $order->get_items() ) => [ 'qty' => 1 ] ] );
			},
			'meta alone'   => function ( $id ) {
				update_post_meta( $id, '_stock', 3 );
				update_post_meta( $id, '_stock_status', 'instock' );
			},
		];
		$by_sql = function ( $id ) use ( $wpdb ) {
			foreach ( [
				'_stock'        => 3,
				'_stock_status' => 'instock',
			] as $meta_key => $meta_value ) {
				$wpdb->update( $wpdb->postmeta, compact( 'meta_value' ), compact( 'meta_key' ) + [ 'post_id' => $id ] );
			}
			// The job has a request of its own, without the product objects that WooCommerce 11 keeps for this one.
			\WC_Cache_Helper::invalidate_cache_group( 'product_objects' );
		};

		$ways['SQL, within the hour'] = fn( $id ) => [ $by_sql( $id ), do_action( AlertJobs::HOURLY ) ];
		$ways['SQL, at the sweep']    = function ( $id ) use ( $by_sql ) {
			$by_sql( $id );
			$indexer = Plugin::subject( IndexingSubject::class )->indexer;
			$indexer->begin_sweep();
			$indexer->work( 100 );
		};

		foreach ( $ways as $way => $restock ) {
			$id = $this->wanted();
			$restock( $id );
			$this->assertSame( self::ONE, $this->recipients(), $way );

			change_product( $id, self::NONE_LEFT + [ 'backorders' => 'no' ] );
			change_product( $id, [ 'stock_quantity' => 5 ] );
			$this->assertSame( [], $this->recipients( 20 ), $way );
		}
	}

	public function test_a_variation_is_back_by_its_own_stock_or_its_parents() {
		$id = make_variable( [ [], self::NONE_LEFT ], self::NONE_LEFT );
		make_alerts( $id + 1, 1, 'parent.example.com' );
		make_alerts( $id + 2, 1, 'own.example.com' );
		$this->assertSame( 200, $this->sign_up( $id, 'anna@example.com', [ 'attribute_size' => 'V0' ] )->get_status() );
		$this->assertSame( [ 'anna@example.com' ], $this->recipients() );

		wc_update_product_stock( $id, 4 );
		$this->assertSame( [ 'shopper0@parent.example.com' ], $this->recipients() );
		wc_update_product_stock( $id + 2, 4 );
		$this->assertSame( [ 'shopper0@own.example.com' ], $this->recipients() );
	}

	public function test_the_alert_waits_while_the_product_cannot_be_bought() {
		foreach ( [
			'stock_quantity'     => [ 0, 2 ],
			'catalog_visibility' => [ 'hidden', 'visible' ],
			'status'             => [ 'draft', 'publish' ],
			'post_password'      => [ 'word', '' ],
			'regular_price'      => [ '', '80' ],
		] as $prop => [ $bad, $good ] ) {
			$id = $this->wanted();
			change_product( $id, [ 'stock_quantity' => 3 ] );
			change_product( $id, [ $prop => $bad ] );
			// The owner's own visit may be what runs the job.
			wp_set_current_user( 1 );
			$this->assertSame( [], $this->recipients(), $prop );

			change_product( $id, [ $prop => $good ] );
			$this->assertSame( self::ONE, $this->recipients(), $prop );
		}
	}

	public function test_it_waits_for_a_plugin_the_shops_opening_and_the_emails_switch() {
		foreach ( [
			'woocommerce_product_is_in_stock'    => '__return_false',
			'pre_option_woocommerce_coming_soon' => fn() => 'yes',
			'woocommerce_email_enabled_vitrin_back_in_stock' => '__return_false',
		] as $filter => $answer ) {
			change_product( $this->wanted(), [ 'stock_quantity' => 3 ] );
			add_filter( $filter, $answer );
			$this->assertSame( [], $this->recipients(), $filter );
			$this->assertSame( [], $this->recipients( 5 ), $filter );
			$this->assertFalse( as_has_scheduled_action( AlertJobs::SEND ), 'No job repeats' );

			remove_filter( $filter, $answer );
			do_action( AlertJobs::HOURLY );
			$this->assertSame( self::ONE, $this->recipients(), $filter );
		}
	}

	public function test_sending_stops_when_another_request_sells_the_last_one() {
		global $wpdb;

		$id            = $this->wanted( 4 );
		$this->accepts = fn( $mail ) => 'shopper1@example.com' !== $mail['to'] || $wpdb->query(
			$wpdb->prepare( "UPDATE $wpdb->postmeta SET meta_value = 'outofstock' WHERE meta_key = '_stock_status' AND post_id = %d", $id )
		);
		change_product( $id, [ 'stock_quantity' => 1 ] );
		$this->assertSame( [ ...self::ONE, 'shopper1@example.com' ], $this->recipients() );

		wp_cache_flush();
		change_product( $id, [ 'stock_quantity' => 9 ] );
		$this->assertSame( [ 'shopper2@example.com', 'shopper3@example.com' ], $this->recipients() );
	}

	public function test_a_job_that_throws_or_meets_another_sends_each_message_once() {
		$id            = $this->wanted( 6 );
		$turn          = 0;
		$this->accepts = function () use ( &$turn ) {
			match ( ++$turn ) {
				2 => throw new RuntimeException( 'A plugin has failed.' ),
				4 => do_action( AlertJobs::SEND ),
				default => null,
			};
			return true;
		};
		change_product( $id, [ 'stock_quantity' => 1 ] );
		$this->assertSame( self::ONE, $this->recipients() );

		$this->assertEqualsCanonicalizing(
			array_map( fn( $index ) => "shopper$index@example.com", range( 1, 5 ) ),
			$this->recipients( 3 )
		);
		$this->assertSame( [], $this->recipients( 60 ) );
	}

	public function test_another_plugins_message_is_not_taken_for_hers() {
		$id            = $this->wanted();
		$this->accepts = function () {
			do_action( 'wp_mail_succeeded', [ 'to' => [ 'owner@example.com' ] ] );
			return false;
		};
		change_product( $id, [ 'stock_quantity' => 1 ] );
		$this->assertSame( [], $this->recipients() );

		$this->accepts = '__return_true';
		$this->assertSame( self::ONE, $this->recipients( 3 ) );
	}

	public function test_a_refused_address_holds_nobody_up_and_is_given_up_after_a_week() {
		$id            = $this->wanted( 3 );
		$tries         = 0;
		$this->accepts = function ( $mail ) use ( &$tries ) {
			return 'shopper0@example.com' !== $mail['to'] || ! ++$tries;
		};
		change_product( $id, [ 'stock_quantity' => 1 ] );
		$this->assertSame( [ 'shopper1@example.com', 'shopper2@example.com' ], $this->recipients() );
		$this->assertSame( 1, $tries );

		for ( $turn = 1; $turn <= 40; $turn++ ) {
			$this->assertSame( [], $this->recipients( $turn * 361 ) );
		}
		$this->assertSame( [ 36, [] ], [ $tries, $this->states( 'shopper0@example.com' ) ] );
	}

	public function test_each_is_written_to_in_her_own_language() {
		$id = $this->wanted();
		wp_set_current_user( make_user( 'customer' ) );
		update_user_meta( get_current_user_id(), 'locale', 'sv_SE' );
		wp_cache_flush();
		$this->sign_up( $id );
		wp_set_current_user( 0 );
		add_filter( 'gettext_vitrin', fn( $text, $source ) => get_locale() . " $source", 10, 2 );
		$this->follow( $this->delivered()[0], 'confirm', [] );
		make_alerts( $id, 2 );

		change_product( $id, [ 'stock_quantity' => 1 ] );
		$this->assertSame(
			[ 'en_US Test product is back', 'sv_SE Test product is back', 'en_US Test product is back' ],
			array_column( $this->delivered(), 'subject' )
		);
	}

	public function test_the_owners_texts_are_used_and_a_name_stays_text() {
		$name = 'Åsa\'s <img src=x> & "Co"';
		kses_remove_filters();
		$email           = AlertEmails::back_in_stock();
		$email->settings = [
			'subject'            => 'Hurry: {product_name}',
			'additional_content' => 'We love {product_name}.',
		] + $email->settings;
		$this->assertContains( 'Hurry: {product_name}', AlertEmails::owners_texts() );

		foreach ( [ 'html', 'plain' ] as $type ) {
			$email->email_type = $type;
			change_product( $this->wanted( 1, compact( 'name' ) ), [ 'stock_quantity' => 1 ] );
			[ $mail ] = $this->delivered();
			$text     = 'html' === $type ? $this->texts( $mail['message'], '//body' )[0] : $mail['message'];

			$this->assertSame( "Hurry: $name", $mail['subject'] );
			$this->assertStringContainsString( $name, $text );
			$this->assertStringContainsString( 'We love Åsa', $text );
			$this->assertSame( 2, substr_count( $text, '<img src=x> &' ), $text );
		}
	}

	public function test_woocommerce_previews_both_messages() {
		foreach ( [
			ConfirmationEmail::class => 'Confirm your alert for Linen shirt, Medium',
			BackInStockEmail::class  => 'Linen shirt, Medium is back',
		] as $type => $subject ) {
			$preview = wc_get_container()->get( EmailPreview::class );
			$preview->set_email_type( $type );
			$this->assertSame( $subject, $preview->get_subject() );
			$this->assertStringContainsString( 'Unsubscribe', $preview->render() );
		}
	}
}
