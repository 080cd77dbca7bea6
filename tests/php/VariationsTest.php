<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Plugin;
use Vitrin\Product\ProductSubject;

final class VariationsTest extends ShopTestCase {
	private function data( $id ) {
		return json_decode( $this->texts( $this->form( $id ), '//script' )[0], true );
	}

	private function form( $id ) {
		ob_start();
		Plugin::subject( ProductSubject::class )->forms->render(
			wc_get_product( $id ),
			'page',
			[ 'price', 'quantity', 'sku' ]
		);
		return ob_get_clean();
	}

	private function stocks( $id ) {
		return array_column( $this->data( $id )['rows'], 1 );
	}

	protected function tearDown(): void {
		$_GET = [];
		parent::tearDown();
	}

	public function test_lists_what_can_be_sold_and_tells_stock_only_when_it_is_low() {
		$stocked = fn( $left ) => [
			'manage_stock'   => true,
			'stock_quantity' => $left,
		];
		$id      = make_variable(
			[
				[],
				$stocked( 0 ),
				$stocked( 5 ),
				$stocked( 6 ),
				[ 'status' => 'private' ],
				[ 'regular_price' => '' ],
				$stocked( 0 ) + [ 'backorders' => 'yes' ],
			]
		);

		$this->assertSame( [ -1, 0, 5, -1, -1 ], $this->stocks( $id ) );
		$this->assertSame(
			[ 'V0', 'V1', 'V2', 'V3', 'V6' ],
			$this->texts( $this->form( $id ), '//input[@type="radio"]/@value' )
		);

		update_option( 'woocommerce_stock_format', 'no_amount' );
		update_option( 'woocommerce_hide_out_of_stock_items', 'yes' );
		$this->assertSame( [ -1, -1, -1, -1 ], $this->stocks( $id ) );
	}

	public function test_the_table_follows_every_way_a_variation_changes() {
		$id                 = make_variable(
			[
				[
					'manage_stock'   => true,
					'stock_quantity' => 3,
				],
				[],
			]
		);
		[ $first, $second ] = wc_get_product( $id )->get_children();
		$this->assertSame( [ 3, -1 ], $this->stocks( $id ) );

		wc_update_product_stock( $first, 1, 'decrease' );
		$this->assertSame( [ 2, -1 ], $this->stocks( $id ), 'An order' );
		update_post_meta( $second, '_stock_status', 'outofstock' );
		$this->assertSame( [ 2, 0 ], $this->stocks( $id ), 'An importer' );
		wp_trash_post( $second );
		$this->assertSame( [ 2 ], $this->stocks( $id ), 'The bin' );
		wp_delete_post( $first, true );
		$this->assertSame( [], $this->stocks( $id ), 'A deletion' );
	}

	public function test_the_table_follows_a_renamed_term() {
		$id = id_of( 'hard-red-sold-out' );
		$this->form( $id );

		wp_update_term( term_id( 'Blue', 'pa_color' ), 'pa_color', [ 'slug' => 'navy' ] );
		wp_cache_flush();

		$this->assertSame( [ 'navy', 'red' ], $this->data( $id )['attributes'][0]['values'] );
	}

	public function test_the_first_html_shows_the_default_or_the_linked_variation() {
		$id    = make_variable(
			[
				[ 'sku' => 'first' ],
				[
					'sku'           => 'second',
					'regular_price' => '160',
				],
			],
			[ 'default_attributes' => [ 'size' => 'V0' ] ]
		);
		$shown = fn() =>
			$this->texts( $this->form( $id ), '//*[@data-shows="price" or @data-shows="sku"] | //input[@checked]/@value' );
		$this->assertSame( [ '100,00 kr', 'V0', 'first' ], $shown() );

		$_GET = [ 'attribute_size' => 'V1' ];
		$this->assertSame( [ '200,00 kr', 'V1', 'second' ], $shown() );

		$_GET = [
			'attribute_size' => '"><script>',
			'attribute_x'    => [ 1 ],
		];
		$this->assertSame( [], $this->texts( $this->form( $id ), '//input[@checked]' ) );
	}

	public function test_reads_the_swatches_of_other_plugins_as_they_are() {
		[ $blue, $green, $red ] = array_map( fn( $name ) => term_id( $name, 'pa_color' ), [ 'Blue', 'Green', 'Red' ] );
		$image                  = wc_get_product( id_of( 'woo-cap' ) )->get_image_id();
		$faces                  = function ( $type ) {
			// WooCommerce registers each attribute with its row as the request starts.
			$before                                       = $GLOBALS['wc_product_attributes']['pa_color'];
			$GLOBALS['wc_product_attributes']['pa_color'] = (object) (
				[ 'attribute_type' => $type ] + (array) $before
			);
			$html = $this->form( id_of( 'woo-hoodie' ) );
			$GLOBALS['wc_product_attributes']['pa_color'] = $before;
			return $this->texts( $html, '.vitrin-swatch__face/@style' );
		};

		update_term_meta( $blue, 'secondary_color', '#FFF' );
		update_term_meta( $blue, 'is_dual_color', 'yes' );
		update_term_meta( $green, 'product_attribute_color', 'red;position:fixed' );
		$this->assertSame(
			[ 'background-image:linear-gradient(135deg,#6c8cb2 50%,#fff 50%)', 'background-color:#be6052' ],
			$faces( 'color' )
		);
		$this->assertSame( [], $faces( 'radio' ) );

		array_map( fn( $term ) => delete_term_meta( $term, 'product_attribute_color' ), [ $blue, $green, $red ] );
		update_term_meta( $green, 'color', '#00ff00' );
		update_term_meta( $red, 'image', $image );
		$visual = $faces( 'wc-visual' );
		$this->assertSame( 'background-color:#00ff00', $visual[0] );
		$this->assertStringContainsString( 'photo-cap', $visual[1] );

		update_term_meta( $blue, 'product_attribute_image', $image );
		$this->assertStringContainsString( 'photo-cap', $faces( 'image' )[0] );
	}

	public function test_a_card_shows_four_swatches_and_counts_the_rest() {
		$terms     = array_map( fn( $number ) => term_id( "Tone $number", 'pa_color' ), range( 1, 7 ) );
		$attribute = new \WC_Product_Attribute();
		$attribute->set_id( wc_attribute_taxonomy_id_by_name( 'pa_color' ) );
		$attribute->set_name( 'pa_color' );
		$attribute->set_options( $terms );
		$attribute->set_variation( true );
		$html = $this->card( make_variable( [ [ 'attributes' => [] ] ], [ 'attributes' => [ $attribute ] ] ) );

		$this->assertCount( 4, $this->texts( $html, '.vitrin-card__swatch' ) );
		$this->assertSame( [ '+3' ], $this->texts( $html, '.vitrin-card__more' ) );
	}

	public function test_the_routes_show_nothing_that_the_shop_would_not() {
		$status                  = fn( $path ) => $this->rest( 'GET', "/vitrin/v1/products/$path" )->get_status();
		$open                    = make_variable( [ [], [ 'status' => 'private' ] ] );
		[ $published, $private ] = wc_get_product( $open )->get_children();

		$this->assertSame( [ 200, 200 ], [ $status( "$open/quick-view" ), $status( "$open/variations/$published" ) ] );
		foreach ( [
			"$open/variations/$private",
			"$open/variations/$open",
			id_of( 'woo-hoodie' ) . "/variations/$published",
			"$published/quick-view",
			'1/quick-view',
			'0/quick-view',
		] as $path ) {
			$this->assertSame( 404, $status( $path ), $path );
		}
		foreach ( [ [ 'status' => 'draft' ], [ 'status' => 'private' ], [ 'post_password' => 'secret' ] ] as $props ) {
			$id = make_variable( [ [] ], $props );
			$this->assertSame(
				[ 404, 404 ],
				[ $status( "$id/quick-view" ), $status( "$id/variations/" . wc_get_product( $id )->get_children()[0] ) ]
			);
			$this->assertSame( '', $this->block( 'quick-view', [ 'productId' => $id ] ) );
		}
	}

	public function test_linked_grids_follow_the_product_and_hide_with_their_heading() {
		$linked = [ make_product(), make_product() ];
		$id     = make_product(
			[
				'upsell_ids'   => array_reverse( $linked ),
				'category_ids' => [
					term_id(
						'Music',
						'product_cat'
					),
				],
			]
		);
		$grid   = fn( $kind ) => ( new \WP_Block(
			[
				'blockName' => 'vitrin/product-grid',
				'attrs'     => [
					'kind'    => $kind,
					'heading' => 'A <b>',
				],
			],
			[ 'postId' => $id ]
		) )->render();
		$ids    = fn( $kind ) => array_map( 'intval', $this->texts( $grid( $kind ), '//@data-product-id' ) );

		$this->assertSame( array_reverse( $linked ), $ids( 'up-sells' ) );
		$this->assertSame( [ 'A <b>' ], $this->texts( $grid( 'up-sells' ), '//h2' ) );
		$this->assertEqualsCanonicalizing( [ id_of( 'woo-album' ), id_of( 'woo-single' ) ], $ids( 'related' ) );
		$this->assertSame( '', $grid( 'cross-sells' ) );
	}
}
