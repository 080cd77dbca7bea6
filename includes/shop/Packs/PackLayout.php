<?php
declare(strict_types=1);

namespace Vitrin\Packs;

/**
 * Where each product and unit has its bit.
 *
 * Products are shelved by how many units they have, rounded up to a power of two: the shelf's width. A set of
 * products has one row of bits for each shelf. A set of units has as many rows as the shelf is wide: all first
 * units, all second units, and so on. So "the products that have one of these units" is an `|` of a shelf's rows.
 *
 * @internal
 */
final class PackLayout {
	public readonly int $product_bytes;
	public readonly int $unit_bytes;

	/**
	 * By width: the bytes of a row, and where the shelf starts among products and among units.
	 *
	 * @var array<int, array{int, int, int}>
	 */
	private readonly array $shelves;

	/** @param array<int, int> $sizes The number of products on each shelf, by its width. */
	public function __construct( array $sizes ) {
		$shelves  = [];
		$products = 0;
		$units    = 0;
		foreach ( $sizes as $width => $size ) {
			$row               = ( $size + 7 ) >> 3;
			$shelves[ $width ] = [ $row, $products, $units ];
			$products         += $row;
			$units            += $row * $width;
		}
		[ $this->shelves, $this->product_bytes, $this->unit_bytes ] = [ $shelves, $products, $units ];
	}

	public static function width_for( int $units ): int {
		return $units < 2 ? 1 : 1 << strlen( decbin( $units - 1 ) );
	}

	public function product_position( int $width, int $place_on_shelf ): int {
		return 8 * $this->shelves[ $width ][1] + $place_on_shelf;
	}

	/** @return list<int> The positions that a product's units have, or would have, in their order. */
	public function unit_positions( int $product ): array {
		foreach ( $this->shelves as $width => [ $row, $products, $units ] ) {
			if ( $product < 8 * ( $products + $row ) ) {
				$first = 8 * ( $units - $products ) + $product;
				return 1 === $width ? [ $first ] : range( $first, $first + 8 * $row * ( $width - 1 ), 8 * $row );
			}
		}
		return [];
	}

	/** @return array{int, int} The position of a unit's product, and which of that product's units it is. */
	public function owner( int $unit ): array {
		foreach ( $this->shelves as $width => [ $row, $products, $units ] ) {
			if ( $unit < 8 * ( $units + $row * $width ) ) {
				return [
					8 * $products + ( $unit - 8 * $units ) % ( 8 * $row ),
					intdiv( $unit - 8 * $units, 8 * $row ),
				];
			}
		}
		return [ 0, 0 ];
	}

	/** The products that have one of these units. */
	public function products_of( string $units ): string {
		$products = '';
		foreach ( $this->shelves as $width => [ $row, , $start ] ) {
			$rows = substr( $units, $start, $row * $width );
			for ( $half = $width >> 1; $half; $half >>= 1 ) {
				$rows = substr( $rows, 0, $row * $half ) | substr( $rows, $row * $half );
			}
			$products .= $rows;
		}
		return $products;
	}

	/** All units of these products, and the spare places beside them, which no stored set has. */
	public function units_of( string $products ): string {
		$units = '';
		foreach ( $this->shelves as $width => [ $row, $start ] ) {
			$units .= str_repeat( substr( $products, $start, $row ), $width );
		}
		return $units;
	}
}
