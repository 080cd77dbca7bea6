<?php
declare(strict_types=1);

namespace Vitrin\Demo;

/** Makes up clothes. The nth product is always the same one, so every shop of a size has the same catalogue. */
final class Generator {
	private const COUNT_OPTION = 'vitrin_demo_generated';
	private const BATCH        = 1000;

	/** Each with its drawing, category and lowest price. */
	private const GARMENTS = [
		'Zip Hoodie'  => [ 'hoodie-with-zipper', 'Hoodies', 795 ],
		'Long Sleeve' => [ 'long-sleeve-tee', 'Tshirts', 395 ],
		'Polo'        => [ 'polo', 'Tshirts', 495 ],
		'Cap'         => [ 'cap', 'Accessories', 245 ],
	];

	private const MODELS    = [
		'Åre',
		'Visby',
		'Kiruna',
		'Ystad',
		'Falun',
		'Sigtuna',
		'Abisko',
		'Öland',
		'Mora',
		'Lysekil',
		'Kalmar',
		'Sarek',
		'Fårö',
		'Umeå',
		'Torekov',
		'Vaxholm',
		'Siljan',
	];
	private const MATERIALS = [ 'Merino', 'Linen', 'Cotton', 'Wool', 'Hemp', 'Terry', 'Cashmere' ];
	private const SIZES     = [ 'Small', 'Medium', 'Large' ];
	private const TAGS      = [ 'Organic', 'Recycled', 'Limited', 'Everyday' ];

	/** @var array<string, array<string, int>> */
	private array $images = [];

	public function __construct( private readonly Photos $photos ) {}

	/** @param (callable(int): mixed)|null $report Told how many are done. */
	public function add( int $count, ?callable $report = null ): void {
		foreach ( self::GARMENTS as [ $drawing ] ) {
			foreach ( array_keys( Photos::DYES ) as $color ) {
				$this->images[ $drawing ][ $color ] = $this->photos->drawing( $drawing, $color );
			}
		}

		$writer = new ProductWriter();
		$first  = (int) get_option( self::COUNT_OPTION, 0 );
		for ( $done = 0; $done < $count; ) {
			$size = min( self::BATCH, $count - $done );
			$writer->write( array_map( $this->draft( ... ), range( $first + $done, $first + $done + $size - 1 ) ) );
			$done += $size;
			update_option( self::COUNT_OPTION, $first + $done, false );
			if ( $report ) {
				$report( $done );
			}
		}
		$writer->finish();
	}

	private function draft( int $number ): Draft {
		$roll = static fn( string $about, int $sides ): int =>
			(int) hexdec( substr( md5( "$number $about" ), 0, 7 ) ) % $sides;

		$garment                        = array_keys( self::GARMENTS )[ $number % count( self::GARMENTS ) ];
		[ $drawing, $category, $price ] = self::GARMENTS[ $garment ];

		$material    = self::MATERIALS[ $number % count( self::MATERIALS ) ];
		$series      = intdiv( $number, count( self::GARMENTS ) * count( self::MATERIALS ) * count( self::MODELS ) );
		$palette     = array_keys( Photos::DYES );
		$is_variable = 0 === $roll( 'variable', 4 );
		$colors      = array_slice(
			[ ...$palette, ...$palette ],
			$roll( 'color', 5 ),
			$is_variable ? 2 + $roll( 'colors', 2 ) : 1
		);
		$sku         = sprintf( 'VT-%06d', $number + 1 );
		$price      += 50 * $roll( 'price', 8 );
		$discount    = 0 === $roll( 'sale', 6 ) ? 50 * ( 1 + $roll( 'discount', 3 ) ) : 0;

		$variations = [];
		foreach ( $is_variable ? $colors : [] as $color ) {
			foreach ( self::SIZES as $step => $size ) {
				$regular      = $price + ( $roll( 'graded', 4 ) ? 0 : 50 * $step );
				$variations[] = new Draft(
					sku: strtoupper( "$sku-$color-$size[0]" ),
					price: $regular,
					sale: $discount ? $regular - $discount : null,
					stock: $roll( "stock $color $size", 7 ) * 3,
					images: [ $this->images[ $drawing ][ $color ] ],
					attributes: [
						'pa_color' => [ $color ],
						'pa_size'  => [ $size ],
					],
				);
			}
		}

		return new Draft(
			name: self::MODELS[ $number % count( self::MODELS ) ] . " $material $garment"
				. ( $series ? ' No. ' . ( $series + 1 ) : '' ),
			sku: $sku,
			price: $is_variable ? null : $price,
			sale: $discount && ! $is_variable ? $price - $discount : null,
			stock: $is_variable ? null : $roll( 'stock', 14 ) * 4,
			images: array_map( fn( string $color ): int => $this->images[ $drawing ][ $color ], $colors ),
			terms: [
				'product_cat' => [ $category ],
				'product_tag' => [ self::TAGS[ $roll( 'tag', count( self::TAGS ) ) ] ],
			],
			attributes: [ 'pa_color' => $colors ] + ( $is_variable ? [ 'pa_size' => self::SIZES ] : [] ),
			variations: $variations,
			ratings: array_map(
				static fn( int $review ): int => 5 - intdiv( $roll( "review $review", 8 ), 3 ),
				array_slice( range( 0, 3 ), 0, max( 0, $roll( 'reviews', 8 ) - 3 ) )
			),
			sales: $roll( 'sales', 400 ),
			days_old: 35 + $roll( 'age', 300 ),
			summary: sprintf(
				'A %s in soft %s, cut for every day and made to last.',
				strtolower( $garment ),
				strtolower( $material )
			),
		);
	}
}
