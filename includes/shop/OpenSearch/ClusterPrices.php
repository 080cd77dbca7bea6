<?php
declare(strict_types=1);

namespace Vitrin\OpenSearch;

use Closure;
use Vitrin\Context\Currencies;
use Vitrin\Context\ShopContext;
use WC_Tax;

/**
 * Prices on the cluster as this visitor sees them. The cluster has the stored prices. Within a column, which is the
 * units of one tax class whose price is converted, or is fixed in this currency, the shown price follows the stored.
 *
 * A Column is the field, the clause for its units, and the way from a stored price in millionths to the shown one.
 *
 * @phpstan-import-type Clause from Clauses
 * @phpstan-type Column array{string, Clause, Closure(float): float}
 *
 * @internal
 */
final class ClusterPrices {
	/** In millionths. */
	private const HIGHEST = 1 << 60;

	/** @var list<Column>|null */
	private ?array $columns = null;

	public function __construct( private readonly ShopContext $context ) {}

	/** @return list<Column> */
	public function columns(): array {
		if ( null !== $this->columns ) {
			return $this->columns;
		}
		$context   = $this->context;
		$others    = [ ShopContext::UNTAXED, ...WC_Tax::get_tax_class_slugs() ];
		$converted = 'units.' . ClusterDocument::number_field( 'price' );
		$fixed     = 'units.' . ClusterDocument::number_field( "price $context->currency" );

		$columns = [];
		foreach ( [ '', ...$others ] as $class ) {
			// A class that has been deleted counts as the standard one.
			$taxed = '' === $class
				? Clauses::not( Clauses::among( 'units.tax', $others ) )
				: Clauses::among( 'units.tax', [ $class ] );

			$columns[] = [
				$converted,
				Clauses::all( [ $taxed, Clauses::exists( $converted ), Clauses::not( Clauses::exists( $fixed ) ) ] ),
				static fn( float $stored ): float => $context->shown_price( $stored / 1e6, $class ),
			];
			if ( Currencies::fixed_price_keys() ) {
				$columns[] = [
					$fixed,
					Clauses::all( [ $taxed, Clauses::exists( $fixed ) ] ),
					static fn( float $stored ): float => $context->shown_fixed_price( $stored / 1e6, $class ),
				];
			}
		}
		$this->columns = $columns;

		return $columns;
	}

	/** @return Clause For the units whose shown price is from one amount up to and with another. */
	public function between( ?float $min, ?float $max ): array {
		$ranges = [];
		foreach ( $this->columns() as [ $field, $units, $shown ] ) {
			$from     = null === $min ? 0 : self::first( static fn( int $stored ): bool => $shown( $stored ) >= $min );
			$beyond   = null === $max
				? self::HIGHEST
				: self::first( static fn( int $stored ): bool => $shown( $stored ) > $max );
			$ranges[] = Clauses::all( [ $units, Clauses::between( $field, $from, $beyond - 1 ) ] );
		}
		return Clauses::any( $ranges );
	}

	/**
	 * Taxes and currency plugins round in their own ways, so this searches instead of dividing.
	 *
	 * @param callable(int): bool $is_past False up to some stored price, and true from there on.
	 */
	private static function first( callable $is_past ): int {
		[ $low, $high ] = [ 0, 1 << 30 ];
		while ( $high < self::HIGHEST && ! $is_past( $high ) ) {
			[ $low, $high ] = [ $high, $high << 10 ];
		}
		while ( $low < $high ) {
			$middle         = $low + ( ( $high - $low ) >> 1 );
			[ $low, $high ] = $is_past( $middle ) ? [ $low, $middle ] : [ $middle + 1, $high ];
		}
		return $low;
	}
}
