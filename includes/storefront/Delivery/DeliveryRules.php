<?php
declare(strict_types=1);

namespace Vitrin\Delivery;

use Vitrin\Markup\Shortened;
use Vitrin\Settings\DeliverySettings;
use Vitrin\Settings\Settings;
use Vitrin\Storage\StoredValue;
use Vitrin\Time\TypedDate;

/**
 * Reads the owner's delivery settings, and refuses to save one that cannot be read. If such a one is stored all the
 * same, nothing is promised.
 *
 * @phpstan-import-type Span from ClosedDates
 *
 * @internal
 */
final class DeliveryRules {
	/**
	 * An option with the closed dates as they were read when saved. Months may be named in the owner's language, which
	 * a page in another language could not read.
	 */
	private const SPANS = 'vitrin_closed_dates';

	public function __construct( private readonly Settings $settings ) {}

	public function register(): void {
		$checks = [
			'delivery_transit'         => Days::fault( ... ),
			'delivery_handling'        => Days::fault( ... ),
			'delivery_backorder'       => Days::fault( ... ),
			'delivery_cutoff'          => self::cutoff_fault( ... ),
			'delivery_closed_weekdays' => self::weekdays_fault( ... ),
			'delivery_closed_dates'    => static fn( string $typed ): string =>
				implode( ' ', array_slice( ( new ClosedDates( $typed ) )->faults, 0, 5 ) ),
		];
		foreach ( $checks as $name => $check ) {
			add_filter( Settings::FAULT . $name, static fn( mixed $fault, mixed $value ) => $check( $value ), 10, 2 );
		}
		add_action( 'update_option_' . Settings::OPTION, [ $this, 'keep_spans' ] );
	}

	public function is_set_up(): bool {
		return '' !== trim( $this->settings->text( 'delivery_transit' ) );
	}

	/**
	 * The working days from an order to its arrival, or null if they are not known.
	 *
	 * @param int $class_id A shipping class, or 0.
	 */
	public function days( int $class_id, bool $is_backorder ): ?Days {
		$own      = ShippingClassDays::of( $class_id );
		$handling = $own['handling'] ?? trim( $this->settings->text( 'delivery_handling' ) );
		$handling = Days::typed( '' === $handling ? '0' : $handling );
		$transit  = Days::typed( $own['transit'] ?? $this->settings->text( 'delivery_transit' ) );
		$wait     = Days::typed( $is_backorder ? $this->settings->text( 'delivery_backorder' ) : '0' );

		return $handling && $transit && $wait ? $wait->plus( $handling )->plus( $transit ) : null;
	}

	public function calendar(): ?WorkingDays {
		$cutoff = self::minutes( $this->settings->text( 'delivery_cutoff' ) );
		$spans  = $this->kept_spans() ?? $this->read_spans();
		$closed = array_intersect(
			DeliverySettings::WEEKDAYS,
			explode( ',', $this->settings->text( 'delivery_closed_weekdays' ) )
		);

		return null === $cutoff || null === $spans
			? null
			: new WorkingDays( array_keys( $closed ), $spans, $cutoff, wp_timezone() );
	}

	public function keep_spans(): void {
		$spans = null === $this->kept_spans() ? $this->read_spans() : null;
		if ( $spans ) {
			update_option( self::SPANS, [ $this->spans_key() => $spans ], true );
		}
	}

	/** @return list<Span>|null */
	private function read_spans(): ?array {
		$dates = new ClosedDates( $this->settings->text( 'delivery_closed_dates' ) );
		return $dates->faults ? null : $dates->spans;
	}

	/** @return list<Span>|null */
	private function kept_spans(): ?array {
		$kept    = StoredValue::is_loaded( self::SPANS ) ? get_option( self::SPANS ) : null;
		$spans   = is_array( $kept ) ? $kept[ $this->spans_key() ] ?? null : null;
		$is_span = static fn( mixed $span ): bool =>
			is_array( $span ) && is_int( $span[0] ?? null ) && is_int( $span[1] ?? null );

		return is_array( $spans ) && array_filter( $spans, $is_span ) === $spans ? array_values( $spans ) : null;
	}

	private function spans_key(): string {
		return md5( $this->settings->text( 'delivery_closed_dates' ) );
	}

	/** A time of day as minutes into it. Midnight is the day's end. */
	private static function minutes( string $typed ): ?int {
		// TypedDate does not know "1400", "14h30" and "noon".
		$text = preg_replace(
			[ '/^(\d\d?)h?(\d\d)$/', '/ ?(h|uhr)$/', '/^noon$/', '/^(midnight)?$/' ],
			[ '$1:$2', '', '12', '0' ],
			strtolower( trim( $typed ) )
		);
		$time = TypedDate::parse( "1970-01-01 $text utc" );

		return 0 === $time ? WorkingDays::MIDNIGHT : ( null === $time ? null : intdiv( $time, 60 ) );
	}

	private static function cutoff_fault( string $typed ): string {
		return null !== self::minutes( $typed ) ? '' : sprintf(
			/* translators: %s: what was typed. */
			__( '“%s” is not a time of day. Type one such as 14:00, without a time zone.', 'vitrin' ),
			Shortened::text( $typed, 60 )
		);
	}

	/** @param list<string> $closed */
	private static function weekdays_fault( array $closed ): string {
		return array_diff( DeliverySettings::WEEKDAYS, $closed )
			? ''
			: __( 'At least one day of the week must be open.', 'vitrin' );
	}
}
