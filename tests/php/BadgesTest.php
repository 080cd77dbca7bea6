<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Cards\BadgeEdits;

// phpcs:disable WordPress.Arrays.ArrayDeclarationSpacing -- A badge to a line.

final class BadgesTest extends ShopTestCase {
	protected function setUp(): void {
		parent::setUp();
		wp_set_current_user( 1 );
	}

	private function save( ...$badges ) {
		return $this->rest( 'PUT', '/vitrin/v1/badges', compact( 'badges' ) )->get_data();
	}

	private function shown( $id ) {
		return $this->texts( $this->card( is_int( $id ) ? $id : id_of( $id ) ), '//*[contains(@class,"badge--own")]' );
	}

	public function test_a_badge_goes_by_product_category_tag_stock_and_dates() {
		$this->save(
			[ 'text' => '<b>Pick</b>', 'products' => [ id_of( 'ribbed-vase' ) ] ],
			[ 'text' => 'Wear', 'categories' => [ term_id( 'Clothing', 'product_cat' ) ] ],
			[ 'text' => 'Studio', 'tags' => [ term_id( 'Studio', 'product_tag' ) ], 'stock' => 'instock' ],
			[ 'text' => 'Hurry', 'stock' => 'low' ],
			[ 'text' => 'Later', 'startsAt' => '1 May 2099', 'endsAt' => '2099-05-03' ]
		);

		$this->assertSame(
			[ [ '<b>Pick</b>', 'Studio' ], [ 'Wear' ], [ 'Wear' ], [ 'Hurry' ] ],
			array_map( $this->shown( ... ), [ 'ribbed-vase', 'woo-hoodie', 'twin-lens-camera', 'hard-last-three' ] )
		);
		$this->assertCount( 2, as_get_scheduled_actions( [ 'hook' => BadgeEdits::TURNED, 'status' => 'pending' ] ) );
		foreach ( [ '2099-05-02' => [ 'Later' ], '2099-05-04' => [] ] as $day => $expected ) {
			add_filter( 'vitrin_now', fn() => strtotime( $day ) );
			$this->assertSame( $expected, $this->shown( 'hard-sweater' ) );
		}
	}

	public function test_a_badge_cannot_claim_a_reduction_that_the_price_rule_denies() {
		$sold_at = fn( $sale ) => make_with_past(
			[ 60 => [ 'regular_price' => '80' ], 1 => [ 'regular_price' => '160' ], 0 => [ 'sale_price' => $sale ] ]
		);
		$neutral = [ '100% wool', '3 for 2', 'Off-white', 'Korea', 'Size 36-42', 'Wholesale' ];
		$modest  = [ 'SALE', 'Vinterrea', '−25%', '20 % rabatt', 'Up to 70% off' ];
		$bold    = [ '-50%', '50%', 'Half price', 'Spara 80 kr', '–80' ];
		$this->save( ...array_map( fn( $text ) => compact( 'text' ), [ ...$neutral, ...$modest, ...$bold ] ) );

		$this->assertSame( $neutral, $this->shown( $sold_at( '80' ) ) );
		$this->assertSame( [ ...$neutral, ...$modest ], $this->shown( $sold_at( '60' ) ) );
		update_option( 'vitrin_settings', [ 'eu_price_rule' => false ] );
		$this->assertCount( 16, $this->shown( 'ribbed-vase' ) );
	}

	public function test_a_badge_that_cannot_work_is_refused_with_the_reason() {
		$this->save( [ 'text' => 'Kept' ] );
		foreach ( [
			'needs a text'  => [ 'text' => ' ' ],
			'two ways'      => [ 'text' => 'A', 'endsAt' => '3/4/2027' ],
			'after it'      => [ 'text' => 'A', 'startsAt' => '2027-02-02', 'endsAt' => '2027-02-01' ],
			'too alike'     => [ 'text' => 'A', 'color' => '#fff', 'background' => '#cccccc' ],
			'both a text c' => [ 'text' => 'A', 'color' => '#fff' ],
		] as $reason => $badge ) {
			$this->assertStringContainsString( $reason, $this->save( $badge )['message'] );
		}
		$this->assertSame( [ 'Kept' ], $this->shown( 'ribbed-vase' ) );
	}
}
