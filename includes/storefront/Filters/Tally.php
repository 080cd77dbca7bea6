<?php
declare(strict_types=1);

namespace Vitrin\Filters;

// Imported, so that PHP need not look for it in this namespace on each of many calls.
use function str_contains;

/**
 * One pass over a list's products gives those that match, and the count of every option.
 *
 * @phpstan-import-type Masks from Profile
 */
final class Tally {
	/** @var list<int> */
	public array $matching = [];

	/** @var list<int> */
	public array $others = [];

	/** @var Masks Its keys are the options that the list has. */
	private array $seen = [];

	/** @var array<string, array<int|string, int>> For each option, the products that would match with it. */
	private array $having = [];

	/** @var array<string, array<int|string, int>> Of those, the ones that do not match now. */
	private array $gained = [];

	/** @param iterable<array{Masks, array<int, int>}> $alike See Index::scan(). */
	public function __construct( private readonly Conditions $conditions, iterable $alike ) {
		foreach ( $alike as [ $masks, $ids ] ) {
			if ( $this->add( $conditions->with_ancestors( $masks ), count( $ids ) ) ) {
				array_push( $this->matching, ...$ids );
			} else {
				array_push( $this->others, ...$ids );
			}
		}
	}

	/** @return list<int|string> What the list has of a facet, whatever is chosen. */
	public function options( string $facet ): array {
		return array_keys( $this->seen[ $facet ] ?? [] );
	}

	/** @return array{float, float}|null The list's lowest and highest value. Only prices are indexed. */
	public function span( string $name ): ?array {
		$span = 'price' === $name ? $this->conditions->prices->span( $this->options( 'price' ) ) : null;
		return $span ? [ (float) $span[0], (float) $span[1] ] : null;
	}

	/** The number of results after ticking an option, or 0 if none of them would have it. */
	public function count( string $facet, int|string $key ): int {
		$having = $this->having[ $facet ][ $key ] ?? 0;
		$choice = $this->conditions->choices->facets[ $facet ] ?? null;

		return $having && $choice && ! $choice->needs_all ? count( $this->matching ) + ( $this->gained[ $facet ][ $key ] ?? 0 ) : $having;
	}

	/**
	 * @param Masks $profile
	 * @return bool Whether it matches.
	 */
	private function add( array $profile, int $products ): bool {
		$base     = $this->conditions->base( $profile );
		$chosen   = $this->conditions->chosen( $profile );
		$required = $this->conditions->is_strict ? $this->conditions->required( $profile ) : [];

		$fitting = $base;
		foreach ( $chosen as $mask ) {
			$fitting &= $mask;
		}
		$matches = str_contains( $fitting, '1' ) && ( ! $required || self::covers( $fitting, $required ) );

		foreach ( $profile as $facet => $options ) {
			foreach ( $options as $key => $mask ) {
				$this->seen[ $facet ][ $key ] ??= $mask;
			}
		}

		// Ticking an option of a facet in use may let more through. Any other can only narrow what matches.
		foreach ( $chosen as $facet => $own ) {
			$rest = $base;
			foreach ( $chosen as $other => $mask ) {
				$rest &= $other === $facet ? $base : $mask;
			}
			foreach ( str_contains( $rest, '1' ) ? $profile[ $facet ] ?? [] : [] as $key => $mask ) {
				if ( str_contains( $rest & $mask, '1' ) && ( ! $required || self::covers( $rest & ( $mask | $own ), $required ) ) ) {
					$this->having[ $facet ][ $key ] = ( $this->having[ $facet ][ $key ] ?? 0 ) + $products;
					$this->gained[ $facet ][ $key ] = ( $this->gained[ $facet ][ $key ] ?? 0 ) + ( $matches ? 0 : $products );
				}
			}
		}
		foreach ( $matches ? $profile : [] as $facet => $options ) {
			foreach ( 'price' === $facet || isset( $chosen[ $facet ] ) ? [] : $options as $key => $mask ) {
				if ( ( $mask === $fitting || str_contains( $fitting & $mask, '1' ) ) && ( ! $required || self::covers( $fitting & $mask, $required ) ) ) {
					$this->having[ $facet ][ $key ] = ( $this->having[ $facet ][ $key ] ?? 0 ) + $products;
				}
			}
		}
		return $matches;
	}

	/** @param list<string> $required */
	private static function covers( string $fitting, array $required ): bool {
		return ! array_filter( $required, static fn( string $mask ): bool => ! str_contains( $fitting & $mask, '1' ) );
	}
}
