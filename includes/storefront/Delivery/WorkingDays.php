<?php
declare(strict_types=1);

namespace Vitrin\Delivery;

use DateTimeImmutable;
use DateTimeZone;

/**
 * The shop's calendar, and all of the estimate's date arithmetic. A day is the Unix time of its midnight in UTC, where
 * every day has 24 hours. Only the cut-off is a moment in the shop's time zone.
 *
 * @phpstan-import-type Span from ClosedDates
 * @phpstan-type Arrival array{first: int, last: int, until: int}
 *
 * @internal
 */
final class WorkingDays {
	public const MIDNIGHT = 24 * 60;

	/** A shop that is closed for longer than this promises nothing. */
	private const LONGEST_CLOSURE = 366;

	/**
	 * @param list<int>  $closed_weekdays Sunday is 0.
	 * @param list<Span> $closed_dates
	 * @param int        $cutoff          Minutes into the day.
	 */
	public function __construct(
		private readonly array $closed_weekdays,
		private readonly array $closed_dates,
		public readonly int $cutoff,
		private readonly DateTimeZone $zone,
	) {}

	/** @return Arrival|null The first and the last day, and the cut-off at which they change. */
	public function arrival( int $now, Days $days ): ?array {
		$local = $now + $this->zone->getOffset( new DateTimeImmutable( "@$now" ) );
		$today = $local - $local % DAY_IN_SECONDS;
		$start = $this->is_open( $today ) && $now < $this->cutoff_on( $today ) ? $today : $this->after( $today, 1 );
		$first = null === $start ? null : $this->after( $start, $days->fewest );
		$last  = null === $first ? null : $this->after( $first, $days->most - $days->fewest );

		return null === $start || null === $first || null === $last
			? null
			: compact( 'first', 'last' ) + [ 'until' => $this->cutoff_on( $start ) ];
	}

	private function cutoff_on( int $day ): int {
		$local = gmdate( 'Y-m-d H:i', $day + 60 * $this->cutoff );
		return ( new DateTimeImmutable( $local, $this->zone ) )->getTimestamp();
	}

	/** The day that comes so many working days later. */
	private function after( int $day, int $count ): ?int {
		for ( $closed = 0; $count > 0; ) {
			$day += DAY_IN_SECONDS;
			if ( $this->is_open( $day ) ) {
				[ $count, $closed ] = [ $count - 1, 0 ];
			} elseif ( ++$closed > self::LONGEST_CLOSURE ) {
				return null;
			}
		}
		return $day;
	}

	private function is_open( int $day ): bool {
		if ( in_array( (int) gmdate( 'w', $day ), $this->closed_weekdays, true ) ) {
			return false;
		}
		$date = (int) gmdate( 'Ymd', $day );
		foreach ( $this->closed_dates as [ $from, $to ] ) {
			$at = $from < ClosedDates::YEAR ? $date % ClosedDates::YEAR : $date;
			// A yearly range may run over New Year.
			if ( $from <= $to ? $at >= $from && $at <= $to : $at >= $from || $at <= $to ) {
				return false;
			}
		}
		return true;
	}
}
