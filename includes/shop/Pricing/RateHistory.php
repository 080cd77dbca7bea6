<?php
declare(strict_types=1);

namespace Vitrin\Pricing;

use Closure;
use Vitrin\Context\Currencies;
use Vitrin\Time\Clock;

/**
 * The exchange rates that the shop has had. A product that cost 100 kr for a month has cost less in euros on the days
 * when the rate was lower, and that is its lowest prior price in euros.
 *
 * An entry is the lowest rate that was replaced on a day, with the time of that day's last change.
 *
 * @phpstan-type Entries array<string, array<int, array{int, float}>>
 *
 * @internal
 */
final class RateHistory {
	public const OPTION = 'vitrin_rate_history';

	private const KEPT_DAYS = 400;

	public function register(): void {
		add_action( 'updated_option', [ $this, 'notice' ], 10, 3 );
	}

	public function notice( mixed $name, mixed $before, mixed $now ): void {
		$plugin = Currencies::plugin();
		if ( ! $plugin || $plugin->rates_option() !== $name ) {
			return;
		}

		$today   = intdiv( Clock::now(), DAY_IN_SECONDS );
		$entries = self::entries();
		$ended   = array_diff_assoc( $plugin->rates_in( $before ), $plugin->rates_in( $now ) );
		foreach ( $ended as $code => $rate ) {
			$entries[ $code ][ $today ] = [ Clock::now(), min( $rate, $entries[ $code ][ $today ][1] ?? $rate ) ];
			$entries[ $code ]           = array_filter(
				$entries[ $code ],
				static fn( int $day ): bool => $day > $today - self::KEPT_DAYS,
				ARRAY_FILTER_USE_KEY
			);
		}
		if ( $ended ) {
			update_option( self::OPTION, $entries, false );
		}
	}

	/**
	 * @return (Closure(int, int): float)|null For a stretch of time, the lowest rate of this visitor's currency over
	 *         today's. Null if the rate has never changed.
	 */
	public static function of_visitor(): ?Closure {
		$code    = get_woocommerce_currency();
		$today   = Currencies::is_foreign() ? Currencies::rates()[ $code ] ?? 0 : 0;
		$entries = $today > 0 ? self::entries()[ $code ] ?? [] : [];

		return $entries ? static function ( int $from, int $to ) use ( $entries, $today ): float {
			$rates = [];
			foreach ( [ ...$entries, [ PHP_INT_MAX, $today ] ] as [ $until, $rate ] ) {
				array_push( $rates, ...$until > $from ? [ $rate ] : [] );
				if ( $until >= $to ) {
					break;
				}
			}
			return $rates ? min( $rates ) / $today : 1.0;
		} : null;
	}

	/** @return Entries By currency and day, oldest first. What cannot be read is left out. */
	private static function entries(): array {
		$entries = [];
		foreach ( array_filter( (array) get_option( self::OPTION, [] ), 'is_array' ) as $code => $days ) {
			foreach ( $days as $day => $entry ) {
				if ( is_array( $entry ) && is_int( $entry[0] ?? null ) && is_float( $entry[1] ?? null ) ) {
					$entries[ (string) $code ][ (int) $day ] = [ $entry[0], $entry[1] ];
				}
			}
		}
		return $entries;
	}
}
