<?php
declare(strict_types=1);

namespace Vitrin\Packs;

/**
 * Sets of positions as strings of bits, which PHP's `&`, `|` and `~` combine at the speed of memory.
 *
 * @internal
 */
final class Bits {
	/** Each bit of a byte. */
	public const MASKS = [ "\x01", "\x02", "\x04", "\x08", "\x10", "\x20", "\x40", "\x80" ];

	/** @var list<list<int>> For each value of a byte, the bits that are set in it. */
	private static array $offsets = [];

	public static function none( int $bytes ): string {
		return str_repeat( "\0", $bytes );
	}

	/** @param iterable<int> $positions */
	public static function with( string $bits, iterable $positions ): string {
		$masks = self::MASKS;
		foreach ( $positions as $position ) {
			$bits[ $position >> 3 ] = $bits[ $position >> 3 ] | $masks[ $position & 7 ];
		}
		return $bits;
	}

	public static function has( string $bits, int $position ): bool {
		return "\0" !== ( $bits[ $position >> 3 ] & self::MASKS[ $position & 7 ] );
	}

	public static function count( string $bits ): int {
		$offsets = self::offsets();
		$count   = 0;
		foreach ( count_chars( $bits, 1 ) as $byte => $times ) {
			$count += $times * count( $offsets[ $byte ] );
		}
		return $count;
	}

	/** @return list<int> */
	public static function positions( string $bits ): array {
		$offsets   = self::offsets();
		$length    = strlen( $bits );
		$positions = [];
		// phpcs:ignore Generic.CodeAnalysis.ForLoopWithTestFunctionCall -- It skips the empty bytes.
		for ( $at = strspn( $bits, "\0" ); $at < $length; $at += 1 + strspn( $bits, "\0", $at + 1 ) ) {
			foreach ( $offsets[ ord( $bits[ $at ] ) ] as $offset ) {
				$positions[] = 8 * $at + $offset;
			}
		}
		return $positions;
	}

	/** @return list<int> The numbers that `pack( 'V*' )` was given. */
	public static function numbers( string $packed ): array {
		return array_values( (array) unpack( 'V*', $packed ) );
	}

	/** @return list<list<int>> */
	private static function offsets(): array {
		if ( ! self::$offsets ) {
			self::$offsets = [ [] ];
			foreach ( range( 0, 7 ) as $bit ) {
				foreach ( self::$offsets as $lower ) {
					self::$offsets[] = [ ...$lower, $bit ];
				}
			}
		}
		return self::$offsets;
	}
}
