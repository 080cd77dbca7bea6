<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Variations\AttributeKind;
use WC_Product_Attribute;
use WC_Product_Variable;
use WC_Product_Variation;

final class VariationGalleriesTest extends ShopTestCase {
	private $images;
	private $id;
	private $variations = [];

	/** Each variation is its colour, size, image and gallery, the last two as places in `$this->images`. */
	private function make( $variations, $props = [] ) {
		$this->images = get_posts( 'post_type=attachment&numberposts=10&fields=ids&orderby=ID' );
		$attributes   = [];
		foreach ( [ 'Storlek', 'Färg' ] as $at => $name ) {
			$attributes[ $at ] = new WC_Product_Attribute();
			$attributes[ $at ]->set_name( $name );
			$attributes[ $at ]->set_options( array_unique( array_column( $variations, 1 - $at ) ) );
			$attributes[ $at ]->set_variation( true );
		}
		$this->id = make_product(
			$props + compact( 'attributes' ) + [ 'image_id' => $this->images[0] ],
			WC_Product_Variable::class
		);
		foreach ( $variations as [ $farg, $storlek, $image, $gallery ] ) {
			$this->variations[ "$farg $storlek" ] = make_product(
				[
					'parent_id'         => $this->id,
					'attributes'        => compact( 'farg', 'storlek' ),
					'image_id'          => $image ? $this->images[ $image ] : 0,
					'gallery_image_ids' => array_map( fn( $place ) => $this->images[ $place ], $gallery ),
				],
				WC_Product_Variation::class
			);
		}
		WC_Product_Variable::sync( $this->id );
	}

	private function places_in( $html ) {
		return array_map(
			fn( $id ) => array_search( (int) $id, $this->images, true ),
			$this->texts( $html, '//@data-image' )
		);
	}

	private function of_variation( $name ) {
		$query = [ 'variation' => $this->variations[ $name ] ?? $name ];
		return $this->places_in(
			$this->rest( 'GET', "/vitrin/v1/products/$this->id/gallery", null, $query )->get_data()['html']
		);
	}

	private function opening_on( $defaults ) {
		change_product( $this->id, [ 'default_attributes' => $defaults ] );
		return $this->places_in( $this->block( 'product-gallery', [ 'productId' => $this->id ] ) );
	}

	public function test_a_variation_shows_its_own_gallery_or_else_that_of_its_image_or_colour() {
		$this->make(
			[
				[ 'Red', 'S', 1, [ 2, 3 ] ],
				[ 'Red', 'M', 1, [] ],
				[ 'Red', 'L', 0, [] ],
				[ 'Red', 'XL', 1, [ 4, 1 ] ],
				[ 'Blue', 'S', 0, [ 5, 6 ] ],
				[ 'Blue', 'M', 7, [] ],
				[ 'Green', 'S', 0, [] ],
			]
		);
		$products = [ 0, 1, 5, 7 ];

		$this->assertSame(
			[ [ 1, 2, 3 ], [ 1, 2, 3 ], [ 1, 2, 3 ], [ 1, 4 ], [ 5, 6 ], $products, $products ],
			array_map( $this->of_variation( ... ), array_keys( $this->variations ) )
		);
		$this->assertSame( $products, $this->of_variation( id_of( 'woo-hoodie-red' ) ) );

		$this->assertSame( $products, $this->opening_on( [] ) );
		$this->assertSame( $products, $this->opening_on( [ 'storlek' => 'S' ] ) );
		$this->assertSame( $products, $this->opening_on( [ 'farg' => 'Green' ] ) );
		$this->assertSame( [ 1, 2, 3 ], $this->opening_on( [ 'farg' => 'Red' ] ) );
		$this->assertSame( [ 5, 6 ], $this->opening_on( [ 'farg' => 'Blue' ] ) );
		$this->assertSame( [ 1, 4 ], $this->opening_on( [ 'farg' => 'Red' ] + [ 'storlek' => 'XL' ] ) );
	}

	public function test_follows_edits_and_shows_nothing_of_a_deleted_picture_or_a_disabled_variation() {
		$this->make( [ [ 'Red', 'S', 1, [ 2, 3 ] ], [ 'Blue', 'S', 4, [ 5 ] ] ] );
		$this->assertSame( [ 1, 2, 3 ], $this->of_variation( 'Red S' ) );

		update_post_meta( $this->variations['Red S'], '_product_image_gallery', " {$this->images[6]},,99999999, " );
		$this->assertSame( [ 1, 6 ], $this->of_variation( 'Red S' ) );

		change_product( $this->variations['Blue S'], [ 'status' => 'private' ] );
		$this->assertSame( [ 0, 1 ], $this->of_variation( 'Blue S' ) );

		change_product( $this->id, [ 'status' => 'draft' ] );
		$this->assertSame( 404, $this->rest( 'GET', "/vitrin/v1/products/$this->id/gallery" )->get_status() );
	}

	public function test_tells_an_attributes_kind_from_its_name() {
		$kinds = [
			'color'    => [ 'pa_color', 'attribute_pa_colour', 'Färg', 'Hattfärg', 'Frame colour', 'Farbe', 'Väri' ],
			'size'     => [ 'pa_size', 'Skostorlek', 'Größe', 'Størrelse', 'shoe_size', 'Koko', 'Maat' ],
			'material' => [ 'Material', 'Matière' ],
			'pattern'  => [ 'Mönster', 'Muster' ],
			''         => [ 'Logo', 'Oversized', 'Variant', 'Cord', '' ],
		];
		foreach ( $kinds as $kind => $names ) {
			foreach ( $names as $name ) {
				$this->assertSame( $kind, AttributeKind::of( $name )->value ?? '', $name );
			}
		}
	}
}
