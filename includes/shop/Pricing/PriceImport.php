<?php
declare(strict_types=1);

namespace Vitrin\Pricing;

use RuntimeException;
use Vitrin\Time\Clock;

/**
 * Turns another plugin's log into the periods before a product's first recorded one.
 *
 * @internal
 */
final class PriceImport implements EarlierPrices {
	public function __construct( private readonly PriceLog $log ) {}

	public function before( array $timelines, array $terms ): array {
		$logs = $this->log->read( $terms ) ?? throw new RuntimeException( 'The log of prices could not be read.' );

		$periods = [];
		foreach ( array_intersect_key( $logs, $timelines ) as $id => $log ) {
			$periods[ $id ] = self::periods( $log, $timelines[ $id ], $terms[ $id ] );
		}
		return $periods;
	}

	/**
	 * @param array<int, LoggedPrice> $log
	 * @return list<PricePeriod>
	 */
	private static function periods( array $log, PriceTimeline $timeline, PriceTerms $terms ): array {
		$first  = static fn( int ...$origins ): ?PricePeriod => array_values(
			array_filter(
				$timeline->periods,
				static fn( PricePeriod $period ): bool => ! in_array( $period->origin, $origins, true )
			)
		)[0] ?? null;
		$ours   = $first( PricePeriod::ATTESTED, PricePeriod::IMPORTED );
		$oldest = Clock::now() - PriceHistorySweep::KEPT;
		if ( ! $ours || $ours->since <= $oldest ) {
			return [];
		}

		$periods = [];
		foreach ( self::joined( self::changes( $log, $ours->since ), $ours, $terms ) as $since => $entry ) {
			$periods   = $since <= $oldest ? [] : $periods;
			$periods[] = $entry->as_period( $since );
		}
		$known = $first( PricePeriod::ATTESTED )->since ?? 0;
		$new   = array_filter( $periods, static fn( PricePeriod $period ): bool => $period->since < $known );

		return array_filter( $new, static fn( PricePeriod $period ): bool => $period->has_price() )
			? array_values( $new )
			: [];
	}

	/**
	 * @param array<int, LoggedPrice> $log
	 * @return array<int, LoggedPrice> The entries before a time, oldest first, without those that repeat the last.
	 */
	private static function changes( array $log, int $before ): array {
		ksort( $log );
		$changes = [];
		foreach ( $log as $time => $entry ) {
			if ( $time <= 0 || $time >= $before ) {
				continue;
			}
			$last      = end( $changes );
			$is_repeat = $last && $last->price === $entry->price
				&& ( null === $last->is_sale || null === $entry->is_sale || $last->is_sale === $entry->is_sale );

			$changes[ $is_repeat ? (int) key( $changes ) : $time ] = $is_repeat
				? new LoggedPrice( $entry->price, $entry->is_sale ?? $last->is_sale )
				: $entry;
		}
		return $changes;
	}

	/**
	 * Fits the log's last entry to our first period. Where they disagree, the log has missed a change.
	 *
	 * @param array<int, LoggedPrice> $log
	 * @return array<int, LoggedPrice>
	 */
	private static function joined( array $log, PricePeriod $ours, PriceTerms $terms ): array {
		$last = end( $log );
		$time = (int) key( $log );
		// A lower price that is taken to have lasted too long can only make a prior price too low.
		if ( ! $last || null === $last->price || ( $ours->has_price() && $last->price < $ours->price ) ) {
			return $log;
		}
		$is_sale = PricePeriod::ON_SALE === $ours->state;
		$start   = $is_sale && $terms->sale === $ours->price && $terms->from <= $ours->since ? $terms->from : 0;

		if ( $last->price === $ours->price && $start <= $time + DAY_IN_SECONDS ) {
			$log[ $time ] = new LoggedPrice( $last->price, $last->is_sale ?? $is_sale );
		} elseif ( $last->price > $ours->price && $start > $time && $start < $ours->since ) {
			// It missed the start of a scheduled sale. It may have missed the end of the last one too.
			$log[ $time ]  = new LoggedPrice( $last->price, false );
			$log[ $start ] = new LoggedPrice( $ours->price, true );
		} else {
			$log[ $time ] = new LoggedPrice( null );
		}
		return $log;
	}
}
