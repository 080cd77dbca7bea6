<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\PageCaches\PageCachesSubject;
use Vitrin\Plugin;
use WC_Product_External;
use WC_Product_Grouped;

/** What is promised for which product. It is Thursday 4 March 2027, at ten in Stockholm. */
final class DeliveryEstimateTest extends ShopTestCase {
	private const SHORT = [
		'manage_stock'   => true,
		'stock_quantity' => 2,
		'backorders'     => 'notify',
	];

	private $now = '2027-03-04 10:00 +01:00';

	protected function setUp(): void {
		parent::setUp();
		update_option( 'timezone_string', 'Europe/Stockholm' );
		update_option( 'time_format', 'H:i' );
		update_option( 'vitrin_settings', [] );
		add_filter( 'vitrin_now', fn() => strtotime( $this->now ) );
		$this->save(
			[
				'delivery_transit'   => '2-4',
				'delivery_handling'  => '1',
				'delivery_cutoff'    => '14:00',
				'delivery_backorder' => '10',
			]
		);
	}

	/** Gives the refusal, if there is one. */
	private function save( $settings ) {
		wp_set_current_user( 1 );
		$answer = $this->rest( 'PUT', '/vitrin/v1/settings', $settings )->get_data();
		wp_set_current_user( 0 );
		return $answer['message'] ?? '';
	}

	private function asked( $id, $query = [] ) {
		return $this->rest( 'GET', "/vitrin/v1/products/$id/delivery", null, $query )->get_data();
	}

	/** The working days that are promised, such as "3–5". */
	private function days( $id, $query = [] ) {
		$line = $this->asked( $id, $query )['days'][0] ?? null;
		return preg_match( '/[\d–]+(?= working)/u', (string) $line, $found ) ? $found[0] : $line;
	}

	private function shipping_class( $name, $fields ) {
		$id = term_id( $name, 'product_shipping_class' );
		do_action( 'woocommerce_shipping_classes_save_class', $id, $fields ); // phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals
		return $id;
	}

	public function test_gives_dates_until_the_cut_off_and_prints_only_working_days() {
		$id   = make_product();
		$html = $this->block( 'delivery-estimate', [ 'productId' => $id ] );
		$this->assertSame(
			[ 'Estimated delivery in 3–5 working days', 'If you order by 14:00 CET on a working day' ],
			$this->texts( $html, '//span' )
		);
		$this->assertSame(
			[ 'Estimated delivery Tue, Mar 9 – Thu, Mar 11', 'If you order by 14:00 CET on Thu, Mar 4' ],
			$this->asked( $id )['dates']
		);

		$this->now = '2027-03-04 13:59:59 +01:00';
		$this->assertSame( $html, $this->block( 'delivery-estimate', [ 'productId' => $id ] ) );

		$this->save( [ 'delivery_closed_dates' => "29 March 2027\n26 Mar" ] );
		$this->now = '2027-03-25 14:00 +01:00';
		$this->assertSame(
			[ 'Estimated delivery Fri, Apr 2 – Tue, Apr 6', 'If you order by 14:00 CEST on Tue, Mar 30' ],
			$this->asked( $id )['dates']
		);
		$this->assertSame( strtotime( '2027-03-30 14:00 +02:00' ), $this->asked( $id )['until'] );
	}

	public function test_promises_nothing_until_it_is_set_up_and_then_costs_no_query() {
		$id = make_product();
		$this->save( [ 'delivery_transit' => '' ] );
		$this->block( 'delivery-estimate' );
		$queries = get_num_queries();

		$this->assertSame( '', $this->block( 'delivery-estimate', [ 'productId' => $id ] ) );
		$this->assertSame( $queries, get_num_queries() );
		$this->assertNull( $this->days( $id ) );
	}

	public function test_promises_nothing_for_what_is_not_shipped_or_cannot_be_bought() {
		$ids = [
			make_product( [ 'virtual' => true ] ),
			make_product( [ 'product_url' => 'https://example.com/' ], WC_Product_External::class ),
			make_product( [ 'stock_status' => 'outofstock' ] ),
			make_product( [ 'regular_price' => '' ] ),
			make_variable( [ [ 'virtual' => true ], [ 'stock_status' => 'outofstock' ], [ 'regular_price' => '' ] ] ),
			make_product( [ 'children' => [ make_product( [ 'virtual' => true ] ) ] ], WC_Product_Grouped::class ),
			...make_secrets(),
		];
		foreach ( $ids as $at => $id ) {
			$this->assertSame( '', $this->block( 'delivery-estimate', [ 'productId' => $id ] ), "Product $at" );
			$this->assertNull( $this->days( $id ), "Product $at" );
		}
	}

	public function test_follows_the_shipping_class_of_the_product_and_of_a_variation() {
		$bulky  = $this->shipping_class( 'Bulky', [ 'vitrin_transit_days' => '5 to 9' ] );
		$ready  = $this->shipping_class( 'Ready', [ 'vitrin_handling_days' => '0' ] );
		$broken = $this->shipping_class( 'Broken', [ 'vitrin_transit_days' => '2 weeks' ] );
		$mixed  = make_variable(
			[ [], [ 'shipping_class_id' => $ready ], [ 'virtual' => true ] ],
			[ 'shipping_class_id' => $bulky ]
		);
		$each   = fn( $variation ) => $this->days( $mixed, compact( 'variation' ) );

		$this->assertSame( '6–10', $this->days( make_product( [ 'shipping_class_id' => $bulky ] ) ) );
		$this->assertNull( $this->days( make_product( [ 'shipping_class_id' => $broken ] ) ) );
		$this->assertSame(
			'2–4',
			$this->days( make_variable( array_fill( 0, 2, [ 'shipping_class_id' => $ready ] ) ) )
		);
		$this->assertSame( 'Make your choice to see when it arrives', $this->days( $mixed ) );
		$this->assertSame( [ '6–10', '2–4', null ], array_map( $each, wc_get_product( $mixed )->get_children() ) );
		$this->assertSame(
			'vitrin_not_found',
			$this->asked( $mixed, [ 'variation' => id_of( 'woo-hoodie-red' ) ] )['code']
		);
	}

	public function test_reads_the_variations_once_and_again_after_each_kind_of_change() {
		$bulky     = $this->shipping_class( 'Bulky', [ 'vitrin_transit_days' => '5 to 9' ] );
		$id        = make_variable( [ [] ] );
		$variation = wc_get_product( $id )->get_children()[0];
		$reads     = 0;
		add_filter(
			'query',
			function ( $sql ) use ( &$reads ) {
				$reads += (int) str_contains( $sql, 'AS has_own_stock' );
				return $sql;
			}
		);

		$this->assertSame( [ '3–5', '3–5', 1 ], [ $this->days( $id ), $this->days( $id ), $reads ] );
		wp_set_object_terms( $variation, $bulky, 'product_shipping_class' );
		$this->assertSame( '6–10', $this->days( $id ) );
		wp_delete_term( $bulky, 'product_shipping_class' );
		$this->assertSame( '3–5', $this->days( $id ) );
		update_post_meta( $variation, '_stock_status', 'onbackorder' );
		$this->assertSame( '13–15', $this->days( $id ) );
		set_transient( "vitrin_shipping_$id", [ [ 'stock' => [] ] ] );
		$this->assertSame( '13–15', $this->days( $id ) );
		update_post_meta( $variation, '_virtual', 'yes' );
		$this->assertNull( $this->days( $id ) );
	}

	public function test_a_backorder_takes_longer_also_when_more_is_wanted_than_there_is() {
		$id       = make_product( self::SHORT );
		$variable = make_variable( [ [], [] ], self::SHORT );
		$choice   = [ 'variation' => wc_get_product( $variable )->get_children()[0] ];

		$this->assertSame( '13–15', $this->days( make_product( [ 'stock_status' => 'onbackorder' ] ) ) );
		$this->assertSame( '13–15', $this->days( make_product( [ 'stock_quantity' => 0 ] + self::SHORT ) ) );
		foreach ( [ [ $id, [] ], [ $variable, [] ], [ $variable, $choice ] ] as [ $product, $query ] ) {
			$this->assertTrue( $this->asked( $product, $query )['followsQuantity'] );
			$this->assertSame( '3–5', $this->days( $product, $query + [ 'quantity' => '2' ] ) );
			$this->assertSame( '13–15', $this->days( $product, $query + [ 'quantity' => '2.5' ] ) );
		}

		$this->save( [ 'delivery_backorder' => '' ] );
		$this->assertNull( $this->days( $id, [ 'quantity' => '3' ] ) );
	}

	public function test_a_group_waits_for_the_slowest_of_the_chosen() {
		[ $quick, $short ] = [ make_product(), make_product( self::SHORT ) ];

		$group = make_product( [ 'children' => [ $quick, $short ] ], WC_Product_Grouped::class );
		$this->assertSame( '3–5', $this->days( $group ) );
		$this->assertSame( '13–15', $this->days( $group, [ 'quantity' => array_fill_keys( [ $quick, $short ], 3 ) ] ) );

		wc_update_product_stock( $short, 0 );
		$this->assertSame( 'Make your choice to see when it arrives', $this->days( $group ) );
		$this->assertSame( '3–5', $this->days( $group, [ 'quantity' => [ $quick => 1 ] ] ) );
	}

	public function test_a_cut_off_is_typed_in_many_ways_and_a_bad_setting_is_refused_with_its_cause() {
		$id = make_product();
		foreach ( [ '14', '2 PM', 'kl. 14.00', '1400', '14h', '14h00', '14 Uhr' ] as $typed ) {
			$this->assertSame( '', $this->save( [ 'delivery_cutoff' => $typed ] ) );
			$this->assertSame( strtotime( '2027-03-04 14:00 +01:00' ), $this->asked( $id )['until'], $typed );
		}
		foreach ( [ '', '00:00', '24:00' ] as $typed ) {
			$this->save( [ 'delivery_cutoff' => $typed ] );
			$this->assertSame( strtotime( '2027-03-05 00:00 +01:00' ), $this->asked( $id )['until'], $typed );
			$this->assertSame( '', $this->asked( $id )['dates'][1] );
		}

		foreach ( [
			[ 'delivery_cutoff', '25:00', '“25:00” is not a time of day' ],
			[ 'delivery_handling', '1 week', '“1 week” is not a number of days' ],
			[ 'delivery_closed_dates', "24 Dec\nMidsummer", 'Line 2 of the closed dates, “Midsummer”' ],
			[ 'delivery_closed_weekdays', [ 'mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun' ], 'must be open' ],
		] as [ $name, $value, $cause ] ) {
			$this->assertStringContainsString( $cause, $this->save( [ $name => $value ] ) );

			// Stored by other means, it stops the promise rather than being passed over.
			$good = get_option( 'vitrin_settings' );
			update_option( 'vitrin_settings', [ $name => $value ] + $good );
			$this->assertNull( $this->days( $id ), $name );
			update_option( 'vitrin_settings', $good );
		}
	}

	public function test_closed_dates_typed_in_the_owners_language_hold_on_a_page_in_another() {
		$id = make_product();

		$GLOBALS['wp_locale']->month['03'] = 'maaliskuu';
		$refusal                           = $this->save( [ 'delivery_closed_dates' => '5 maaliskuu' ] );
		$GLOBALS['wp_locale']->month['03'] = 'March';
		$this->save( [ 'new_badge_days' => 3 ] );

		$this->assertSame( '', $refusal );
		$this->assertSame( 'Estimated delivery Wed, Mar 10 – Fri, Mar 12', $this->asked( $id )['dates'][0] );

		$this->save( [ 'delivery_closed_dates' => '5 March' ] );
		foreach ( [ 'text', [ md5( '5 March' ) => [ [ 'a' ], 5 ] ] ] as $damaged ) {
			update_option( 'vitrin_closed_dates', $damaged );
			$this->assertSame( 'Estimated delivery Wed, Mar 10 – Fri, Mar 12', $this->asked( $id )['dates'][0] );
		}
	}

	public function test_a_card_keeps_to_working_days_and_asks_nothing() {
		$html = do_blocks(
			get_comment_delimited_block_content(
				'vitrin/product-grid',
				[
					'kind'       => 'handpicked',
					'productIds' => [ id_of( 'hard-sweater' ) ],
				],
				'<!-- wp:vitrin/delivery-estimate /-->'
			)
		);
		$this->assertSame(
			[ 'Estimated delivery in 3–5 working days' ],
			$this->texts( $html, '.vitrin-delivery__line' )
		);
		$this->assertSame( [], $this->texts( $html, '.vitrin-delivery/@data-vitrin' ) );
	}

	public function test_a_change_to_a_variation_that_alters_the_estimate_purges_its_page() {
		$id    = make_variable( [ [], [] ] );
		$bulky = term_id( 'Bulky', 'product_shipping_class' );
		$purge = Plugin::subject( PageCachesSubject::class )->purge;
		$purge->send();
		add_action( 'vitrin_purge_pages', fn( $ids ) => $this->assertSame( [ $id ], $ids ) );

		$changes = [ [ 'shipping_class_id' => $bulky ], [ 'shipping_class_id' => 0 ], [ 'virtual' => true ] ];
		foreach ( $changes as $change ) {
			$before = did_action( 'vitrin_purge_pages' );
			change_product( wc_get_product( $id )->get_children()[0], $change );
			$purge->send();
			$this->assertSame( $before + 1, did_action( 'vitrin_purge_pages' ) );
		}
	}
}
