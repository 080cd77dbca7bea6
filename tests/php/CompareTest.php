<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Compare\CompareLink;
use Vitrin\Compare\ComparePage;
use WC_Product_Attribute;

final class CompareTest extends ShopTestCase {
	protected function tearDown(): void {
		$_GET = [];
		parent::tearDown();
	}

	private function compare( $ids, $attributes = [] ) {
		$_GET['vitrin-compare'] = is_array( $ids ) ? implode( ',', $ids ) : $ids;
		return $this->block( 'compare', $attributes );
	}

	private function attribute( $name, $values, $is_visible = true ) {
		$attribute = new WC_Product_Attribute();
		$attribute->set_name( $name );
		$attribute->set_options( $values );
		$attribute->set_visible( $is_visible );
		return $attribute;
	}

	/** Each row's name, with its mark, and its cells. */
	private function rows( $html ) {
		$rows = [];
		foreach ( $this->texts( $html, '//tbody/tr/th' ) as $at => $label ) {
			$rows[ $label ] = $this->texts( $html, '//tbody/tr[' . ( $at + 1 ) . ']/td' );
		}
		return $rows;
	}

	private function names( $html ) {
		return $this->texts( $html, '//th[@scope="col"]' );
	}

	public function test_marks_the_rows_that_differ_and_shows_only_visible_attributes() {
		$first  = make_product(
			[
				'weight'     => '2',
				'attributes' => [
					$this->attribute( 'Material', [ 'Wool', 'Silk' ] ),
					$this->attribute( 'Fit', [ 'Slim' ] ),
					$this->attribute( 'Supplier', [ 'Acme' ], false ),
				],
			]
		);
		$second = make_product(
			[
				'weight'       => '2',
				'length'       => '30',
				'stock_status' => 'outofstock',
				'attributes'   => [ $this->attribute( 'material', [ 'silk', 'Wool' ] ) ],
			]
		);

		wp_set_object_terms( $first, [ 'Norr & Co', 'Alva' ], 'product_brand' );

		$html = $this->compare( [ $first, $second ] );

		$this->assertSame(
			[
				'Price'                => [ '100,00 kr', '100,00 kr' ],
				'Availability Differs' => [ 'In stock', 'Sold out' ],
				'Brand Differs'        => [ 'Alva, Norr & Co', '–Not stated' ],
				'Material'             => [ 'Wool, Silk', 'silk, Wool' ],
				'Fit Differs'          => [ 'Slim', '–Not stated' ],
				'Weight'               => [ '2 kg', '2 kg' ],
				'Dimensions Differs'   => [ '–Not stated', '30 cm' ],
			],
			$this->rows( $html )
		);
		$this->assertSame( [ "$first" ], $this->texts( $html, '//button[@name="add-to-cart"]/@value' ) );

		$off = array_fill_keys(
			[ 'showStock', 'showBrand', 'showAttributes', 'showDimensions', 'showButton', 'showShare' ],
			false
		);
		$few = $this->compare( [ $first, $second ], $off );
		$this->assertSame( [ 'Price' ], array_keys( $this->rows( $few ) ) );
		$this->assertStringContainsString( 'do not differ', $few );
		$this->assertSame( [], $this->texts( $few, '//input|//button' ) );
	}

	public function test_a_reduced_price_states_its_lowest_prior_price_and_counts_as_what_it_costs_now() {
		$reduced = make_with_past(
			[
				60 => [ 'regular_price' => '160' ],
				2  => [ 'sale_price' => '80' ],
			]
		);

		$rows = $this->rows( $this->compare( [ $reduced, make_product() ] ) );

		$this->assertStringContainsString( 'Lowest price in the 30 days before the sale: 200,00', $rows['Price'][0] );
	}

	public function test_leaves_out_what_a_shopper_may_not_see_and_says_how_many() {
		$vase   = id_of( 'ribbed-vase' );
		$hidden = make_product( [ 'name' => 'Secret', 'catalog_visibility' => 'hidden' ] ); // phpcs:ignore WordPress.Arrays

		foreach ( [ ...make_secrets(), $hidden, 99999999 ] as $id ) {
			$html = $this->compare( [ $id, $vase ] );

			$this->assertSame( [ 'Ribbed Vase' ], $this->names( $html ) );
			$this->assertSame(
				[ '1 product is not available, and is left out.' ],
				$this->texts( $html, '.vitrin-compare__note' )
			);
			$this->assertSame( [], preg_grep( '/secret/i', $this->texts( $html, '//body|//@href|//@aria-label' ) ) );
		}
		$this->assertSame( '', $this->block( 'compare-button', [ 'productId' => $hidden ] ) );
	}

	public function test_reads_a_link_as_people_pass_it_on() {
		$links = [ '12,34', ' 12, 34 ', '12;34', '12 34', '12,,34,12', '12%2C34', '12,34).', [ 12, '034' ] ];
		foreach ( $links as $link ) {
			$read = CompareLink::read( $link );
			$this->assertSame( [ [ 12, 34 ], [] ], [ $read->ids, $read->notes() ], wp_json_encode( $link ) );
		}
		foreach ( [ '12,abc', '12,-3', '12,0', '12,1e9', '12,' . str_repeat( '9', 30 ), [ 12, [ 1 ] ] ] as $link ) {
			$read = CompareLink::read( $link );
			$this->assertSame( [ 12 ], $read->ids );
			$this->assertStringContainsString( 'could not be read', $read->notes()[0] );
		}
	}

	public function test_a_link_with_too_many_shows_the_first_four_and_names_the_limit() {
		$ids  = array_map( 'id_of', [ 'ribbed-vase', 'woo-hoodie', 'woo-cap', 'woo-belt' ] );
		$html = $this->compare( [ ...$ids, ...range( 1, 1500 ) ] );

		$this->assertSame( [ 'Ribbed Vase', 'Hoodie', 'Cap', 'Belt' ], $this->names( $html ) );
		$this->assertStringContainsString( 'You can compare up to 4 products', $html );
		$this->assertSame( [], $this->texts( $html, '.vitrin-compare__suggestions' ) );
	}

	public function test_a_variation_stands_for_its_product() {
		$html = $this->compare( array_map( 'id_of', [ 'woo-hoodie-red', 'woo-hoodie' ] ) );

		$this->assertSame( [ 'Hoodie' ], $this->names( $html ) );
		$this->assertSame( [], $this->texts( $html, '.vitrin-compare__note' ) );
	}

	public function test_names_and_values_stay_text() {
		$text = '<img src=x onerror=alert(1)> & "Co"';
		$id   = make_product( [ 'attributes' => [ $this->attribute( 'A & B', [ 'I <3 you' ] ) ] ] );
		$GLOBALS['wpdb']->update( $GLOBALS['wpdb']->posts, [ 'post_title' => $text ], [ 'ID' => $id ] );
		clean_post_cache( $id );

		$html = $this->compare( [ $id ] );

		$this->assertSame( [ $text ], $this->names( $html ) );
		$this->assertSame( [], $this->texts( $html, '//@onerror' ) );
		$this->assertSame( [ 'I <3 you' ], $this->rows( $html )['A & B'] );
	}

	public function test_links_lead_to_the_owners_page_while_it_has_the_block() {
		$built_in = home_url( '/?vitrin-compare=1,2' );
		$this->assertSame( $built_in, ComparePage::url( [ 1, 2 ] ) );

		$page = wp_insert_post(
			[
				'post_type'    => 'page',
				'post_status'  => 'publish',
				'post_title'   => 'Side by side',
				'post_content' => '<!-- wp:vitrin/compare /-->',
			]
		);
		$this->assertSame( home_url( '/side-by-side/?vitrin-compare=1,2' ), ComparePage::url( [ 1, 2 ] ) );

		wp_update_post(
			[
				'ID'           => $page,
				'post_content' => '<!-- wp:vitrin/compare-button /-->',
			]
		);
		$this->assertSame( $built_in, ComparePage::url( [ 1, 2 ] ) );
	}
}
