<?php
declare(strict_types=1);

namespace Vitrin\Packs;

use Generator;
use Vitrin\Indexing\ProductDocument;

/**
 * Turns documents inside out: for each option of each facet, the set of products and units that have it.
 * Until the end it keeps them as packed serial numbers, since PHP's arrays would take several times the memory.
 *
 * @phpstan-import-type Header from Pack
 *
 * @internal
 */
final class PackBuilder {
	/** A facet's sets are stored in parts of about this many bytes, so that one option can be read without the rest. */
	private const PART = 65536;

	/** A number's values are stored in at most this many runs, of at least SHORTEST_RUN. */
	private const RUNS         = 32;
	private const SHORTEST_RUN = 2048;

	/**
	 * @var array<int, string> By width: the ID and number of units of each product on the shelf, and its serial number.
	 */
	private array $shelves = [];

	/** @var array<string, array<int|string, string>> By facet and option: the products whose every unit has it. */
	private array $whole = [];

	/** @var array<string, array<int|string, string>> Likewise, the units of the other products. */
	private array $partial = [];

	/**
	 * @var array<string, array<string, array{string, string}>> By number and tax class: the units, and their values.
	 */
	private array $numbers = [];

	private int $products = 0;
	private int $units    = 0;

	/** @param iterable<ProductDocument> $documents In the order of their IDs, which then settles equal prices. */
	public function __construct( iterable $documents, private readonly int $now ) {
		foreach ( $documents as $document ) {
			if ( $document->is_listed() ) {
				$this->add( $document );
			}
		}
	}

	/** @return Generator<string, array<mixed>> The parts of the pack, by name. The header comes last. */
	public function parts(): Generator {
		ksort( $this->shelves );
		$sizes  = array_map( static fn( string $shelf ): int => intdiv( strlen( $shelf ), 16 ), $this->shelves );
		$layout = new PackLayout( $sizes );

		[ $ids, $product_at, $unit_at ] = $this->places( $layout );
		$all_units                      = Bits::with( Bits::none( $layout->unit_bytes ), $unit_at );
		yield Pack::IDS => [ $ids ];
		if ( ! $this->products ) {
			yield Pack::MARKS => [];
		}

		$header = compact( 'sizes' ) + array_fill_keys( [ 'products', 'units', 'numbers' ], [] );
		foreach ( array_keys( $this->whole + $this->partial ) as $facet ) {
			$sets = [];
			foreach ( array_keys( ( $this->whole[ $facet ] ?? [] ) + ( $this->partial[ $facet ] ?? [] ) ) as $key ) {
				$positions = self::mapped( $this->whole[ $facet ][ $key ] ?? '', $product_at );
				if ( ! isset( $this->partial[ $facet ] ) ) {
					$sets['products'][ $key ] = self::compact( $positions, $layout->product_bytes );
					continue;
				}
				$units = $layout->units_of(
					Bits::with( Bits::none( $layout->product_bytes ), $positions )
				) & $all_units;
				$units = Bits::with( $units, self::mapped( $this->partial[ $facet ][ $key ] ?? '', $unit_at ) );

				$sets['units'][ $key ]    = self::compact_bits( $units );
				$sets['products'][ $key ] = self::compact_bits( $layout->products_of( $units ) );
			}
			foreach ( $sets as $level => $options ) {
				$header[ $level ][ $facet ] = yield from self::in_parts( "$level $facet", $options );
			}
		}

		foreach ( $this->numbers as $name => $classes ) {
			foreach ( $classes as $class => [ $units, $values ] ) {
				$header['numbers'][ $name ][ $class ] = yield from self::in_runs(
					"number $name $class",
					self::mapped( $units, $unit_at ),
					$values,
					$layout
				);
			}
		}
		yield Pack::HEADER => $header;
	}

	private function add( ProductDocument $document ): void {
		$count   = count( $document->units );
		$width   = PackLayout::width_for( $count );
		$product = pack( 'V', $this->products );

		$this->shelves[ $width ] ??= '';
		$this->shelves[ $width ]  .= pack( 'V*', $document->id, $count, $this->products++, $this->units );

		$options = $document->options();
		$having  = [];
		foreach ( $document->units as $unit ) {
			$serial = pack( 'V', $this->units++ );
			foreach ( $document->options_of( $unit, $this->now ) as $facet => $keys ) {
				foreach ( $keys as $key ) {
					$having[ $facet ][ $key ] = ( $having[ $facet ][ $key ] ?? '' ) . $serial;
				}
			}
			foreach ( [ 'price' => $unit->price_at( $this->now ) ] + $unit->numbers as $name => $value ) {
				if ( null !== $value ) {
					$this->add_number( (string) $name, 'price' === $name ? $unit->tax_class : '', $serial, $value );
				}
			}
			foreach ( $unit->fixed ? $unit->fixed_prices_at( $this->now ) : [] as $currency => $value ) {
				$this->add_number( "price $currency", $unit->tax_class, $serial, $value );
			}
		}

		foreach ( $having as $facet => $keys ) {
			foreach ( $keys as $key => $serials ) {
				if ( strlen( $serials ) === 4 * $count ) {
					$options[ $facet ][] = $key;
				} else {
					$this->partial[ $facet ][ $key ] ??= '';
					$this->partial[ $facet ][ $key ]  .= $serials;
				}
			}
		}
		foreach ( $options as $facet => $keys ) {
			foreach ( $keys as $key ) {
				$this->whole[ $facet ][ $key ] ??= '';
				$this->whole[ $facet ][ $key ]  .= $product;
			}
		}
	}

	private function add_number( string $name, string $class, string $serial, float $value ): void {
		$this->numbers[ $name ][ $class ]   ??= [ '', '' ];
		$this->numbers[ $name ][ $class ][0] .= $serial;
		$this->numbers[ $name ][ $class ][1] .= pack( 'e', $value );
	}

	/**
	 * The IDs by position, and by serial number the positions of products and units.
	 *
	 * @return array{string, array<int, int>, array<int, int>}
	 */
	private function places( PackLayout $layout ): array {
		$ids        = '';
		$product_at = array_fill( 0, $this->products, 0 );
		$unit_at    = array_fill( 0, $this->units, 0 );
		foreach ( $this->shelves as $width => $shelf ) {
			$ids = str_pad( $ids, 4 * $layout->product_position( $width, 0 ), "\0" );
			foreach ( str_split( $shelf, 16 ) as $place => $entry ) {
				[ , $count, $product, $unit ] = Bits::numbers( $entry );

				$ids                   .= substr( $entry, 0, 4 );
				$product_at[ $product ] = $layout->product_position( $width, $place );
				foreach ( array_slice( $layout->unit_positions( $product_at[ $product ] ), 0, $count ) as $position ) {
					$unit_at[ $unit++ ] = $position;
				}
			}
		}
		return [ $ids, $product_at, $unit_at ];
	}

	/**
	 * @param array<int, int> $positions By serial number.
	 * @return list<int>
	 */
	private static function mapped( string $serials, array $positions ): array {
		$mapped = [];
		foreach ( (array) unpack( 'V*', $serials ) as $serial ) {
			$mapped[] = $positions[ $serial ];
		}
		return $mapped;
	}

	/**
	 * A set as bits or, if it has few members, as a list of their positions. The list is the shorter, which tells them
	 * apart.
	 *
	 * @param list<int> $positions
	 */
	private static function compact( array $positions, int $bytes ): string {
		return 8 * count( $positions ) < $bytes
			? pack( 'V*', ...$positions )
			: Bits::with( Bits::none( $bytes ), $positions );
	}

	private static function compact_bits( string $bits ): string {
		return 8 * Bits::count( $bits ) < strlen( $bits ) ? pack( 'V*', ...Bits::positions( $bits ) ) : $bits;
	}

	/**
	 * @param array<int|string, string> $sets
	 * @return Generator<string, array<mixed>, mixed, int> It returns the number of parts.
	 */
	private static function in_parts( string $name, array $sets ): Generator {
		$count = min(
			count( $sets ),
			1 + intdiv( array_sum( array_map( 'strlen', $sets ) ) + 20 * count( $sets ), self::PART )
		);
		$parts = array_fill( 0, $count, [] );
		foreach ( $sets as $key => $set ) {
			$parts[ Pack::part_of( $key, $count ) ][ $key ] = $set;
		}
		foreach ( $parts as $number => $part ) {
			yield "$name $number" => $part;
		}
		return $count;
	}

	/**
	 * See NumberColumn.
	 *
	 * @param list<int> $units
	 * @return Generator<string, array<mixed>, mixed, list<float>> It returns the first value of each run.
	 */
	private static function in_runs( string $name, array $units, string $packed, PackLayout $layout ): Generator {
		$values = array_values( (array) unpack( 'e*', $packed ) );
		asort( $values );

		$length = max( self::SHORTEST_RUN, (int) ceil( count( $values ) / self::RUNS ) );
		$before = Bits::none( $layout->unit_bytes );
		$firsts = [];
		foreach ( range( 0, intdiv( count( $values ) - 1, $length ) ) as $number ) {
			$run       = array_slice( $values, $number * $length, $length, true );
			$positions = array_map( static fn( int $at ): int => $units[ $at ], array_keys( $run ) );
			$firsts[]  = (float) reset( $run );

			yield "$name $number" => [ pack( 'V*', ...$positions ), pack( 'e*', ...array_values( $run ) ) ];
			yield "$name $number before" => [ $before ];
			$before = Bits::with( $before, $positions );
		}
		return $firsts;
	}
}
