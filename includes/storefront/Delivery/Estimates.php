<?php
declare(strict_types=1);

namespace Vitrin\Delivery;

use DateTimeZone;
use Vitrin\Languages\Languages;
use Vitrin\Time\Clock;
use WC_Product;

/**
 * Words a product's delivery estimate, twice over. `dates` holds until the next cut-off. `days` counts working days
 * instead, so it is still true on a page that a cache has kept for a week. Each is a line and a note under it.
 *
 * @phpstan-import-type Arrival from WorkingDays
 * @phpstan-type Words array{string, string}
 * @phpstan-type Estimate array{days: Words|null, dates: Words|null, until: int|null, followsQuantity: bool}
 *
 * @internal
 */
final class Estimates {
	/** A date that is further away than this is given with its year. */
	private const FAR = 300 * DAY_IN_SECONDS;

	public function __construct( private readonly DeliveryRules $rules, private readonly LeadTimes $lead_times ) {}

	/**
	 * @param WC_Product        $product    A product, or the variation that is chosen.
	 * @param array<int, float> $quantities As for `LeadTimes::of()`.
	 * @return Estimate
	 */
	public function of( WC_Product $product, array $quantities = [] ): array {
		$days     = $this->rules->is_set_up() ? $this->lead_times->of( $product, $quantities ) : null;
		$calendar = $days ? $this->rules->calendar() : null;
		$arrival  = $days instanceof Days ? $calendar?->arrival( Clock::now(), $days ) : null;
		$estimate = [
			'days'            => null,
			'dates'           => null,
			'until'           => $arrival['until'] ?? null,
			'followsQuantity' => LeadTimes::follows_quantity( $product ),
		];
		if ( ! $calendar ) {
			return $estimate;
		}

		$has_cutoff = WorkingDays::MIDNIGHT !== $calendar->cutoff;
		if ( ! $days instanceof Days ) {
			$estimate['days'] = self::words( __( 'Make your choice to see when it arrives', 'vitrin' ), '' );
		} elseif ( $arrival ) {
			$estimate['days']  = self::in_days( $days, $has_cutoff ? self::time( $arrival['until'] ) : '' );
			$estimate['dates'] = self::in_dates( $arrival, $has_cutoff ? self::time( $arrival['until'] ) : '' );
		}
		return $estimate;
	}

	/** @return Words */
	private static function in_days( Days $days, string $cutoff ): array {
		$most  = $days->most;
		$count = implode( '–', array_map( 'number_format_i18n', array_unique( [ $days->fewest, $most ] ) ) );
		$line  = sprintf(
			/* translators: %s: a number or a range, such as 2–4. */
			_n( 'Estimated delivery in %s working day', 'Estimated delivery in %s working days', $most, 'vitrin' ),
			$count
		);
		return self::words(
			$most ? $line : __( 'Estimated delivery the same working day', 'vitrin' ),
			/* translators: %s: a time of day and its zone, such as 14:00 CET. */
			'' === $cutoff ? '' : sprintf( __( 'If you order by %s on a working day', 'vitrin' ), $cutoff )
		);
	}

	/**
	 * @param Arrival $arrival
	 * @return Words
	 */
	private static function in_dates( array $arrival, string $cutoff ): array {
		$format = $arrival['last'] - $arrival['until'] > self::FAR
			/* translators: A date format with the year. See https://www.php.net/manual/datetime.format.php */
			? _x( 'M j, Y', 'a distant delivery date', 'vitrin' )
			/* translators: A date format with the weekday. See https://www.php.net/manual/datetime.format.php */
			: _x( 'D, M j', 'a delivery date', 'vitrin' );
		$date = static fn( int $time, DateTimeZone $zone ): string =>
			(string) wp_date( Languages::unmarked( $format ), $time, $zone );
		$days = array_map(
			static fn( int $day ): string => $date( $day, new DateTimeZone( 'UTC' ) ),
			array_unique( [ $arrival['first'], $arrival['last'] ] )
		);

		return self::words(
			/* translators: %s: a date, or two with a dash between them. */
			sprintf( __( 'Estimated delivery %s', 'vitrin' ), implode( ' – ', $days ) ),
			// The day is named, since "today" is another day in another time zone.
			'' === $cutoff ? '' : sprintf(
				/* translators: 1: a time of day and its zone, such as 14:00 CET, 2: a date. */
				__( 'If you order by %1$s on %2$s', 'vitrin' ),
				$cutoff,
				$date( $arrival['until'], wp_timezone() )
			)
		);
	}

	/** The shop's time of day with its zone, for a shopper who is in another. */
	private static function time( int $time ): string {
		$format = Languages::is_translating() || ! get_option( 'time_format' )
			/* translators: A time format. See https://www.php.net/manual/datetime.format.php */
			? Languages::unmarked( _x( 'g:i a', 'a cut-off time', 'vitrin' ) )
			: (string) get_option( 'time_format' );
		// A zone without an abbreviation comes as its offset, such as +03.
		$zone = (string) preg_replace( '/^(?=[+-])/', 'UTC', (string) wp_date( 'T', $time ) );

		return wp_date( $format, $time ) . ( str_contains( $format, 'T' ) ? '' : " $zone" );
	}

	/** @return Words */
	private static function words( string $line, string $note ): array {
		return [ Languages::unmarked( $line ), Languages::unmarked( $note ) ];
	}
}
