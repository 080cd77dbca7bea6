<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Plugin;
use Vitrin\Pricing\PricingSubject;

/** What is said about a sale. The demo adds 25% VAT, so 80 is shown as 100,00 kr. */
final class LowestPriceTest extends ShopTestCase {
	protected function setUp(): void {
		parent::setUp();
		update_option(
			'vitrin_settings',
			[
				'sale_badge'     => 'percent',
				'new_badge_days' => 0,
			]
		);
	}

	/** The badge, the struck price and the lowest price on a card. */
	private function claims( $id ) {
		$html = $this->card( $id, [ 'showLowestPrice' => true ] );
		return array_map(
			fn( $path ) => implode( '', $this->texts( $html, $path ) ),
			[ '.vitrin-badge', '//del', '.vitrin-card__lowest' ]
		);
	}

	/** 100, then 80 for a week, 120 for a day, then on sale. */
	private function yo_yo( $sale, $days_on = 0 ) {
		return make_with_past(
			[
				$days_on + 60 => [ 'regular_price' => '100' ],
				$days_on + 8  => [ 'regular_price' => '80' ],
				$days_on + 1  => [ 'regular_price' => '120' ],
				$days_on      => [ 'sale_price' => $sale ],
			]
		);
	}

	public function test_a_sale_above_the_lowest_price_is_no_reduction() {
		$id = $this->yo_yo( '90' );

		$this->assertSame( [ '', '', 'Lowest price in the 30 days before the sale: 100,00 kr' ], $this->claims( $id ) );
		$this->assertSame( [ '112,50 kr' ], $this->texts( $this->card( $id ), '.vitrin-card__price' ) );
		foreach ( [ 'add-to-cart', 'sticky-product-bar' ] as $block ) {
			$this->assertSame(
				[ '112,50 kr' ],
				$this->texts( $this->block( $block, [ 'productId' => $id ] ), '//*[@data-shows="price"]' ),
				$block
			);
		}
	}

	public function test_a_sale_below_it_counts_from_it_and_still_does_40_days_on() {
		foreach ( [ 0, 40 ] as $days_on ) {
			$this->assertSame(
				[ '−25%', '100,00 kr', 'Lowest price in the 30 days before the sale: 100,00 kr' ],
				$this->claims( $this->yo_yo( '60', $days_on ) )
			);
		}
	}

	public function test_without_the_rule_a_sale_counts_from_the_regular_price() {
		$id = $this->yo_yo( '90' );
		update_option( 'woocommerce_default_country', 'US:CA' );
		update_option( 'woocommerce_calc_taxes', 'no' );

		$this->assertSame(
			[ '−25%', '120,00 kr', 'Lowest price in the 30 days before the sale: 80,00 kr' ],
			$this->claims( $id )
		);
	}

	public function test_a_price_counts_for_exactly_30_days_after_it_ended() {
		foreach ( [
			29 => '62,50 kr',
			31 => '125,00 kr',
		] as $days => $lowest ) {
			$id = make_with_past(
				[
					90    => [ 'regular_price' => '50' ],
					$days => [ 'regular_price' => '100' ],
					0     => [ 'sale_price' => '40' ],
				]
			);
			$this->assertSame( $lowest, $this->claims( $id )[1] );
		}
	}

	public function test_raising_only_the_regular_price_makes_no_reduction() {
		$id = make_with_past(
			[
				90 => [ 'regular_price' => '200' ],
				60 => [ 'regular_price' => '80' ],
				0  => [
					'regular_price' => '200',
					'sale_price'    => '80',
				],
			]
		);
		$this->assertSame( [ '', '', 'Lowest price in the 30 days before the sale: 100,00 kr' ], $this->claims( $id ) );
	}

	public function test_a_deeper_cut_counts_from_the_first_in_sweden_and_else_from_the_one_before() {
		$id = make_with_past(
			[
				90 => [ 'regular_price' => '100' ],
				9  => [ 'sale_price' => '80' ],
				0  => [ 'sale_price' => '60' ],
			]
		);
		$this->assertSame( [ '−40%', '125,00 kr' ], array_slice( $this->claims( $id ), 0, 2 ) );

		update_option( 'vitrin_settings', [ 'stepwise_sales' => false ] + get_option( 'vitrin_settings' ) );
		$this->assertSame( [ '−25%', '100,00 kr' ], array_slice( $this->claims( $id ), 0, 2 ) );
	}

	public function test_a_new_product_does_not_speak_of_30_days() {
		$id = make_with_past(
			[
				5 => [ 'regular_price' => '100' ],
				0 => [ 'sale_price' => '50' ],
			]
		);
		$this->assertSame( [ '−50%', '125,00 kr', 'Lowest price before the sale: 125,00 kr' ], $this->claims( $id ) );
	}

	public function test_nothing_is_claimed_of_a_price_that_no_shopper_could_pay() {
		$born_on_sale = make_product( [ 'sale_price' => '40' ] );
		$was_a_draft  = make_with_past(
			[
				90 => [ 'status' => 'draft' ],
				1  => [ 'sale_price' => '40' ],
				0  => [ 'status' => 'publish' ],
			]
		);
		foreach ( [ $born_on_sale, $was_a_draft ] as $id ) {
			$this->assertSame( [ '', '', '' ], $this->claims( $id ) );
			$this->assertSame( '', $this->block( 'lowest-price', [ 'productId' => $id ] ) );
		}
	}

	public function test_unpublishing_for_a_day_does_not_restart_a_sale() {
		$id = $this->yo_yo( '60', 10 );
		days_ago( 5, fn() => change_product( $id, [ 'status' => 'draft' ] ) );
		days_ago( 4, fn() => change_product( $id, [ 'status' => 'publish' ] ) );

		$this->assertSame( '−25%', $this->claims( $id )[0] );
	}

	public function test_it_follows_the_tax_display_and_a_currency_plugin() {
		$id = $this->yo_yo( '60' );
		update_option( 'woocommerce_tax_display_shop', 'excl' );
		$this->assertSame( '80,00 kr', $this->claims( $id )[1] );

		foreach ( [ 'price', 'regular_price', 'sale_price' ] as $name ) {
			add_filter( "woocommerce_product_get_$name", fn( $price ) => (float) $price / 10 );
		}
		$this->assertSame( [ '−25%', '8,00 kr' ], array_slice( $this->claims( $id ), 0, 2 ) );
	}

	public function test_each_variation_has_its_own() {
		$id = days_ago( 60, fn() => make_variable( [ [ 'regular_price' => '100' ], [ 'regular_price' => '100' ] ] ) );

		[ $first, $second ] = wc_get_product( $id )->get_children();
		days_ago( 10, fn() => change_product( $second, [ 'regular_price' => '40' ] ) );
		days_ago( 5, fn() => change_product( $second, [ 'regular_price' => '100' ] ) );
		change_product( $first, [ 'sale_price' => '50' ] );
		change_product( $second, [ 'sale_price' => '50' ] );

		$this->assertSame(
			[ 'Sale', '', 'Lowest price in the 30 days before the sale: 50,00 kr – 125,00 kr' ],
			$this->claims( $id )
		);
		$struck = fn( $variation ) => $this->texts(
			$this->rest( 'GET', "/vitrin/v1/products/$id/variations/$variation" )->get_data()['vitrin']['price'],
			'//del'
		);
		$this->assertSame( [ [ '125,00 kr' ], [] ], [ $struck( $first ), $struck( $second ) ] );
	}

	public function test_variations_that_are_alike_share_a_struck_price() {
		$id = days_ago( 60, fn() => make_variable( [ [ 'regular_price' => '80' ], [ 'regular_price' => '80' ] ] ) );
		foreach ( wc_get_product( $id )->get_children() as $variation ) {
			days_ago( 1, fn() => change_product( $variation, [ 'regular_price' => '120' ] ) );
			change_product( $variation, [ 'sale_price' => '60' ] );
		}
		$this->assertSame( [ '−25%', '100,00 kr' ], array_slice( $this->claims( $id ), 0, 2 ) );
	}

	private function variable_on_sale() {
		$id = days_ago( 60, fn() => make_variable( [ [], [] ] ) );
		foreach ( wc_get_product( $id )->get_children() as $variation ) {
			change_product( $variation, [ 'sale_price' => '60' ] );
		}
		add_filter( 'woocommerce_get_variation_prices_hash', fn( $hash ) => [ ...$hash, 'filtered' ] );
		return $id;
	}

	/** WooPayments converts the finished list of prices, and not each as it is read. */
	public function test_a_variable_product_keeps_its_sale_in_another_currency() {
		$id      = $this->variable_on_sale();
		$convert = fn( $price ) => (string) ( $price / 10 );
		add_filter(
			'woocommerce_variation_prices',
			fn( $lists ) => array_map( fn( $list ) => array_map( $convert, $list ), $lists )
		);

		$this->assertSame(
			[ '−25%', '10,00 kr', 'Lowest price in the 30 days before the sale: 10,00 kr' ],
			$this->claims( $id )
		);
	}

	public function test_a_roles_discount_is_not_taken_for_an_exchange_rate() {
		$id = $this->variable_on_sale();
		foreach ( [ 'price', 'sale_price' ] as $name ) {
			add_filter( "woocommerce_variation_prices_$name", fn( $price ) => $price * 0.8 );
		}
		$this->assertSame(
			[ '−40%', '100,00 kr', 'Lowest price in the 30 days before the sale: 100,00 kr' ],
			$this->claims( $id )
		);
	}

	public function test_a_grid_reads_the_history_once_and_only_for_a_sale() {
		$ids   = [ $this->yo_yo( '60' ), $this->yo_yo( '90' ), id_of( 'woo-hoodie' ) ];
		$plain = make_product();
		$seen  = 0;
		// The catalogue reads the history too, as it takes in the new products.
		Plugin::subject( \Vitrin\Indexing\IndexingSubject::class )->changes->flush();
		Plugin::subject( PricingSubject::class )->history->unload();
		add_filter(
			'query',
			function ( $sql ) use ( &$seen ) {
				$seen += (int) str_contains( $sql, 'vitrin_prices' );
				return $sql;
			}
		);

		$this->card( $plain, [ 'showLowestPrice' => true ] );
		$this->assertSame( 0, $seen );
		$this->card( 0, [ 'productIds' => $ids ] );
		$this->assertSame( 1, $seen );

		// The start-up check of the recording reads an option that WordPress has loaded anyway.
		wp_cache_flush();
		wp_load_alloptions();
		$queries = get_num_queries();
		( new \Vitrin\Pricing\PriceHistorySweep( Plugin::subject( PricingSubject::class )->history ) )->start();
		$this->assertSame( $queries, get_num_queries() );
	}
}
