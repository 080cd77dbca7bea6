<?php
declare(strict_types=1);

namespace Vitrin\Packs;

use Closure;

/**
 * A pack's units by a number as the shopper sees it. A price is stored in a column for each tax class, and each
 * column has its own way from the stored value to the shown one.
 *
 * A Part is a column, that function (which never falls as the value rises), and the units that count (null for all).
 *
 * @phpstan-type Part array{NumberColumn, Closure(float): float, string|null}
 *
 * @internal
 */
final class NumberScale {
	/** @param array<string, Part> $parts */
	public function __construct( private readonly Pack $pack, private readonly array $parts ) {}

	public static function as_stored( Pack $pack, string $name ): self {
		$same = static fn( float $value ): float => $value;
		return new self(
			$pack,
			array_map( static fn( NumberColumn $column ): array => [ $column, $same, null ], $pack->columns( $name ) )
		);
	}

	/** The units from one value up to and with another. */
	public function between( ?float $min, ?float $max ): string {
		$units = Bits::none( $this->pack->layout->unit_bytes );
		foreach ( $this->parts as [ $column, $shown, $counted ] ) {
			$found = $column->before( static fn( float $value ): bool => null !== $max && $shown( $value ) > $max );
			if ( null !== $min ) {
				$found &= ~$column->before( static fn( float $value ): bool => $shown( $value ) >= $min );
			}
			$units |= null === $counted ? $found : $found & $counted;
		}
		return $units;
	}

	/** @return list<float> The lowest and the highest value of these units in each column. */
	public function ends( string $units ): array {
		$ends = [];
		foreach ( $this->parts as [ $column, $shown, $counted ] ) {
			foreach ( [ false, true ] as $is_descending ) {
				$walk = $column->walk( null === $counted ? $units : $units & $counted, $is_descending );
				if ( ! $walk->valid() ) {
					break;
				}
				$ends[] = $shown( $walk->current() );
			}
		}
		return $ends;
	}

	/**
	 * The first products of each column, by their lowest or highest value among these units.
	 *
	 * @return list<array{float, float, string, int}> The shown value, the stored one, the column and the product's ID.
	 *         Sorted as they stand, those of several columns and packs fall into one order.
	 */
	public function first_products( string $units, int $count, bool $is_descending ): array {
		$ids     = $this->pack->ids();
		$entries = [];
		foreach ( $this->parts as $name => [ $column, $shown, $counted ] ) {
			$found = [];
			foreach ( $column->walk(
				null === $counted ? $units : $units & $counted,
				$is_descending
			) as $position => $value ) {
				$id             = $ids[ $this->pack->layout->owner( $position )[0] ];
				$found[ $id ] ??= [ $shown( $value ), $value, "column $name", $id ];
				if ( count( $found ) >= $count ) {
					break;
				}
			}
			$entries[] = $found;
		}
		return array_merge( ...$entries );
	}
}
