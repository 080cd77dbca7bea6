<?php
declare(strict_types=1);

namespace Vitrin\Filters;

use WC_Product_Simple;

/**
 * Relates stored prices to those that this visitor sees. It asks WooCommerce, through a stand-in
 * product, so that tax, its rounding and a currency plugin all count.
 */
final class ShownPrices {
	/** In place of a tax class: the price is already the one that is shown. */
	public const AS_SHOWN = '=';

	private const UNIT = 1000000;

	/** @var array<string, array{int, int}> By tax class: the first stored price inside the range, and the first above it. */
	private array $limits = [];

	/** @var array<string, bool> */
	private array $answers = [];

	/** @var array<string, float> */
	private array $amounts = [];

	/** @var array<string, WC_Product_Simple> */
	private array $probes = [];

	public function __construct( private readonly ?float $min, private readonly ?float $max ) {}

	/** @param string $key A Profile's: the stored price, a space, and the tax class. */
	public function is_in_range( string $key ): bool {
		if ( ! isset( $this->answers[ $key ] ) ) {
			[ $price, $class ] = explode( ' ', $key, 2 );
			[ $from, $until ]  = $this->limits[ $class ] ??= [
				null === $this->min ? PHP_INT_MIN : $this->first( $class, fn( float $shown ): bool => $shown >= $this->min ),
				null === $this->max ? PHP_INT_MAX : $this->first( $class, fn( float $shown ): bool => $shown > $this->max ),
			];

			$stored                = round( (float) $price * self::UNIT );
			$this->answers[ $key ] = $stored >= $from && $stored < $until;
		}
		return $this->answers[ $key ];
	}

	/** @param string $key As for is_in_range(). */
	public function of( string $key ): float {
		[ $price, $class ] = explode( ' ', $key, 2 );

		return $this->amounts[ $key ] ??= $this->shown( (float) $price, $class );
	}

	/**
	 * @param list<int|string> $keys
	 * @return array{int, int}|null Whole amounts that enclose them all.
	 */
	public function span( array $keys ): ?array {
		$stored = [];
		foreach ( $keys as $key ) {
			[ $price, $class ]  = explode( ' ', (string) $key, 2 );
			$stored[ $class ][] = (float) $price;
		}

		$shown = [];
		foreach ( $stored as $class => $prices ) {
			array_push( $shown, $this->shown( min( $prices ), (string) $class ), $this->shown( max( $prices ), (string) $class ) );
		}
		return $shown ? [ (int) floor( min( $shown ) ), (int) ceil( max( $shown ) ) ] : null;
	}

	/**
	 * The lowest stored price that passes. Bisecting takes some 30 questions, however many prices the shop has.
	 *
	 * @param callable(float): bool $passes
	 */
	private function first( string $class, callable $passes ): int {
		$fails = fn( int $stored ): bool => ! $passes( $this->shown( $stored / self::UNIT, $class ) );

		[ $low, $high ] = [ -1, self::UNIT ];
		while ( $high < PHP_INT_MAX >> 4 && $fails( $high ) ) {
			[ $low, $high ] = [ $high, $high << 4 ];
		}
		while ( $high - $low > 1 ) {
			$middle         = $low + intdiv( $high - $low, 2 );
			[ $low, $high ] = $fails( $middle ) ? [ $middle, $high ] : [ $low, $middle ];
		}
		return $high;
	}

	private function shown( float $price, string $class ): float {
		if ( self::AS_SHOWN === $class ) {
			return $price;
		}
		if ( ! isset( $this->probes[ $class ] ) ) {
			$this->probes[ $class ] = new WC_Product_Simple();
			$this->probes[ $class ]->set_props( Profile::UNTAXED === $class ? [ 'tax_status' => 'none' ] : [ 'tax_class' => $class ] );
		}

		$probe = $this->probes[ $class ];
		$probe->set_price( sprintf( '%.6F', $price ) );
		return round( (float) wc_get_price_to_display( $probe ), wc_get_price_decimals() );
	}
}
