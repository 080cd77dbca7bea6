<?php
declare(strict_types=1);

namespace Vitrin\Filters;

/** The filters of an address. */
final class Choices {
	public const LIMIT = 100;

	/**
	 * @param array<string, Choice> $facets        By the facet's name.
	 * @param bool                  $has_bad_price A price was given that is no amount, and is left out.
	 */
	private function __construct(
		public readonly array $facets,
		public readonly ?float $min_price,
		public readonly ?float $max_price,
		public readonly bool $has_bad_price,
	) {}

	/**
	 * @param array<mixed> $params Values are lists with commas, or arrays as a form sends them.
	 * @return self|null Null when there are more than LIMIT values.
	 */
	public static function from( array $params ): ?self {
		$facets = [];
		$count  = 0;
		foreach ( Facet::all() as $facet ) {
			$values = array_values( array_unique( array_diff( array_map( 'trim', explode( ',', self::text( $params[ $facet->param ] ?? '' ) ) ), [ '' ] ) ) );
			$count += count( $values );
			if ( $count > self::LIMIT ) {
				return null;
			}
			if ( $values ) {
				$facets[ $facet->name ] = new Choice( $facet, $values, count( $values ) > 1 && self::needs_all( $facet, $params ) );
			}
		}

		$typed  = [ trim( self::text( $params['min_price'] ?? '' ) ), trim( self::text( $params['max_price'] ?? '' ) ) ];
		$prices = array_map( Amount::parse( ... ), $typed );
		if ( isset( $prices[0], $prices[1] ) ) {
			sort( $prices );
		}

		return new self( $facets, $prices[0], $prices[1], count( array_diff( $typed, [ '' ] ) ) > count( array_filter( $prices, 'is_float' ) ) );
	}

	/** A parameter as text, whatever was sent. */
	public static function text( mixed $value ): string {
		return mb_scrub( implode( ',', array_filter( (array) $value, 'is_scalar' ) ), 'UTF-8' );
	}

	/** @return list<string> Every parameter that a filter may use. */
	public static function param_names(): array {
		$names = [ 'min_price', 'max_price' ];
		foreach ( Facet::all() as $facet ) {
			array_push( $names, $facet->param, $facet->match_param() );
		}
		return array_values( array_filter( $names ) );
	}

	public function has_price(): bool {
		return null !== $this->min_price || null !== $this->max_price;
	}

	public function count(): int {
		return array_sum( array_map( static fn( Choice $choice ): int => count( $choice->options ), $this->facets ) ) + (int) $this->has_price();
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

		return $params + array_map(
			'strval',
			array_filter(
				[
					'min_price' => $this->min_price,
					'max_price' => $this->max_price,
				],
				'is_float'
			)
		);
	}

	/** @param array<mixed> $params */
	private static function needs_all( Facet $facet, array $params ): bool {
		$asked = $params[ $facet->match_param() ] ?? '';

		// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own filter.
		return '' !== $facet->match_param() && 'and' === ( in_array( $asked, [ 'and', 'or' ], true ) ? $asked : apply_filters( 'woocommerce_layered_nav_default_query_type', 'and' ) );
	}
}
