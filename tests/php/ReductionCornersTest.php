<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Plugin;
use Vitrin\Pricing\PricingSubject;
use WC_Product_Grouped;

/** Sales of variations and groups, where a claim must hold for each part. 80 is shown as 100,00 kr. */
final class ReductionCornersTest extends ShopTestCase {
	/** @return int[] A product that has been sold for 60 days, and its variations. */
	private function family( $variations, $props = [] ) {
		$id = days_ago( 60, fn() => make_variable( $variations, $props ) );
		return [ $id, ...wc_get_product( $id )->get_children() ];
	}

	private function lowest( $id ) {
		return $this->texts(
			Plugin::subject( PricingSubject::class )->prices->lowest_html( wc_get_product( $id ) ),
			'.amount'
		);
	}

	private function reduce( ...$ids ) {
		array_map( fn( $id ) => change_product( $id, [ 'sale_price' => '40' ] ), $ids );
	}

	public function test_where_one_variation_has_no_prior_price_the_others_is_stated_only_for_a_claim() {
		[ $id, $known, $unknown ] = $this->family( [ [], [] ] );
		Plugin::subject( PricingSubject::class )->history->forget( $unknown );
		$this->reduce( $known, $unknown );

		$this->assertSame( [ [ '100,00 kr' ], [] ], [ $this->lowest( $id ), $this->lowest( $unknown ) ] );
		$this->assertSame(
			[],
			$this->texts( Plugin::subject( PricingSubject::class )->prices->html( wc_get_product( $id ) ), '//del' )
		);

		update_option( 'vitrin_settings', [ 'eu_price_rule' => false ] );
		$this->assertSame( [ [], [ '100,00 kr' ] ], [ $this->lowest( $id ), $this->lowest( $known ) ] );
	}

	public function test_a_variations_price_that_was_written_by_sql_claims_nothing() {
		global $wpdb;

		[ $id, $variation ] = $this->family( [ [] ] );
		$this->reduce( $variation );
		$wpdb->query( $wpdb->prepare( "UPDATE $wpdb->postmeta SET meta_value = '30' WHERE post_id = %d AND meta_key IN ( '_price', '_sale_price' )", $variation ) );
		wp_cache_flush();
		wc_delete_product_transients( $id );

		$this->assertSame( [], $this->lowest( $id ) );
	}

	public function test_a_variations_prior_price_has_its_own_tax() {
		[ $id, $variation ] = $this->family( [ [ 'tax_class' => 'zero-rate' ] ] );
		$this->reduce( $variation );

		$this->assertSame( [ '80,00 kr' ], $this->lowest( $id ) );
	}

	public function test_what_a_variation_cost_while_its_product_was_a_draft_is_no_prior_price() {
		[ $id, $variation ] = $this->family( [ [ 'regular_price' => '50' ] ], [ 'status' => 'draft' ] );
		days_ago( 20, fn() => change_product( $variation, [ 'regular_price' => '80' ] ) );
		days_ago( 10, fn() => change_product( $id, [ 'status' => 'publish' ] ) );
		$this->reduce( $variation );

		$this->assertSame( [ '100,00 kr' ], $this->lowest( $id ) );
	}

	public function test_a_cut_too_small_to_see_is_no_reduction() {
		$id = days_ago( 60, fn() => make_product() );
		change_product( $id, [ 'sale_price' => '79.999' ] );
		update_option( 'woocommerce_tax_display_shop', 'excl' );

		$this->assertFalse( Plugin::subject( PricingSubject::class )->prices->is_reduced( wc_get_product( $id ) ) );
	}

	public function test_a_group_is_not_reduced_by_a_child_that_a_guest_cannot_see() {
		$hidden = days_ago( 60, fn() => make_product() );
		$this->reduce( $hidden );
		$group = make_product(
			[ 'children' => [ $hidden, make_product( [ 'sale_price' => '70' ] ) ] ],
			WC_Product_Grouped::class
		);
		$this->assertTrue( Plugin::subject( PricingSubject::class )->prices->is_reduced( wc_get_product( $group ) ) );

		change_product( $hidden, [ 'status' => 'private' ] );
		$this->assertFalse( Plugin::subject( PricingSubject::class )->prices->is_reduced( wc_get_product( $group ) ) );
	}
}
