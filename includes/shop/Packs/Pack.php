<?php
declare(strict_types=1);

namespace Vitrin\Packs;

use Closure;
use Vitrin\Indexing\ProductDocument;

/**
 * Documents as sets of bits: see PackBuilder. Its parts are read when they are first needed, so time and memory
 * follow the filters that a page shows. Reading one may throw an IndexFailure.
 *
 * A facet is a taxonomy, with term IDs for options, or one of these:
 * - of products: `mark` (`catalog`, `search`, `featured`, `available`), `status` and `rating`;
 * - of units: `stock`, and with the one option 1, `sale`, `available` and `unhidden`.
 *
 * @phpstan-type Header array{
 *     sizes: array<int, int>,
 *     products: array<string, int>,
 *     units: array<string, int>,
 *     numbers: array<string, array<string, list<float>>>
 * }
 *
 * @internal
 */
final class Pack {
	public const HEADER = 'header';
	public const IDS    = 'ids';

	/** The first part of the facet `mark`, which every selection asks about. */
	public const MARKS = 'products mark 0';

	public readonly PackLayout $layout;

	/** @var Header Its shelves, the number of parts of each facet, and the first values of each number's runs. */
	private readonly array $header;

	/** @var array<string, array<mixed>> */
	private array $parts = [];

	/** @var list<int>|null */
	private ?array $ids = null;

	/** @var array<int, int>|null */
	private ?array $positions = null;

	/**
	 * @param Closure(list<string>): array<string, array<mixed>> $read     Gives parts by name.
	 * @param bool                                               $with_ids The IDs will be needed, and so come with the
	 *         first read.
	 */
	public function __construct( private readonly Closure $read, bool $with_ids = false ) {
		/** @var Header $header */
		[ $header ]   = $this->parts( [ self::HEADER, self::MARKS, ...$with_ids ? [ self::IDS ] : [] ] );
		$this->header = $header;
		$this->layout = new PackLayout( $header['sizes'] );
	}

	/** @param array<int, ProductDocument> $documents By ID. */
	public static function of( array $documents, int $now ): self {
		ksort( $documents );
		$parts = iterator_to_array( ( new PackBuilder( $documents, $now ) )->parts() );

		return new self( static fn( array $names ): array => array_intersect_key( $parts, array_flip( $names ) ) );
	}

	public static function part_of( int|string $key, int $parts ): int {
		return crc32( (string) $key ) % $parts;
	}

	/** Whether any product's units differ in a facet. Otherwise it has sets of products only. */
	public function varies( string $facet ): bool {
		return isset( $this->header['units'][ $facet ] );
	}

	/**
	 * @param list<int|string> $keys
	 * @return string The products that have any of these options.
	 */
	public function products( string $facet, array $keys ): string {
		return self::union( $this->stored( 'products', $facet, $keys ), $this->layout->product_bytes );
	}

	/**
	 * @param list<int|string> $keys
	 * @return string The units that have any of these options.
	 */
	public function units( string $facet, array $keys ): string {
		return $this->varies( $facet )
			? self::union( $this->stored( 'units', $facet, $keys ), $this->layout->unit_bytes )
			: $this->layout->units_of( $this->products( $facet, $keys ) );
	}

	/** @return iterable<int|string, string> The units of each option, of a facet that varies. */
	public function units_by_option( string $facet ): iterable {
		foreach ( $this->stored( 'units', $facet, null ) as $key => $set ) {
			yield $key => self::union( [ $set ], $this->layout->unit_bytes );
		}
	}

	/**
	 * @param list<int|string>|null $keys Null for all of the facet's options.
	 * @return array<int|string, int> How many of these products have each.
	 */
	public function count_in( string $products, string $facet, ?array $keys = null ): array {
		$masks  = Bits::MASKS;
		$counts = [];
		foreach ( $this->stored( 'products', $facet, $keys ) as $key => $set ) {
			if ( strlen( $set ) === $this->layout->product_bytes ) {
				$counts[ $key ] = Bits::count( $set & $products );
				continue;
			}
			$counts[ $key ] = 0;
			foreach ( (array) unpack( 'V*', $set ) as $position ) {
				$counts[ $key ] += (int) ( "\0" !== ( $products[ $position >> 3 ] & $masks[ $position & 7 ] ) );
			}
		}
		return $counts;
	}

	/**
	 * @param string $name Such as `width`, `price`, or `price EUR` for the prices that are fixed in a currency.
	 * @return array<string, NumberColumn> A price's by tax class. Any other number has one.
	 */
	public function columns( string $name ): array {
		$columns = [];
		foreach ( $this->header['numbers'][ $name ] ?? [] as $class => $firsts ) {
			$columns[ $class ] = new NumberColumn(
				$firsts,
				fn( string $run ): array => $this->part( "number $name $class $run" ),
				$this->layout->unit_bytes
			);
		}
		return $columns;
	}

	/** @return list<int> By position, with 0 in the spare places. */
	public function ids(): array {
		return $this->ids ??= Bits::numbers( $this->part( self::IDS )[0] );
	}

	/** @return array<int, int> By ID. */
	public function positions(): array {
		return $this->positions ??= array_flip( $this->ids() );
	}

	/** @return list<int> */
	public function ids_of( string $products ): array {
		$ids   = $this->ids();
		$found = [];
		foreach ( Bits::positions( $products ) as $position ) {
			$found[] = $ids[ $position ];
		}
		return $found;
	}

	/**
	 * @param array<int, mixed> $by_id
	 * @return string Those of these products that the pack has.
	 */
	public function products_among( array $by_id ): string {
		$positions = [];
		foreach ( $by_id ? $this->positions() : [] as $id => $position ) {
			if ( $id && isset( $by_id[ $id ] ) ) {
				$positions[] = $position;
			}
		}
		return Bits::with( Bits::none( $this->layout->product_bytes ), $positions );
	}

	/**
	 * Like `products_among()`, for a few: finding them in the packed IDs is quicker than unpacking those.
	 *
	 * @param list<int> $ids
	 */
	public function products_named( array $ids ): string {
		if ( count( $ids ) > 20 ) {
			return $this->products_among( array_flip( $ids ) );
		}
		$positions = [];
		foreach ( array_filter( $ids ) as $id ) {
			$packed = $this->part( self::IDS )[0];
			$at     = strpos( $packed, pack( 'V', $id ) );
			// The same four bytes may straddle two other IDs.
			while ( false !== $at && $at % 4 ) {
				$at = strpos( $packed, pack( 'V', $id ), $at + 1 );
			}
			array_push( $positions, ...( false === $at ? [] : [ $at >> 2 ] ) );
		}
		return Bits::with( Bits::none( $this->layout->product_bytes ), $positions );
	}

	/**
	 * @param 'products'|'units'    $level
	 * @param list<int|string>|null $keys  Null for all.
	 * @return array<int|string, string> Each as PackBuilder::compact() left it.
	 */
	private function stored( string $level, string $facet, ?array $keys ): array {
		$count = $this->header[ $level ][ $facet ] ?? 0;
		if ( ! $count ) {
			return [];
		}
		$numbers = null === $keys
			? range( 0, $count - 1 )
			: array_unique( array_map( static fn( int|string $key ): int => self::part_of( $key, $count ), $keys ) );
		$sets    = array_replace(
			[],
			...$this->parts(
				array_values( array_map( static fn( int $number ): string => "$level $facet $number", $numbers ) )
			)
		);

		return null === $keys ? $sets : array_intersect_key( $sets, array_flip( $keys ) );
	}

	/** @param array<string> $sets */
	private static function union( array $sets, int $bytes ): string {
		$union = Bits::none( $bytes );
		foreach ( $sets as $set ) {
			$union = strlen( $set ) === $bytes ? $union | $set : Bits::with( $union, Bits::numbers( $set ) );
		}
		return $union;
	}

	/** @return array<mixed> */
	private function part( string $name ): array {
		return $this->parts[ $name ] ?? $this->parts( [ $name ] )[0];
	}

	/**
	 * @param list<string> $names
	 * @return list<array<mixed>>
	 */
	private function parts( array $names ): array {
		$missing = array_values( array_filter( $names, fn( string $name ): bool => ! isset( $this->parts[ $name ] ) ) );
		if ( $missing ) {
			$this->parts += ( $this->read )( $missing );
		}
		return array_map( fn( string $name ): array => $this->parts[ $name ], $names );
	}
}
