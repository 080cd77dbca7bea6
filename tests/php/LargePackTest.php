<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use PHPUnit\Framework\TestCase;
use Vitrin\Indexing\ProductDocument;
use Vitrin\Packs\Bits;
use Vitrin\Packs\NumberScale;
use Vitrin\Packs\Pack;

// phpcs:disable WordPress.WP.AlternativeFunctions -- Only mt_rand() can be seeded.

/** What only a large catalogue has: sets kept as lists, facets in several parts, and prices in several runs. */
final class LargePackTest extends TestCase {
	public function test_a_pack_of_thousands_agrees_with_its_documents() {
		mt_srand( 1 );
		$documents = [];
		foreach ( range( 1, 6000 ) as $number ) {
			$unit  = fn() => [
				0,
				[ 'pa_size' => [ mt_rand( 0, 99 ) ? mt_rand( 1, 3 ) : 4 ] ],
				'instock',
				mt_rand( 0, 4000 ) / 4.0,
				null,
				'',
				[],
				[],
				true,
			];
			$units = array_map( $unit, range( 1, 777 === $number ? 300 : max( 1, mt_rand( -5, 9 ) ) ) );
			$terms = [ 'product_tag' => [ mt_rand( 1, 3000 ), 5000 + mt_rand( 0, 1 ) ] ];

			$documents[ 3 * $number ] = ProductDocument::from_json(
				3 * $number,
				json_encode( [ [ 'catalog' ], $terms, 0, 'variations', $units ], JSON_PRESERVE_ZERO_FRACTION )
			);
		}
		$pack  = Pack::of( $documents, 0 );
		$where = fn( $test ) =>
			array_keys( array_filter( $documents, fn( $document ) => array_filter( $document->units, $test ) ) );
		$ids   = function ( $units ) use ( $pack ) {
			$ids = $pack->ids_of( $pack->layout->products_of( $units ) );
			sort( $ids );
			return $ids;
		};

		$rare = $where( fn( $unit ) => [ 4 ] === $unit->terms['pa_size'] );
		$this->assertSame( $rare, $ids( $pack->units( 'pa_size', [ 4 ] ) ) );
		$tags = array_count_values(
			array_merge( ...array_map( fn( $id ) => $documents[ $id ]->terms['product_tag'], $rare ) )
		);
		$this->assertEquals(
			$tags,
			array_filter( $pack->count_in( $pack->products( 'pa_size', [ 4 ] ), 'product_tag' ) )
		);
		$this->assertSame(
			[ 3, 18000 ],
			array_values(
				array_intersect( [ 3, 4, 18000 ], $pack->ids_of( $pack->products_named( [ 18000, 4, 3 ] ) ) )
			)
		);
		$this->assertSame( 6000, Bits::count( $pack->products( 'product_tag', [ 5000, 5001 ] ) ) );

		$scale = NumberScale::as_stored( $pack, 'price' );
		$small = $pack->units( 'pa_size', [ 1 ] );
		foreach ( [
			[ null, 0.0 ],
			[ 1000.0, null ],
			[ 2000.0, null ],
			...array_map( fn() => [ mt_rand( 0, 2000 ) / 4.0, mt_rand( 2000, 4000 ) / 4.0 ], range( 1, 10 ) ),
		] as [ $min, $max ] ) {
			$fits = fn( $unit ) => [ 1 ] === $unit->terms['pa_size']
				&& $unit->price >= ( $min ?? 0 )
				&& $unit->price <= ( $max ?? INF );
			$this->assertSame( $where( $fits ), $ids( $scale->between( $min, $max ) & $small ), "$min to $max" );
		}

		$highest = array_map(
			fn( $document ) => [ max( array_column( $document->units, 'price' ) ), $document->id ],
			$documents
		);
		rsort( $highest );
		$this->assertSame(
			array_column( $highest, 1 ),
			array_column( $scale->first_products( $pack->units( 'stock', [ 'instock' ] ), 6000, true ), 3 )
		);
	}
}
