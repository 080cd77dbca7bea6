<?php
declare(strict_types=1);

namespace Vitrin\Time;

use DateTimeImmutable;

/** The time now, and times as an editor writes them. */
final class Clock {
	public static function now(): int {
		/**
		 * Filters the time that campaigns and the price history go by, for tests and for importing a history.
		 *
		 * @param int $time A Unix time.
		 */
		return (int) apply_filters( 'vitrin_now', time() );
	}

	/**
	 * A time that the clocks skip in spring counts as an hour later, and one that they repeat as the first.
	 *
	 * @param string $local Such as `2027-03-28T12:00:00`, in the site's time zone.
	 * @return int|null A Unix time, or null if no calendar has that day and time.
	 */
	public static function parse( string $local ): ?int {
		if ( ! preg_match( '/^(\d{4})-(\d\d)-(\d\d)[T ]([01]\d|2[0-3]):[0-5]\d(:[0-5]\d)?$/', $local, $parts ) || ! checkdate( (int) $parts[2], (int) $parts[3], (int) $parts[1] ) ) {
			return null;
		}
		return ( new DateTimeImmutable( $local, wp_timezone() ) )->getTimestamp();
	}
}
