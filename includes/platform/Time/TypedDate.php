<?php
declare(strict_types=1);

namespace Vitrin\Time;

use DateTimeImmutable;
use DateTimeZone;

/**
 * Parses a date as people type it. `src/editor/typed-date.ts` reads the same spellings, and both are tested against
 * `tests/fixtures/dates.json`. PHP's own parser would not do: it takes 31 February for 3 March, and a campaign that
 * starts "tomorrow" would never start.
 *
 * @internal
 */
final class TypedDate {
	private const DAYS = [
		'(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)',
		'(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)',
		'(?<day>\d\d?)\. ?(?<month>\d\d?)\. ?(?<year>\d{4})',
		'(?<first>\d\d?)[-/](?<second>\d\d?)[-/](?<year>\d{4})',
		'(?<day>\d\d?)(?:st|nd|rd|th|:[ae]|\.)?[ -](?<name>\p{L}{3,})\.?,?[ -](?<year>\d{4})',
		'(?<name>\p{L}{3,})\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})',
	];

	private const TIME = '(?:(?:t|,? (?:at |kl\.? ?)?)(?<hour>\d\d?)(?:[:.](?<minute>[0-5]\d)(?:[:.](?<seconds>[0-5]\d)(?:\.\d+)?)?)?'
		. '(?: ?(?<half>[ap])\.?m\.?)?(?: ?(?<zone>z|utc|gmt|[+-](?:0\d|1[0-4]):?[0-5]\d))?)?';

	private const ENGLISH = [
		'january',
		'february',
		'march',
		'april',
		'may',
		'june',
		'july',
		'august',
		'september',
		'october',
		'november',
		'december',
	];

	/**
	 * Without a time it is the start of the day, and without a zone the site's. A time that the clocks skip in spring
	 * counts as an hour later.
	 *
	 * @return int|null A Unix time. Null if no calendar has that day and time, or if it can be read in two ways.
	 */
	public static function parse( string $typed ): ?int {
		$text = mb_strtolower( trim( (string) preg_replace( '/\s+/u', ' ', $typed ) ) );
		foreach ( self::DAYS as $pattern ) {
			if ( preg_match( "#^$pattern" . self::TIME . '$#u', $text, $parts, PREG_UNMATCHED_AS_NULL ) ) {
				return self::instant( $parts );
			}
		}
		return null;
	}

	/** @param array<string|null> $parts */
	private static function instant( array $parts ): ?int {
		[ $month, $day ] = self::month_and_day( $parts );
		$hour            = (int) $parts['hour'];
		$rest            = [ (int) $parts['minute'], (int) $parts['seconds'] ];
		$is_hour         = $parts['half']
			? $hour >= 1 && $hour <= 12
			: $hour < 24 || ( 24 === $hour && ! array_sum( $rest ) );
		if ( ! $is_hour || ! checkdate( $month, $day, (int) $parts['year'] ) ) {
			return null;
		}

		$hour = $parts['half'] ? $hour % 12 + ( 'p' === $parts['half'] ? 12 : 0 ) : $hour;
		$zone = $parts['zone']
			? new DateTimeZone( ctype_alpha( $parts['zone'] ) ? 'UTC' : $parts['zone'] )
			: wp_timezone();
		return (
			new DateTimeImmutable(
				sprintf( '%04d-%02d-%02d %02d:%02d:%02d', $parts['year'], $month, $day, $hour, ...$rest ),
				$zone
			)
		)->getTimestamp();
	}

	/**
	 * @param array<string|null> $parts
	 * @return array{int, int} The month is 0 where it cannot be told, as in 3/4/2027.
	 */
	private static function month_and_day( array $parts ): array {
		if ( isset( $parts['first'], $parts['second'] ) ) {
			$both = [ (int) $parts['first'], (int) $parts['second'] ];
			return [ max( $both ) > 12 || $both[0] === $both[1] ? min( $both ) : 0, max( $both ) ];
		}
		return [
			isset( $parts['name'] ) ? self::month_named( $parts['name'] ) : (int) $parts['month'],
			(int) $parts['day'],
		];
	}

	/**
	 * @param string $name In lower case, in English or the site's language, whole or cut short.
	 * @return int 0 if it names no month, or more than one.
	 */
	public static function month_named( string $name ): int {
		$months = [];
		foreach ( [ ...self::ENGLISH, ...array_values( $GLOBALS['wp_locale']->month ) ] as $index => $month ) {
			if ( str_starts_with( mb_strtolower( $month ), $name ) ) {
				$months[ $index % 12 + 1 ] = true;
			}
		}
		return 1 === count( $months ) ? (int) array_key_first( $months ) : 0;
	}
}
