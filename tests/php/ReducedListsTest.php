<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Catalog\PlainEngine;
use Vitrin\Catalog\Selection;
use Vitrin\Catalog\TextRanking;
use Vitrin\Context\ShopContext;
use Vitrin\PageCaches\PageCachesSubject;
use Vitrin\Plugin;
use Vitrin\Pricing\PricingSubject;
use Vitrin\Search\SearchSubject;

require_once __DIR__ . '/ClaimsTestCase.php';

/**
 * Under the EU rule, "on sale" in the catalogue means reduced.
 *
 * @group contract
 */
final class ReducedListsTest extends ClaimsTestCase {
	private $category;

	protected function setUp(): void {
		parent::setUp();
		$this->category = term_id( 'Claimed', 'product_cat' );
	}

	private function here() {
		return [ 'category_ids' => [ $this->category ] ];
	}

	private function pricing() {
		return Plugin::subject( PricingSubject::class );
	}

	/** Checks the filter, its count and the plain answer, which like WooCommerce's own knows no groups. */
	private function assert_reduced( $ids, $groups = [] ) {
		$filtered = $this->ids( $this->open( '/product-category/claimed/?on_sale=1' ) );
		$count    = $this->catalog()->answer( new Selection( term_ids: [ $this->category ] ) )->counts;
		$plain    = ( new PlainEngine( new TextRanking( Plugin::subject( SearchSubject::class )->searches ) ) )
			->answer( new Selection( term_ids: [ $this->category ], on_sale: true ), new ShopContext() );

		$this->assertEqualsCanonicalizing( [ ...$ids, ...$groups ], $filtered );
		$this->assertSame( count( $filtered ), $count->count( 'sale', 1 ) );
		$this->assertEqualsCanonicalizing( $ids, $plain->ids );
	}

	public function test_only_reductions_are_listed_and_counted_until_the_rule_is_switched_off() {
		$real   = [
			$this->raised_then( '60', $this->here() ),
			$this->one_of_five( [ 'sale_price' => '60' ], $this->here() ),
		];
		$others = [
			$this->raised_then( '90', $this->here() ),
			$this->one_of_five( [ 'sale_price' => '90' ], $this->here() ),
			$this->unknown( $this->here() ),
		];
		$groups = [ $this->group_of( $real[0], $others[0] ), $this->group_of( $others[0], $others[2] ) ];
		array_map( fn( $id ) => change_product( $id, $this->here() ), $groups );

		$this->assert_reduced( $real, [ $groups[0] ] );
		$this->pack();
		$this->assert_reduced( $real, [ $groups[0] ] );

		$this->set_settings( [ 'eu_price_rule' => false ] );
		$this->assert_reduced( [ ...$real, ...$others ], $groups );
		$this->set_settings();
		$this->assert_reduced( $real, [ $groups[0] ] );
	}

	public function test_a_filtered_size_whose_sale_is_no_reduction_is_not_on_sale() {
		$variation = fn( $size ) => [ 'attributes' => [ 'pa_size' => $size ] ];
		$sizes     = [ 'attributes' => $this->attributes( [ 'pa_size' => [ 'small', 'large' ] ], [ 'pa_size' ] ) ];
		$id        = days_ago(
			90,
			fn() => $this->make_family( $sizes + $this->here(), array_map( $variation, [ 'small', 'large' ] ) )
		);

		[ $small, $large ] = wc_get_product( $id )->get_children();
		days_ago( 9, fn() => change_product( $large, [ 'regular_price' => '50' ] ) );
		days_ago( 5, fn() => change_product( $large, [ 'regular_price' => '80' ] ) );
		array_map( fn( $each ) => change_product( $each, [ 'sale_price' => '60' ] ), [ $small, $large ] );
		$open = fn( $query ) => $this->open( "/product-category/claimed/?$query" );

		$this->assertSame( [ $id ], $this->ids( $open( 'on_sale=1&filter_size=small' ) ) );
		$this->assertSame( [], $this->ids( $open( 'on_sale=1&filter_size=large' ) ) );
		$this->assertCount( 1, $this->texts( $open( 'filter_size=small' ), '.vitrin-badge--sale' ) );
		$this->assertCount( 0, $this->texts( $open( 'filter_size=large' ), '.vitrin-badge--sale' ) );
		$this->assertSame( [ $small ], array_intersect( [ $small, $large ], wc_get_product_ids_on_sale() ) );
	}

	public function test_a_variations_scheduled_sale_shows_from_its_first_second_with_no_save() {
		$turn = time() + 4;
		$ids  = array_map(
			fn( $sale ) => $this->one_of_five(
				[
					'sale_price'        => $sale,
					'date_on_sale_from' => $turn,
				],
				$this->here()
			),
			[ '60', '90' ]
		);
		$this->indexing()->changes->flush();
		$before = [ $this->card( $ids[0] ), wc_get_product_ids_on_sale(), time() ];
		// A slow machine may have passed the start already.
		if ( $before[2] < $turn ) {
			$this->assertSame( [], $this->texts( $before[0], '.vitrin-badge' ) );
			$this->assertNotContains( $ids[0], $before[1] );
			time_sleep_until( $turn + 0.05 );
		}
		wp_cache_flush();
		// A cluster learns of a turn from the job that is due at that second.
		TestCluster::url() && $this->indexing()->indexer->work( INF );

		$first = wc_get_product( $ids[0] )->get_children()[0];
		$facts = $this->rest( 'GET', "/vitrin/v1/products/$ids[0]/variations/$first" )->get_data()['vitrin'];
		$this->assertSame( '120', get_post_meta( $first, '_price', true ), 'WooCommerce’s job has not run.' );
		$this->assertSame( [ '100,00 kr' ], $this->texts( $facts['price'], '//del' ) );
		$this->assertStringContainsString( '100,00', $facts['lowestPrice'] );
		$this->assertCount( 1, $this->texts( $this->card( $ids[0] ), '.vitrin-badge--sale' ) );
		$this->assertCount( 1, $this->texts( $this->card( $ids[0] ), '.vitrin-card__lowest' ) );
		$this->assertSame( [], $this->texts( $this->card( $ids[1] ), '.vitrin-badge' ) );
		$this->assert_reduced( [ $ids[0] ] );
		$this->assertSame( '10000', $this->add( $first )['items'][0]['prices']['regular_price'] );
	}

	public function test_lists_and_page_caches_follow_an_exemption_whose_sales_need_no_statement() {
		$id    = $this->raised_then( '90', $this->here() );
		$purge = Plugin::subject( PageCachesSubject::class )->purge;
		$this->pack();
		$this->assert_reduced( [] );
		$purge->send();
		$purges = did_action( 'vitrin_purge_pages' );

		$this->pricing()->perishables->choose( [ $this->category ] );
		$purge->send();
		$card = $this->card( $id, [ 'showLowestPrice' => true ] );

		$this->assertSame( $purges + 1, did_action( 'vitrin_purge_pages' ) );
		$this->assert_reduced( [ $id ] );
		$this->assertSame( [ '−25%' ], $this->texts( $card, '.vitrin-badge' ) );
		$this->assertSame( [ '150,00 kr' ], $this->texts( $card, '//del' ) );
		$this->assertStringNotContainsString( 'Lowest price', $card . wc_get_product( $id )->get_price_html() );
		$line = $this->add( $id )['items'][0];
		$this->assertSame( [ '15000', [] ], [ $line['prices']['regular_price'], $line['item_data'] ] );
	}

	public function test_lists_follow_a_change_of_the_history() {
		$id = $this->raised_then( '60', $this->here() );
		$this->pack();
		$this->assert_reduced( [ $id ] );

		$this->pricing()->history->forget( $id );
		$this->pricing()->history->announce( [ $id ] );
		$this->assert_reduced( [] );
	}

	public function test_a_grids_queries_do_not_grow_with_its_reduced_cards() {
		$started     = function () {
			$id = $this->one_of_five(
				[
					'sale_price'        => '60',
					'date_on_sale_from' => time() + DAY_IN_SECONDS,
				]
			);
			update_post_meta( wc_get_product( $id )->get_children()[0], '_sale_price_dates_from', time() - 5 );
			return $id;
		};
		$unseen      = function () {
			$id = $this->one_of_five( [ 'sale_price' => '60' ] );
			$this->pricing()->history->forget( wc_get_product( $id )->get_children()[0] );
			return $id;
		};
		$one_of_each = fn() => [
			$this->raised_then( '60' ),
			$this->raised_then( '90' ),
			$this->one_of_five( [ 'sale_price' => '60' ] ),
			$this->group_of( $this->raised_then( '60' ) ),
			$started(),
			$unseen(),
		];
		$count       = function ( $ids ) {
			$grid = fn() => $this->card(
				0,
				[
					'productIds' => $ids,
					'perPage'    => 24,
				]
			);
			$grid();
			wp_cache_flush();
			$this->pricing()->history->unload();
			return count( $this->queries( $grid ) );
		};

		$few = $one_of_each();
		$this->assertSame( $count( $few ), $count( [ ...$few, ...$one_of_each(), ...$one_of_each() ] ) );
	}
}
