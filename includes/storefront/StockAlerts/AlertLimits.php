<?php
declare(strict_types=1);

namespace Vitrin\StockAlerts;

use Vitrin\Time\Clock;

// phpcs:disable WordPress.DB.PreparedSQL -- Only a table's name is interpolated.

/**
 * How many alerts one visitor may ask for, and how many confirmations one address gets. Each use is a row in
 * WooCommerce's table of rate limits, whose unique key keeps requests that come at once from passing together.
 *
 * @internal
 */
final class AlertLimits {
	public const REQUESTS_PER_HOUR = 20;

	private const CONFIRMATIONS_PER_DAY = 5;

	public static function may_request(): bool {
		return self::take( self::key( self::client() ), self::REQUESTS_PER_HOUR, HOUR_IN_SECONDS );
	}

	public static function may_send_confirmation( string $email ): bool {
		return self::take( self::mailbox_key( $email ), self::CONFIRMATIONS_PER_DAY, DAY_IN_SECONDS );
	}

	/** The limit is there for those who never asked. One who confirms has shown that she did. */
	public static function reset_confirmations( string $email ): void {
		self::free( self::mailbox_key( $email ), PHP_INT_MAX );
	}

	private static function take( string $key, int $most, int $seconds ): bool {
		global $wpdb;

		self::free( $key, Clock::now() );
		for ( $use = 0; $use < $most; $use++ ) {
			$is_taken = $wpdb->query(
				$wpdb->prepare(
					"INSERT IGNORE INTO {$wpdb->prefix}wc_rate_limits ( rate_limit_key, rate_limit_expiry ) VALUES ( %s, %d )",
					$key . $use,
					Clock::now() + $seconds
				)
			);
			if ( $is_taken ) {
				return true;
			}
		}
		return false;
	}

	private static function free( string $key, int $expired_by ): void {
		global $wpdb;

		$wpdb->query(
			$wpdb->prepare(
				"DELETE FROM {$wpdb->prefix}wc_rate_limits WHERE rate_limit_key LIKE %s AND rate_limit_expiry <= %d",
				"$key%",
				$expired_by
			)
		);
	}

	/** `anna+1@` and `an.na@` often reach the same inbox as `anna@`. */
	private static function mailbox_key( string $email ): string {
		return self::key( (string) preg_replace( '/(\+[^@]*|\.)(?=.*@)/', '', $email ) );
	}

	private static function key( string $subject ): string {
		return 'vitrin-alert-' . wp_hash( $subject ) . '-';
	}

	/**
	 * The nearest public IP address on the request's way here. A private one is the shop's own proxy, so the address
	 * that it forwards is believed. WooCommerce's function believes any visitor's header.
	 */
	private static function client(): string {
		// phpcs:ignore WordPress.Security.ValidatedSanitizedInput -- Each is validated as an IP address.
		$hops   = wp_parse_list( ( $_SERVER['HTTP_X_FORWARDED_FOR'] ?? '' ) . ',' . ( $_SERVER['REMOTE_ADDR'] ?? '' ) );
		$public = array_filter(
			$hops,
			static fn( string $hop ): bool =>
				(bool) filter_var( $hop, FILTER_VALIDATE_IP, FILTER_FLAG_NO_PRIV_RANGE | FILTER_FLAG_NO_RES_RANGE )
		);
		$client = (string) ( $public ? end( $public ) : reset( $hops ) );

		// One household has a whole /64 of IPv6, and this cuts an address to that.
		return str_contains( $client, '.' ) ? $client : wp_privacy_anonymize_ip( $client );
	}
}
