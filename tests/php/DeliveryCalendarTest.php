<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use DateTimeImmutable;
use DateTimeZone;
use PHPUnit\Framework\TestCase;
use Vitrin\Delivery\ClosedDates;
use Vitrin\Delivery\Days;
use Vitrin\Delivery\WorkingDays;

/** The date arithmetic, and how days and closed dates are typed. `VITRIN_SEED` gives other random input. */
final class DeliveryCalendarTest extends TestCase {
	private const ZONES = [
		'Europe/Stockholm',
		'America/Los_Angeles',
		'America/Santiago',
		'Australia/Lord_Howe',
		'Pacific/Kiritimati',
		'Pacific/Pago_Pago',
		'Asia/Kathmandu',
		'-03:30',
	];

	/** What a person would do with a wall clock and a calendar on which the closed days are crossed out. */
	private static function model( $now, $zone, $is_open, $cutoff, $fewest, $most ) {
		$clock = ( new DateTimeImmutable( "@$now" ) )->setTimezone( $zone );
		$day   = new DateTimeImmutable( $clock->format( 'Y-m-d 12:00' ), new DateTimeZone( 'UTC' ) );
		$day   = $clock->format( 'H:i' ) < $cutoff ? $day : $day->modify( '+1 day' );
		$open  = [];
		for ( $count = 0; $count <= $most; $day = $day->modify( '+1 day' ) ) {
			$count = $is_open( $day ) ? array_push( $open, $day->format( 'Y-m-d' ) ) : $count;
		}
		return [ $open[ $fewest ], $open[ $most ] ];
	}

	public function test_agrees_with_counting_day_by_day_and_changes_exactly_at_the_cut_off() {
		// phpcs:disable WordPress.WP.AlternativeFunctions -- The input is seeded.
		mt_srand( (int) getenv( 'VITRIN_SEED' ) + 1 );
		for ( $round = 0; $round < 1500; $round++ ) {
			$zone     = new DateTimeZone( self::ZONES[ array_rand( self::ZONES ) ] );
			$now      = mt_rand( strtotime( '2027-01-01' ), strtotime( '2029-01-01' ) );
			$changes  = $zone->getTransitions( $now, $now + YEAR_IN_SECONDS );
			$now      = $round % 2 && isset( $changes[1] ) ? $changes[1]['ts'] + mt_rand( -90000, 90000 ) : $now;
			$weekdays = array_unique( array_map( fn() => mt_rand( 0, 6 ), range( 0, 5 ) ) );
			$weekdays = array_slice( $weekdays, mt_rand( 0, 5 ) );
			$minutes  = $round % 5 ? mt_rand( 4 * 60, 22 * 60 ) : 24 * 60;
			$cutoff   = sprintf( '%02d:%02d', intdiv( $minutes, 60 ), $minutes % 60 );
			$fewest   = mt_rand( 0, 12 );
			$most     = $fewest + mt_rand( 0, 6 );

			$lines   = [];
			$crossed = [];
			for ( $left = mt_rand( 0, 4 ); $left > 0; $left-- ) {
				$from      = $now + mt_rand( -10, 30 ) * DAY_IN_SECONDS;
				$days      = range( $from, $from + mt_rand( 1, 14 ) * DAY_IN_SECONDS, DAY_IN_SECONDS );
				$is_yearly = 0 === $left % 2;
				$format    = $is_yearly
					? [ 'j M', 'F jS', 'j.n.' ][ mt_rand( 0, 2 ) ]
					: [ 'Y-m-d', 'M j, Y' ][ mt_rand( 0, 1 ) ];
				$lines[]   = gmdate( $format, $from ) . ' – ' . gmdate( $format, end( $days ) );
				foreach ( $days as $day ) {
					$crossed[] = gmdate( $is_yearly ? 'm-d' : 'Y-m-d', $day );
				}
			}
			$is_open = fn( $day ) => ! in_array( (int) $day->format( 'w' ), $weekdays, true )
				&& ! array_intersect( [ $day->format( 'm-d' ), $day->format( 'Y-m-d' ) ], $crossed );
			$model   = fn( $at ) => self::model( $at, $zone, $is_open, $cutoff, $fewest, $most );
			$typed   = new ClosedDates( implode( "\n", $lines ) );
			$arrival = ( new WorkingDays( $weekdays, $typed->spans, $minutes, $zone ) )
				->arrival( $now, new Days( $fewest, $most ) );
			$dates   = [ gmdate( 'Y-m-d', $arrival['first'] ), gmdate( 'Y-m-d', $arrival['last'] ) ];
			$label   = wp_json_encode( [ gmdate( 'c', $now ), $zone->getName(), $weekdays, $cutoff, $lines, $most ] );

			$this->assertSame( [], $typed->faults, $label );
			$this->assertSame( $model( $now ), $dates, $label );
			$this->assertGreaterThan( $now, $arrival['until'], $label );
			$this->assertSame( $dates, $model( $arrival['until'] - 1 ), $label );
			$this->assertNotSame( $dates, $model( $arrival['until'] ), $label );
		}
		// phpcs:enable
	}

	public function test_a_cut_off_that_the_clocks_skip_comes_later_and_a_shop_that_never_opens_promises_nothing() {
		$zone = new DateTimeZone( 'Europe/Stockholm' );
		$now  = strtotime( '2027-03-28 00:30 +01:00' );

		$this->assertSame(
			strtotime( '2027-03-28 03:30 +02:00' ),
			( new WorkingDays( [], [], 150, $zone ) )->arrival( $now, new Days( 1, 1 ) )['until']
		);
		$never_open = new WorkingDays( [], [ [ 101, 1231 ] ], 150, $zone );
		$this->assertNull( $never_open->arrival( $now, new Days( 0, 0 ) ) );
	}

	public function test_closed_dates_are_read_as_people_type_them() {
		$three = '1224-1224 1225-1225 1226-1226';
		$cases = [
			'20271224-20271224' => [
				'2027-12-24',
				"\u{FEFF} 2027/12/24\u{A0}\r\n\r\n",
				'20271224',
				'24.12.2027',
				'24. 12. 2027',
				'24/12/2027',
				'12/24/2027',
				'December 24th, 2027',
				'FRI 24 DEC 2027',
				'24-Dec-2027',
				'24/12 2027',
				'Christmas Eve: 2027-12-24 # 2 staff',
				"Date\tName\n2027-12-24\tChristmas Eve",
				"Public holidays:\n- \"2027-12-24\",\"Christmas Eve\"\n,,",
				'2027-12-24 - Christmas Eve',
			],
			'1224-1224'         => [
				'24 Dec',
				'dec. 24',
				'24/12',
				'12/24',
				'12-24',
				'24.12.',
				'24th of December',
				'24:e december',
			],
			'501-501'           => [ '1 May, May Day', '1.5.' ],
			'229-229'           => [ '29 Feb' ],
			'1224-1226'         => [
				'24–26 Dec',
				'24-26 dec',
				'Dec 24-26',
				'24-26/12',
				'24.–26.12.',
				'24/12 - 26/12',
				'24/12-26/12',
				'24 to 26 Dec',
			],
			'1224-102'          => [ '24 Dec – 2 Jan', 'Dec 24 through Jan 2' ],
			'20271224-20280102' => [ '24 Dec – 2 Jan 2028', '24 Dec 2027 – 2 Jan' ],
			'20270705-20270723' => [
				'2027-07-05 - 2027-07-23',
				'2027-07-05-2027-07-23',
				'2027-07-05..2027-07-23',
				'2027-07-05/2027-07-23',
				'2027-07-05 t.o.m. 2027-07-23',
				'2027-07-05–23',
				'5–23 July 2027',
				'July 5–23, 2027',
				'From Mon 5 July until Fri 23 July 2027 (summer)',
				"From;To;Reason\n2027-07-05;2027-07-23;Summer",
				"Start date\tEnd date\n2027-07-05\t2027-07-23",
			],
			$three              => [
				'24 Dec, 25 Dec; 26 Dec',
				'24, 25 and 26 Dec',
				'Dec 24, 25 & 26',
				'24/12 25/12 26/12',
				"24/12\t25/12\t26/12",
			],
		];
		foreach ( $cases as $expected => $spellings ) {
			foreach ( $spellings as $typed ) {
				$dates = new ClosedDates( $typed );
				$spans = array_map( fn( $span ) => implode( '-', $span ), $dates->spans );
				$this->assertSame( [ $expected, [] ], [ implode( ' ', $spans ), $dates->faults ], $typed );
			}
		}
	}

	public function test_a_line_that_cannot_be_used_is_named_with_its_cause() {
		$cases = [
			'no such day'       => [ '31 Feb', '2027-02-29', '2027-13-01', '30-31 Nov', '24-26' ],
			'two ways'          => [ '5/7', '3/4/2027' ],
			'ends before'       => [ '2027-07-23 - 2027-07-05', '26-24 Dec', '23 July - 5 July 2027' ],
			'Put a dash'        => [ "2027-07-05\t2027-07-23", '5 July jusque 23 July' ],
			'Type a date such ' => [
				'Easter',
				'24',
				'24 Dec 27',
				'24/12/27',
				'24 Dcember',
				'5 July -',
				'5 July - August',
				'July 2027',
				'week 28',
			],
		];
		foreach ( $cases as $cause => $lines ) {
			foreach ( $lines as $line ) {
				$faults = ( new ClosedDates( "24 Dec\n\n$line" ) )->faults;
				$this->assertCount( 1, $faults, $line );
				$this->assertStringStartsWith( "Line 3 of the closed dates, “{$line}”", $faults[0] );
				$this->assertStringContainsString( $cause, $faults[0] );
			}
		}
		$this->assertSame(
			[ 'The closed dates may have up to 5,000 characters.' ],
			( new ClosedDates( str_repeat( "24 Dec\n", 800 ) ) )->faults
		);
	}

	public function test_days_are_a_number_or_a_range_and_never_another_unit() {
		$spellings = [ '2-4', ' 2 – 4 ', '4-2', '2 to 4 Days', '2..4', '2—4 business days', '2 till 4 arbetsdagar' ];
		foreach ( $spellings as $typed ) {
			$this->assertEquals( new Days( 2, 4 ), Days::typed( $typed ), $typed );
		}
		$this->assertEquals( new Days( 0, 0 ), Days::typed( '0' ) );
		foreach ( [ '2 weeks', '1,5', '-1', '2-', '181', 'soon' ] as $typed ) {
			$this->assertStringContainsString( 'of up to 180 days', Days::fault( $typed ), $typed );
		}
	}
}
