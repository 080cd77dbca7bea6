<?php
declare(strict_types=1);

namespace Vitrin\Delivery;

use Vitrin\Time\TypedDate;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is text, escaped where it is shown.

/**
 * One line of the closed dates: dates and ranges, among words such as a holiday's name. Every number on it must be
 * part of a date, so that none is passed over in silence.
 *
 * @phpstan-import-type Span from ClosedDates
 * @phpstan-type Date array{year: int, month: int, day: int, startsWithDay: bool}
 *
 * @internal
 */
final class ClosedLine {
	private const DAY  = '\d\d?(?!\d)';
	private const YEAR = '\d{4}(?![-/.]?\d\d?[-/.]\d|\d)';

	/** Between the ends of a range. A weekday may follow it. */
	private const THROUGH = '#^\.? ?(\p{Pd}+|−|~|/|\.{2,}|…|->|→|(to|until|through|thru|till|t\.?o\.?m\.?|bis|au|tot)\b)[\pL .,]*$#u';

	/** Between the dates of a list. */
	private const NEXT = '/^\.? *$|[,;|&+\t]|\b(and|och)\b/u';

	/** Stands in for the year of a date that has none. It has a 29 February. */
	private const LEAP_YEAR = 2000;

	/** @var list<Date> The year is 0 where none was typed, and so is the month of a day alone. */
	private array $dates = [];

	/** @var list<string> The text before each date, and after the last. */
	private array $gaps = [];

	/**
	 * @param string $line In lower case, with single spaces.
	 * @throws UnreadableLine
	 */
	public function __construct( string $line ) {
		$line = (string) preg_replace( '/(?<=\d)(st|nd|rd|th|:[ae])\b( of\b)?/', '', $line );
		preg_match_all( '/\pL{3,}/u', $line, $words );
		$names = array_filter( $words[0], static fn( string $word ): bool => TypedDate::month_named( $word ) > 0 );
		$month = '(?<!\pL)(?:' . implode( '|', [ ...$names, '(?!)' ] ) . ')(?!\pL)';

		[ $day, $year ] = [ self::DAY, self::YEAR ];
		preg_match_all(
			"#(?J)(?<whole>\d{4}[-/.]\d\d?[-/.]$day|\d{8}(?!\d)|\d\d?[-/]\d\d?[-/]$year|\d\d?\.[ ]?\d\d?\.[ ]?$year)
			|(?<day>$day)\.?[ -]?(?<name>$month)\.?(?:,?[ -](?<year>$year))?
			|(?<name>$month)\.?[ ]?(?<day>$day)(?:,?[ ](?<year>$year))?
			|(?<numbers>\d\d?(?:[./]$day|-$day(?![./]\d|\.?[ ]?$month)))(?:[ ](?<year>$year))?
			|(?<day>$day)(?:,?[ ](?<year>$year))?#ux",
			$line,
			$found,
			PREG_SET_ORDER | PREG_OFFSET_CAPTURE
		);

		$end = 0;
		foreach ( $found as $parts ) {
			$this->gaps[]  = substr( $line, $end, $parts[0][1] - $end );
			$this->dates[] = self::date( array_map( static fn( array $part ): string => $part[0], $parts ) );
			$end           = $parts[0][1] + strlen( $parts[0][0] );
		}
		$this->gaps[] = substr( $line, $end );

		// A range that ends in nothing, or in a month alone, as "5 July - August".
		$is_open_ended = preg_match( "#^ ?(\p{Pd}|to|till) ?($month)?$#u", substr( $line, $end ) );
		if ( ! $found || $is_open_ended || preg_grep( '/\d/', $this->gaps ) ) {
			throw self::unreadable();
		}
	}

	/**
	 * @param bool $is_pair Whether two dates are a range, whatever stands between them.
	 * @return list<Span>
	 * @throws UnreadableLine
	 */
	public function spans( bool $is_pair ): array {
		$count = count( $this->dates );
		$spans = [];
		for ( $at = 0; $at < $count; $at++ ) {
			$gap      = $at + 1 < $count ? $this->gaps[ $at + 1 ] : ',';
			$is_range = ( $is_pair && 2 === $count ) || preg_match( self::THROUGH, $gap );
			// Two columns of a spreadsheet may be a first and a last day, or two days.
			if ( ! $is_range && ( ! preg_match( self::NEXT, $gap ) || ( 2 === $count && "\t" === $gap ) ) ) {
				throw new UnreadableLine(
					__( 'Put a dash between the ends of a range, or a comma between separate dates.', 'vitrin' )
				);
			}
			$spans[] = self::span( $this->completed( $at ), $this->completed( $is_range ? ++$at : $at ) );
		}
		return $spans;
	}

	/**
	 * Gives a day alone its month: the later date's in "24–26 Dec", and the earlier one's in "Dec 24–26".
	 *
	 * @return Date
	 */
	private function completed( int $at ): array {
		$date = $this->dates[ $at ];
		if ( $date['month'] ) {
			return $date;
		}
		$has_month = array_filter( $this->dates, static fn( array $each ): bool => $each['month'] > 0 );
		$before    = array_filter( $has_month, static fn( int $index ): bool => $index < $at, ARRAY_FILTER_USE_KEY );
		$after     = array_diff_key( $has_month, $before );
		$other     = match ( true ) {
			$before && ! end( $before )['startsWithDay'] && '' !== trim( $this->gaps[ $at ], ' /' ) => end( $before ),
			$after && reset( $after )['startsWithDay'] => reset( $after ),
			default => throw self::unreadable(),
		};
		return [
			'month' => $other['month'],
			'year'  => $date['year'] ? $date['year'] : $other['year'],
		] + $date;
	}

	/**
	 * @param Date $from
	 * @param Date $to
	 * @return Span
	 */
	private static function span( array $from, array $to ): array {
		$ends = [ 100 * $from['month'] + $from['day'], 100 * $to['month'] + $to['day'] ];
		// One end's year serves both, as in "24 Dec – 2 Jan 2028".
		$turn  = (int) ( $from['month'] > $to['month'] );
		$years = [
			$from['year'] ? $from['year'] : max( 0, $to['year'] - $turn ),
			$to['year'] || ! $from['year'] ? $to['year'] : $from['year'] + $turn,
		];
		foreach ( [ $from, $to ] as $end => $date ) {
			if ( ! checkdate( $date['month'], $date['day'], $years[ $end ] ? $years[ $end ] : self::LEAP_YEAR ) ) {
				throw self::no_such_day();
			}
			$ends[ $end ] += $years[ $end ] * ClosedDates::YEAR;
		}
		if ( $ends[0] > $ends[1] && ( $years[0] || ! $turn ) ) {
			throw new UnreadableLine( __( 'The range ends before it starts.', 'vitrin' ) );
		}
		return [ $ends[0], $ends[1] ];
	}

	/**
	 * @param array<string> $parts
	 * @return Date
	 */
	private static function date( array $parts ): array {
		[ $whole, $numbers, $name ] = [ $parts['whole'] ?? '', $parts['numbers'] ?? '', $parts['name'] ?? '' ];

		$date = [
			'year'  => (int) ( $parts['year'] ?? 0 ),
			'month' => $name ? TypedDate::month_named( $name ) : 0,
			'day'   => (int) ( $parts['day'] ?? 0 ),
		];
		if ( $whole || $numbers ) {
			$text = $whole ? $whole : $numbers . ( str_contains( $numbers, '.' ) ? '.' : '/' ) . self::LEAP_YEAR;
			$time = TypedDate::parse( "$text 0:00 utc" );
			if ( null === $time && preg_match( '#^(0?[1-9]|1[0-2])[-/](0?[1-9]|1[0-2])\b#', $text ) ) {
				throw new UnreadableLine(
					__( 'Day and month can be read in two ways. Use the month’s name.', 'vitrin' )
				);
			}
			if ( null === $time ) {
				throw self::no_such_day();
			}
			$date = [
				'year'  => $whole ? (int) gmdate( 'Y', $time ) : $date['year'],
				'month' => (int) gmdate( 'n', $time ),
				'day'   => (int) gmdate( 'j', $time ),
			];
		}
		return $date + [ 'startsWithDay' => (int) $parts[0] === $date['day'] ];
	}

	private static function unreadable(): UnreadableLine {
		return new UnreadableLine( __( 'Type a date such as 2027-12-24 or 24 Dec, or a range of two.', 'vitrin' ) );
	}

	private static function no_such_day(): UnreadableLine {
		return new UnreadableLine( __( 'There is no such day.', 'vitrin' ) );
	}
}
