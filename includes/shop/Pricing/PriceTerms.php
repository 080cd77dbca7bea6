<?php
declare(strict_types=1);

namespace Vitrin\Pricing;

/**
 * The prices and sale dates that are stored for a product or variation, and what the cart charges by them.
 *
 * @internal
 */
final class PriceTerms {
	public const KEYS = [ '_price', '_regular_price', '_sale_price', '_sale_price_dates_from', '_sale_price_dates_to' ];

	public readonly ?float $regular;

	/** Null unless it is below the regular price. */
	public readonly ?float $sale;

	/** The sale's first and last second, or 0 for no such limit. */
	public readonly int $from;
	public readonly int $to;

	private readonly ?float $stored;

	/** @param array<string, string|null> $meta */
	public function __construct( array $meta, private readonly bool $is_variation ) {
		$time = static fn( string $stored ): int => (int) ( is_numeric( $stored ) ? $stored : strtotime( $stored ) );
		$sale = self::amount( $meta['_sale_price'] ?? null );

		$this->stored  = self::amount( $meta['_price'] ?? null );
		$this->regular = self::amount( $meta['_regular_price'] ?? null );
		$this->sale    = null !== $sale && $sale < (float) $this->regular ? $sale : null;
		$this->from    = $time( $meta['_sale_price_dates_from'] ?? '0' );
		$this->to      = $time( $meta['_sale_price_dates_to'] ?? '0' );
	}

	/** @return string The columns of a query that hold this meta, for the table of posts that is called `p`. */
	public static function columns(): string {
		global $wpdb;

		return implode(
			', ',
			array_map(
				static fn( string $key ): string =>
					"( SELECT meta_value FROM $wpdb->postmeta WHERE post_id = p.ID AND meta_key = '$key' LIMIT 1 ) AS $key",
				self::KEYS
			)
		);
	}

	/** @return float|null Null for what is no number, or more than the history's table can hold. */
	public static function amount( mixed $stored ): ?float {
		return is_numeric( $stored ) && abs( (float) $stored ) < 1e13 ? round( (float) $stored, 6 ) : null;
	}

	/** A variation's price follows its sale's dates. A product costs its `_price` until WooCommerce rewrites that. */
	public function price_at( int $time ): ?float {
		if ( ! $this->is_variation ) {
			return $this->stored;
		}
		return $this->from <= $time && ( ! $this->to || $this->to >= $time )
			? $this->sale ?? $this->regular
			: $this->regular;
	}

	public function is_on_sale_at( int $time ): bool {
		return ( $this->price_at( $time ) ?? INF ) < (float) $this->regular;
	}

	/** The period that these terms make, if one starts at this time. */
	public function period_at( int $time, int $origin = PricePeriod::RECORDED ): PricePeriod {
		$price = $this->price_at( $time );
		if ( null === $price ) {
			return new PricePeriod( 0, $time, PricePeriod::NOT_SOLD, 0.0, $origin );
		}
		if ( ! $this->is_on_sale_at( $time ) ) {
			return new PricePeriod( 0, $time, PricePeriod::REGULAR, $price, $origin );
		}
		$is_flash = $this->to >= $time && $this->to - $time < PriceTimeline::MOMENT;

		return new PricePeriod( 0, $time, PricePeriod::ON_SALE, $price, $origin, $is_flash );
	}

	/** @return list<PricePeriod> Those that will start after this time although nothing is saved. */
	public function periods_after( int $time ): array {
		if ( ! $this->is_variation || null === $this->sale || ( $this->to && $this->to < $this->from ) ) {
			return [];
		}
		return array_map(
			fn( int $turn ): PricePeriod => $this->period_at( $turn, PricePeriod::SCHEDULED ),
			array_values(
				array_filter(
					[ $this->from, $this->to ? $this->to + 1 : 0 ],
					static fn( int $turn ): bool => $turn > $time
				)
			)
		);
	}
}
