<?php
declare(strict_types=1);

namespace Vitrin\Packs;

use Closure;
use Generator;

/**
 * The units that have a number, such as a price, from the lowest value to the highest. They are stored in runs, each
 * with the set of all units before it, so a range costs two runs however many units it holds.
 *
 * @internal
 */
final class NumberColumn {
	/**
	 * @param list<float>                   $firsts The first value of each run.
	 * @param Closure(string): array<mixed> $read   Gives a run's packed units and values, or with ` before` that set.
	 */
	public function __construct(
		private readonly array $firsts,
		private readonly Closure $read,
		private readonly int $unit_bytes,
	) {}

	/** @param array<int, float> $values By the position of the unit, with equal values in the order that they keep. */
	public static function of( array $values, int $unit_bytes ): self {
		asort( $values );
		$run = [ pack( 'V*', ...array_keys( $values ) ), pack( 'e*', ...array_values( $values ) ) ];

		return new self(
			array_slice( array_values( $values ), 0, 1 ),
			static fn( string $name ): array => '0' === $name ? $run : [ Bits::none( $unit_bytes ) ],
			$unit_bytes
		);
	}

	/**
	 * The units before the first value that passes.
	 *
	 * @param callable(float): bool $passes Once it holds for a value, it must hold for all higher ones.
	 */
	public function before( callable $passes ): string {
		$run = self::first( count( $this->firsts ), fn( int $at ): bool => $passes( $this->firsts[ $at ] ) ) - 1;
		if ( $run < 0 ) {
			return Bits::none( $this->unit_bytes );
		}
		[ $units, $values ] = ( $this->read )( (string) $run );

		$count = self::first(
			strlen( $units ) >> 2,
			static fn( int $at ): bool => $passes( self::value( $values, $at ) )
		);
		return Bits::with(
			( $this->read )( "$run before" )[0],
			(array) unpack( 'V*', substr( $units, 0, 4 * $count ) )
		);
	}

	/** @return Generator<int, float> The values of these units, in order, by position. */
	public function walk( string $wanted, bool $is_descending ): Generator {
		$masks = Bits::MASKS;
		$runs  = array_keys( $this->firsts );
		foreach ( $is_descending ? array_reverse( $runs ) : $runs as $run ) {
			[ $units, $values ] = ( $this->read )( (string) $run );

			$positions = (array) unpack( 'V*', $units );
			foreach ( $is_descending ? array_reverse( $positions, true ) : $positions as $number => $position ) {
				if ( "\0" !== ( $wanted[ $position >> 3 ] & $masks[ $position & 7 ] ) ) {
					yield $position => self::value( $values, $number - 1 );
				}
			}
		}
	}

	private static function value( string $values, int $at ): float {
		return (float) current( (array) unpack( 'e', $values, 8 * $at ) );
	}

	/**
	 * @param callable(int): bool $passes
	 * @return int The lowest number below `$count` that passes, or `$count`.
	 */
	private static function first( int $count, callable $passes ): int {
		[ $low, $high ] = [ 0, $count ];
		while ( $low < $high ) {
			$middle         = ( $low + $high ) >> 1;
			[ $low, $high ] = $passes( $middle ) ? [ $low, $middle ] : [ $middle + 1, $high ];
		}
		return $low;
	}
}
