<?php
declare(strict_types=1);

namespace Vitrin\Compat;

use Vitrin\Pricing\LoggedPrice;
use Vitrin\Pricing\PriceLog;
use Vitrin\Pricing\PriceTerms;
use Vitrin\Storage\Sql;
use Vitrin\Storage\StoredValue;

// phpcs:disable WordPress.DB.PreparedSQL -- Only constants and integers are interpolated.

/**
 * The log of the plugin Omnibus. An entry is a meta of the product or, once the owner has run its migration to
 * version 3, a post under the product. Both have the same fields, and prices as they were entered.
 *
 * An entry here is those fields, and how it was stored: as one of the meta keys, or as a post.
 *
 * @phpstan-type Entry array{fields: array<mixed>, form: string, posted_at: int}
 *
 * @internal
 */
final class OmnibusLog implements PriceLog {
	private const POST_TYPE = 'iw_omnibus_price_log';
	private const CHANGES   = '_iwo_price_lowest';

	/** A sighting is written just before a save on the product screen, and holds the prices that the save replaces. */
	private const SIGHTINGS = [ '_iwo_price_log', '_iwo_price_last_change' ];

	public function name(): string {
		return 'Omnibus';
	}

	public function blind_spot(): string {
		return __( 'Once its data has been migrated to version 3, Omnibus misses many changes of a regular price.', 'vitrin' );
	}

	public function has_data(): bool {
		global $wpdb;

		$keys = Sql::texts( [ self::CHANGES, ...self::SIGHTINGS ] );
		return $wpdb->get_var( "SELECT post_id FROM $wpdb->postmeta WHERE meta_key IN ( $keys ) LIMIT 1" )
			|| $wpdb->get_var( "SELECT ID FROM $wpdb->posts WHERE post_type = '" . self::POST_TYPE . "' LIMIT 1" );
	}

	public function read( array $terms ): ?array {
		$ids   = Sql::numbers( array_keys( $terms ) );
		$meta  = self::from_meta( $ids );
		$posts = self::from_posts( $ids );
		if ( null === $meta || null === $posts ) {
			return null;
		}
		$logs = [];
		foreach ( array_keys( $meta + $posts ) as $id ) {
			$logs[ $id ] = self::log( [ ...$meta[ $id ] ?? [], ...$posts[ $id ] ?? [] ], $terms[ $id ] );
		}
		return $logs;
	}

	/**
	 * @param list<Entry> $entries
	 * @return array<int, LoggedPrice>
	 */
	private static function log( array $entries, PriceTerms $terms ): array {
		[ $log, $seen, $written, $complete_from ] = [ [], [], 0, PHP_INT_MAX ];
		foreach ( $entries as [ 'fields' => $fields, 'form' => $form, 'posted_at' => $posted_at ] ) {
			$time = StoredValue::number( $fields['timestamp'] ?? 0 );
			if ( ! $time || $time > time() + 365 * DAY_IN_SECONDS ) {
				continue;
			}
			// Saved with a start date, an entry gets that date as if it were in UTC, whenever it was saved.
			$is_dated = 0 === $time % DAY_IN_SECONDS;
			$is_visit = 'autosaved' === ( $fields['type'] ?? '' );
			if ( $is_dated || $is_visit ) {
				$time = (int) get_gmt_from_date( gmdate( 'Y-m-d H:i:s', $time ), 'U' );
			}
			$time     = $is_dated ? max( $time, $written, $posted_at ) : $time;
			$is_exact = self::CHANGES === $form && ! $is_dated;
			$entry    = self::price( $fields, $is_exact, $terms->from > $time ? $terms : null );

			// A sighting names no user, also after it has been migrated to a post.
			if ( self::CHANGES !== $form && ! $is_visit && ! isset( $fields['user_id'] ) ) {
				$seen[ $time ] = $entry;
				continue;
			}
			// Two prices with one start date do not tell when the first gave way to the second.
			$is_unclear    = $is_dated && ( $log[ $time ] ?? $entry )->price !== $entry->price;
			$log[ $time ]  = $is_unclear ? new LoggedPrice( null ) : $entry;
			$written       = $is_exact ? $time : $written;
			$complete_from = self::CHANGES === $form && ! $is_visit ? min( $time, $complete_from ) : $complete_from;
		}
		// The meta has an entry for every save that changed a price, so sightings add nothing to it.
		$seen = array_filter( $seen, static fn( int $time ): bool => $time <= $complete_from, ARRAY_FILTER_USE_KEY );
		$log  = self::with_sightings( $log, $seen );

		return PHP_INT_MAX === $complete_from ? self::without_steps( $log ) : $log;
	}

	/**
	 * A sighting of a lower price than the entry before it reveals a change that was not logged. That change is
	 * taken to have come as early as it can have.
	 *
	 * @param array<int, LoggedPrice> $log
	 * @param array<int, LoggedPrice> $seen
	 * @return array<int, LoggedPrice> Oldest first.
	 */
	private static function with_sightings( array $log, array $seen ): array {
		$log += $seen;
		ksort( $log );
		$before = null;
		foreach ( array_keys( $log ) as $time ) {
			if ( $before && isset( $seen[ $time ] ) && $seen[ $time ]->price < $log[ $before ]->price ) {
				$log[ $before ] = $seen[ $time ];
			}
			$before = $time;
		}
		return $log;
	}

	/**
	 * The posts leave out the end of a sale, so two sales with a pause between them would look like the steps of one.
	 *
	 * @param array<int, LoggedPrice> $log Oldest first.
	 * @return array<int, LoggedPrice> With only its last price called a sale.
	 */
	private static function without_steps( array $log ): array {
		$last    = end( $log );
		$is_last = true;
		foreach ( array_reverse( $log, true ) as $time => $entry ) {
			$is_last      = $is_last && $last && $entry->price === $last->price;
			$log[ $time ] = $is_last ? $entry : new LoggedPrice( $entry->price, false );
		}
		return $log;
	}

	/**
	 * @param array<mixed>    $fields
	 * @param bool            $is_exact Whether a scheduled sale gets an entry of its own when it starts. If not, it is
	 *         taken to have started at once, which can only make a prior price too low.
	 * @param PriceTerms|null $later    The product's current sale, if that started after this entry.
	 */
	private static function price( array $fields, bool $is_exact, ?PriceTerms $later ): LoggedPrice {
		$price   = PriceTerms::amount( $fields['price'] ?? null );
		$sale    = PriceTerms::amount( $fields['price_sale'] ?? null );
		$regular = PriceTerms::amount( $fields['price_regular'] ?? null );

		$currency = get_option( 'woocommerce_currency' );
		if ( null === $price || ( $fields['currency'] ?? $currency ) !== $currency ) {
			return new LoggedPrice( null );
		}
		if ( null === $regular && ! array_key_exists( 'price_sale', $fields ) ) {
			return new LoggedPrice( $price );
		}
		// Without `price_regular`, the field `price` is the regular price.
		$is_waiting = $later?->sale === $sale || ( $is_exact && null !== $regular );
		$charged    = $is_waiting ? $price : min( $price, $sale ?? $price );

		return new LoggedPrice( $charged, $charged === $sale || $charged < ( $regular ?? $price ) );
	}

	/** @return array<int, list<Entry>>|null By product or variation, in the order of writing. */
	private static function from_meta( string $ids ): ?array {
		global $wpdb;

		$keys    = Sql::texts( [ self::CHANGES, ...self::SIGHTINGS ] );
		$rows    = $wpdb->get_results(
			"SELECT m.post_id, m.meta_key, m.meta_value, p.post_date_gmt
			FROM $wpdb->postmeta m INNER JOIN $wpdb->posts p ON p.ID = m.post_id
			WHERE m.post_id IN ( $ids ) AND m.meta_key IN ( $keys ) ORDER BY m.meta_id"
		);
		$entries = [];
		foreach ( (array) $rows as $row ) {
			$fields = maybe_unserialize( (string) $row->meta_value );
			// A duplicated product gets the sightings of its original.
			$born = self::CHANGES === $row->meta_key ? 0 : (int) strtotime( "$row->post_date_gmt UTC" );
			if ( is_array( $fields ) && StoredValue::number( $fields['timestamp'] ?? 0 ) >= $born ) {
				$entries[ (int) $row->post_id ][] = [
					'fields'    => $fields,
					'form'      => (string) $row->meta_key,
					'posted_at' => 0,
				];
			}
		}
		return $wpdb->last_error ? null : $entries;
	}

	/** @return array<int, list<Entry>>|null By product or variation. */
	private static function from_posts( string $ids ): ?array {
		global $wpdb;

		$rows  = $wpdb->get_results(
			"SELECT p.ID, p.post_parent, p.post_date_gmt, m.meta_key, m.meta_value
			FROM $wpdb->posts p INNER JOIN $wpdb->postmeta m ON m.post_id = p.ID
			WHERE p.post_parent IN ( $ids ) AND p.post_type = '" . self::POST_TYPE . "'
			AND p.post_status IN ( 'publish', 'future' ) ORDER BY p.ID"
		);
		$posts = [];
		foreach ( (array) $rows as $row ) {
			$posts[ (int) $row->post_parent ][ (int) $row->ID ] ??= [
				'fields'    => [],
				'form'      => self::POST_TYPE,
				'posted_at' => (int) strtotime( "$row->post_date_gmt UTC" ),
			];

			$posts[ (int) $row->post_parent ][ (int) $row->ID ]['fields'][ $row->meta_key ] = $row->meta_value;
		}
		return $wpdb->last_error ? null : array_map( 'array_values', $posts );
	}
}
