<?php
declare(strict_types=1);

namespace Vitrin\Filters;

/**
 * The filters of an address.
 *
 * @internal
 */
final class FilterChoices {
	public const LIMIT = 100;

	/**
	 * @param array<string, FacetChoice>                   $facets  By the facet's name.
	 * @param array<string, array{float|null, float|null}> $ranges  The limits on numbers other than the price, by name.
	 * @param list<string>                                 $misread The ranges whose typed limit is no number.
	 */
	private function __construct(
		public readonly array $facets,
		public readonly ?float $min_price,
		public readonly ?float $max_price,
		public readonly array $ranges,
		public readonly array $misread,
	) {}

	/**
	 * @param array<mixed> $params Values are lists with commas, or arrays as a form sends them.
	 * @return self|null Null when there are more than LIMIT values.
	 */
	public static function from( array $params ): ?self {
		$facets = [];
		$count  = 0;
		foreach ( Facet::all() as $facet ) {
			$listed = array_map( 'trim', explode( ',', self::text( $params[ $facet->param ] ?? '' ) ) );
			$values = array_values( array_unique( array_diff( $listed, [ '' ] ) ) );
			$count += count( $values );
			if ( $count > self::LIMIT ) {
				return null;
			}
			if ( $values ) {
				$facets[ $facet->name ] = new FacetChoice(
					$facet,
					$values,
					count( $values ) > 1 && self::needs_all( $facet, $params )
				);
			}
		}

		$ranges  = [];
		$misread = [];
		foreach ( RangeFilter::all() as $range ) {
			$typed  = array_map(
				static fn( string $param ): string => trim( self::text( $params[ $param ] ?? '' ) ),
				$range->params()
			);
			$limits = array_map( $range->parse( ... ), $typed );
			$read   = array_filter( $limits, 'is_float' );
			if ( $read ) {
				$ranges[ $range->name ] = 2 === count( $read )
					? [ min( $read ), max( $read ) ]
					: [ $limits[0], $limits[1] ];
			}
			if ( count( $read ) < count( array_diff( $typed, [ '' ] ) ) ) {
				$misread[] = $range->name;
			}
		}
		[ $min_price, $max_price ] = $ranges[ RangeFilter::PRICE ] ?? [ null, null ];
		unset( $ranges[ RangeFilter::PRICE ] );

		return new self( $facets, $min_price, $max_price, $ranges, $misread );
	}

	/** A parameter as text, whatever was sent. */
	public static function text( mixed $value ): string {
		return wp_scrub_utf8( implode( ',', array_filter( (array) $value, 'is_scalar' ) ) );
	}

	/** @return list<string> Every parameter that a filter may use. */
	public static function param_names(): array {
		$names = [];
		foreach ( RangeFilter::all() as $range ) {
			array_push( $names, ...$range->params() );
		}
		foreach ( Facet::all() as $facet ) {
			array_push( $names, $facet->param, $facet->match_param() );
		}
		return array_values( array_filter( $names ) );
	}

	public function has_price(): bool {
		return null !== $this->min_price || null !== $this->max_price;
	}

	/** @return array{float|null, float|null} */
	public function limits( RangeFilter $range ): array {
		return $range->is_price()
			? [ $this->min_price, $this->max_price ]
			: $this->ranges[ $range->name ] ?? [ null, null ];
	}

	public function count(): int {
		$ticks = array_map( static fn( FacetChoice $choice ): int => count( $choice->options ), $this->facets );
		return array_sum( $ticks ) + (int) $this->has_price() + count( $this->ranges );
	}

	/** @return array<string, string> In their one spelling. */
	public function params(): array {
		$params = [];
		foreach ( $this->facets as $choice ) {
			$params[ $choice->facet->param ] = implode( ',', array_keys( $choice->options ) );
			if ( $choice->facet->match_param() ) {
				$params[ $choice->facet->match_param() ] = $choice->needs_all ? 'and' : 'or';
			}
		}

		foreach ( RangeFilter::all() as $range ) {
			$params += array_map(
				'strval',
				array_filter( array_combine( $range->params(), $this->limits( $range ) ), 'is_float' )
			);
		}
		return $params;
	}

	/** @param array<mixed> $params */
	private static function needs_all( Facet $facet, array $params ): bool {
		if ( '' === $facet->match_param() ) {
			return false;
		}
		$asked = $params[ $facet->match_param() ] ?? '';
		if ( in_array( $asked, [ 'and', 'or' ], true ) ) {
			return 'and' === $asked;
		}
		// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own filter.
		return 'and' === apply_filters( 'woocommerce_layered_nav_default_query_type', 'and' );
	}
}
