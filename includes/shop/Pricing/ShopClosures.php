<?php
declare(strict_types=1);

namespace Vitrin\Pricing;

use Vitrin\Storage\StoredValue;
use Vitrin\Time\Clock;

/**
 * The times when the shop was "coming soon", so that no shopper met its prices.
 *
 * @internal
 */
final class ShopClosures {
	public const OPTION = 'vitrin_shop_closures';

	/** @param list<array{int, int}> $spans The start and end of each, oldest first. The end is 0 while it lasts. */
	private function __construct( private readonly array $spans ) {}

	public static function stored(): self {
		$spans = [];
		foreach ( StoredValue::is_loaded( self::OPTION ) ? (array) get_option( self::OPTION ) : [] as $span ) {
			if ( is_array( $span ) && is_int( $span[0] ?? null ) && is_int( $span[1] ?? null ) ) {
				$spans[] = [ $span[0], $span[1] ];
			}
		}
		return new self( $spans );
	}

	/**
	 * Notes that the shop has closed or opened, if it has.
	 *
	 * @param int $opened_at The time to note if it has opened.
	 * @return bool Whether it has opened.
	 */
	public static function follow( int $opened_at ): bool {
		$spans      = self::stored()->spans;
		$last       = count( $spans ) - 1;
		$was_closed = $spans && ! $spans[ $last ][1];
		if ( ( 'yes' === get_option( 'woocommerce_coming_soon' ) ) === $was_closed ) {
			return false;
		}
		if ( $was_closed ) {
			$spans[ $last ][1] = $opened_at;
		} else {
			$spans[] = [ Clock::now(), 0 ];
		}
		update_option( self::OPTION, $spans, true );
		return $was_closed;
	}

	/** For how many seconds between these times the shop was open. */
	public function open_seconds( int $from, int $until ): int {
		$seconds = $until - $from;
		foreach ( $this->spans as [ $start, $end ] ) {
			$seconds -= max( 0, min( $until, $end ? $end : $until ) - max( $from, $start ) );
		}
		return max( 0, $seconds );
	}
}
