<?php
declare(strict_types=1);

namespace Vitrin\Compat;

use DateTimeImmutable;
use Vitrin\Pricing\LoggedPrice;
use Vitrin\Pricing\PriceLog;
use Vitrin\Pricing\PriceTerms;
use Vitrin\Storage\Sql;

// phpcs:disable WordPress.DB.PreparedSQL -- Only a constant and integers are interpolated.

/**
 * The log of the plugin WC Price History: one meta for each product and variation, with prices as entered, by time.
 *
 * @internal
 */
final class WcPriceHistoryLog implements PriceLog {
	private const META = '_wc_price_history';

	public function name(): string {
		return 'WC Price History';
	}

	public function blind_spot(): string {
		return __( 'WC Price History misses most changes that are made to many products at once, as by a bulk edit, an import or scheduled sales.', 'vitrin' );
	}

	public function has_data(): bool {
		global $wpdb;

		return (bool) $wpdb->get_var(
			"SELECT post_id FROM $wpdb->postmeta WHERE meta_key = '" . self::META . "' LIMIT 1"
		);
	}

	public function read( array $terms ): ?array {
		global $wpdb;

		$rows = $wpdb->get_results(
			"SELECT post_id, meta_value FROM $wpdb->postmeta
			WHERE post_id IN ( " . Sql::numbers( array_keys( $terms ) ) . " ) AND meta_key = '" . self::META . "'"
		);
		$logs = [];
		foreach ( (array) $rows as $row ) {
			$stored = maybe_unserialize( (string) $row->meta_value );
			foreach ( is_array( $stored ) ? self::without_padding( $stored ) : [] as $time => $price ) {
				// It stores "no price" as 0.
				$logs[ (int) $row->post_id ][ self::unix_time( $time ) ] = new LoggedPrice(
					$price > 0 ? $price : null
				);
			}
		}
		return $wpdb->last_error ? null : $logs;
	}

	/**
	 * Before each new price, the plugin repeats the last at midnight UTC and a second earlier. West of Greenwich that
	 * midnight can seem later than the new price. It also makes up a day before the first price.
	 *
	 * @param array<mixed> $stored In the order of writing.
	 * @return array<int, float|null>
	 */
	private static function without_padding( array $stored ): array {
		$prices = [];
		$last   = null;
		foreach ( $stored as $time => $price ) {
			$price = PriceTerms::amount( $price );
			if ( ! is_int( $time ) ) {
				continue;
			}
			if ( $price !== $last || ( $time % DAY_IN_SECONDS && ! isset( $stored[ $time + 1 ] ) ) ) {
				$prices[ $time ] = $price;
			}
			$last = $price;
		}
		ksort( $prices );
		$first = (int) array_key_first( $prices );
		if ( isset( $prices[ $first + DAY_IN_SECONDS ] ) && $prices[ $first + DAY_IN_SECONDS ] === $prices[ $first ] ) {
			unset( $prices[ $first ] );
		}
		return $prices;
	}

	/** It adds the whole hours of the site's offset from UTC, as that was at the time. */
	private static function unix_time( int $stored ): int {
		$offset = wp_timezone()->getOffset( ( new DateTimeImmutable() )->setTimestamp( $stored ) );
		return $stored - intdiv( $offset, HOUR_IN_SECONDS ) * HOUR_IN_SECONDS;
	}
}
