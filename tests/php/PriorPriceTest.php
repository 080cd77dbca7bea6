<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Pricing\PriceHistory;
use Vitrin\Pricing\PriceHistorySweep;

/** Which prices a sale is compared with, when they are set the way owners really set them. */
final class PriorPriceTest extends PriceTestCase {
	private const SECOND = 1 / DAY_IN_SECONDS;

	private function at_100( $days = 90, $props = [] ) {
		return days_ago( $days, fn() => make_product( $props + [ 'regular_price' => '100' ] ) );
	}

	private function on_sale( $id, $prices_by_day ) {
		foreach ( $prices_by_day as $days => $price ) {
			$this->changed( $days, $id, [ 'sale_price' => $price ] );
		}
		return $id;
	}

	private function steps( $days, $prices ) {
		return $this->on_sale( $this->at_100( 200 ), array_combine( $days, $prices ) );
	}

	public function test_a_stepwise_sale_counts_from_its_first_cut_by_default_only_in_sweden() {
		$id = $this->steps( [ 10, 0 ], [ '80', '60' ] );
		$this->assertSame( 100.0, $this->prior( $id ) );

		update_option( 'woocommerce_default_country', 'DE' );
		$this->assertSame( 80.0, $this->prior( $id ) );

		$this->set( 'stepwise_sales', true );
		$this->assertSame( 100.0, $this->prior( $id ) );
	}

	public function test_a_pause_a_rise_or_30_days_end_a_stepwise_sale() {
		$this->assertSame(
			[ 100.0, 80.0, 70.0, 80.0, 90.0, 100.0 ],
			array_map(
				$this->prior( ... ),
				[
					$this->steps( [ 20, 10, 0 ], [ '90', '80', '60' ] ),
					$this->steps( [ 20, 10, 0 ], [ '80', '', '60' ] ),
					$this->steps( [ 20, 10, 0 ], [ '70', '80', '60' ] ),
					$this->steps( [ 31, 0 ], [ '80', '60' ] ),
					$this->steps( [ 40, 20, 0 ], [ '90', '80', '60' ] ),
					$this->steps( [ 70, 60 ], [ '80', '60' ] ),
				]
			)
		);
	}

	/** The product screen publishes the post first, and saves its prices afterwards. */
	public function test_a_draft_that_is_published_with_a_sale_price_claims_nothing() {
		$id = $this->at_100( 90, [ 'status' => 'draft' ] );
		days_ago( 2 * self::SECOND, fn() => wp_publish_post( $id ) );
		change_product( $id, [ 'sale_price' => '80' ] );

		$this->assertNull( $this->prior( $id ) );
	}

	public function test_a_sale_price_that_was_saved_a_moment_before_its_dates_leaves_no_trace() {
		$this->set( 'stepwise_sales', false );
		$simple    = $this->at_100();
		$parent    = days_ago( 90, fn() => make_variable( [ [ 'regular_price' => '100' ] ] ) );
		$next_week = time() + WEEK_IN_SECONDS;
		foreach ( [ $simple, ...wc_get_product( $parent )->get_children() ] as $id ) {
			$this->changed( 5 * self::SECOND, $id, [ 'sale_price' => '80' ] );
			change_product( $id, [ 'date_on_sale_from' => $next_week ] );

			$owner = $id === $simple ? $id : $parent;
			$this->assertSame( 100.0, $this->pricing->reductions->of_sale( $owner, $id, 80, 100, $next_week )->prior );
		}
	}

	public function test_the_steps_of_an_import_are_no_history() {
		wp_set_current_user( 1 );
		$this->at_100( 90, [ 'sku' => 'old' ] );
		$this->import_csv( "sku,name,regular_price\nnew,New,100\n" );
		$this->import_csv( "sku,regular_price\nold,10\nnew,100\n", true );
		$this->import_csv( "sku,regular_price,sale_price\nold,100,80\nnew,100,80\n", true );

		$this->assertSame( [ 100.0, null ], [ $this->prior( id_of( 'old' ) ), $this->prior( id_of( 'new' ) ) ] );
	}

	public function test_a_short_price_counts_if_it_was_ordered_at_or_stood_for_five_minutes() {
		$priors = [];
		foreach ( [ [ 240, false ], [ 240, true ], [ 310, false ] ] as [ $seconds, $is_ordered ] ) {
			$id = $this->at_100();
			$this->changed( 1, $id, [ 'regular_price' => '70' ] );
			if ( $is_ordered ) {
				days_ago( 1, fn() => wc_create_order()->add_product( wc_get_product( $id ) ) );
			}
			$this->changed( 1 - $seconds * self::SECOND, $id, [ 'regular_price' => '100' ] );
			$priors[] = $this->prior( $this->on_sale( $id, [ '50' ] ) );
		}
		$this->assertSame( [ 100.0, 70.0, 70.0 ], $priors );
	}

	public function test_a_price_that_changes_every_minute_has_a_history() {
		$id = $this->at_100();
		foreach ( [ 90, 80, 70, 80, 90, 95, 100 ] as $minute => $price ) {
			$this->changed( 1 - $minute * 60 * self::SECOND, $id, [ 'regular_price' => $price ] );
		}
		$this->assertSame( 70.0, $this->prior( $this->on_sale( $id, [ '50' ] ) ) );
	}

	public function test_prices_of_a_shop_that_was_coming_soon_are_no_history() {
		days_ago( 100, fn() => update_option( 'woocommerce_coming_soon', 'yes' ) );
		[ $at_once, $later ] = [ $this->on_sale( $this->at_100(), [ 11 => '80' ] ), $this->at_100() ];
		days_ago( 10, fn() => update_option( 'woocommerce_coming_soon', 'no' ) );

		$this->assertNull( $this->prior( $at_once ) );
		$this->assertSame( 100.0, $this->prior( $this->on_sale( $later, [ '80' ] ) ) );
	}

	public function test_a_variations_scheduled_sale_counts_from_its_first_second_to_its_last() {
		$parent    = days_ago( 90, fn() => make_variable( [ [ 'regular_price' => '100' ] ] ) );
		[ $id ]    = wc_get_product( $parent )->get_children();
		$scheduled = fn( $price, $from, $to ) => [
			'sale_price'        => $price,
			'date_on_sale_from' => time() - $from,
			'date_on_sale_to'   => time() - $to,
		];
		$this->changed( 25, $id, $scheduled( '70', 20 * DAY_IN_SECONDS, 19 * DAY_IN_SECONDS ) );
		$this->changed( 5, $id, $scheduled( '60', 1, -DAY_IN_SECONDS ) );
		// WooCommerce's job has run for neither.
		$GLOBALS['wpdb']->query(
			$GLOBALS['wpdb']->prepare( "UPDATE {$GLOBALS['wpdb']->postmeta} SET meta_value = '100' WHERE post_id = %d AND meta_key = '_price'", $id )
		);
		clean_post_cache( $id );

		$this->assertSame( 70.0, $this->prior( $id ) );
		$this->assertSame( 70.0, $this->pricing->reductions->of( wc_get_product( $parent ) )[ $id ]->prior );
	}

	public function test_variations_from_the_csv_importer_and_the_rest_api_have_a_history() {
		wp_set_current_user( 1 );
		$head = "id,type,sku,name,parent_id,regular_price,attributes:name1,attributes:value1\n";
		$ids  = days_ago(
			10,
			function () use ( $head ) {
				// A variation may come before its product, and an export has the IDs of another shop.
				$this->import_csv( "$head,variable,a,A,,,Size,S\n,variation,a-s,A S,a,100,Size,S\n" );
				$this->import_csv( "$head,variation,b-s,B S,b,100,Size,S\n,variable,b,B,,,Size,S\n" );
				$this->import_csv( $head . "800001,variable,c,C,,,Size,S\n800002,variation,c-s,C S,id:800001,100,Size,S\n" );

				$route = '/wc/v3/products/' . id_of( 'a' ) . '/variations';
				$props = [ 'regular_price' => '100' ];
				return [
					...array_map( 'id_of', [ 'a-s', 'b-s', 'c-s' ] ),
					$this->rest( 'POST', $route, $props )->get_data()['id'],
					$this->rest( 'POST', "$route/batch", [ 'create' => [ $props ] ] )->get_data()['create'][0]['id'],
				];
			}
		);
		foreach ( $ids as $index => $id ) {
			$this->assertSame( 100.0, $this->prior( $this->on_sale( $id, [ '80' ] ) ), "Variation $index" );
		}
	}

	public function test_a_perishable_counts_from_its_regular_price_also_in_a_category_below() {
		$food  = term_id( 'Food', 'product_cat' );
		$props = [ 'category_ids' => [ term_id( 'Milk', 'product_cat', $food ) ] ];
		$milk  = make_product( $props + [ 'sale_price' => '40' ] );
		$packs = make_variable( [ [ 'sale_price' => '40' ] ], $props );
		$other = make_product( [ 'sale_price' => '40' ] );
		$this->assertNull( $this->prior( $milk ) );

		$this->pricing->perishables->choose( [ $food ] );
		$this->assertSame( [ 80.0, null ], [ $this->prior( $milk ), $this->prior( $other ) ] );
		$this->assertTrue( current( $this->pricing->reductions->of( wc_get_product( $packs ) ) )->is_exempt );
	}

	public function test_only_a_change_of_the_rules_is_announced() {
		$count = function ( $change ) {
			$before = did_action( PriceHistory::CHANGED );
			$change();
			return did_action( PriceHistory::CHANGED ) - $before;
		};
		$this->assertSame(
			[ 1, 1, 1, 0, 0 ],
			[
				$count( fn() => $this->set( 'stepwise_sales', false ) ),
				$count( fn() => update_option( 'woocommerce_default_country', 'US:CA' ) ),
				$count( fn() => $this->pricing->perishables->choose( [ term_id( 'Food', 'product_cat' ) ] ) ),
				$count( fn() => $this->set( 'minicart_auto', false ) ),
				$count( fn() => $this->at_100() ),
			]
		);
	}

	public function test_the_history_of_the_first_release_keeps_every_period() {
		$id   = make_product( array_combine( [ 'regular_price', 'sale_price' ], [ '120', '60' ] ) );
		$site = wp_json_file_decode( dirname( __DIR__ ) . '/fixtures/0.1.0/site.json', [ 'associative' => true ] );
		$rows = array_map(
			fn( $row ) => [
				'product_id' => $id,
				'parent_id'  => $id,
				'since'      => $row['since'] ? $row['since'] - $site['time'] + time() : 0,
				'state'      => (int) $row['state'],
				'price'      => (float) $row['price'],
			],
			wp_list_filter( $site['rows']['vitrin_prices'], [ 'product_id' => '900010' ] )
		);
		$this->history->forget( $id );
		$this->history->table->insert( $rows );
		update_option( PriceHistorySweep::OPTION, $site['options'][ PriceHistorySweep::OPTION ] );
		( new PriceHistorySweep( $this->history ) )->start();

		foreach ( [ 'since', 'state', 'price' ] as $column ) {
			$this->assertSame(
				array_column( $rows, $column ),
				array_column( $this->timeline( $id )->periods, $column )
			);
		}
		$this->assertSame( [ 5, 80.0 ], [ count( $rows ), $this->prior( $id ) ] );
	}
}
