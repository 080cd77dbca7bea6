<?php
declare(strict_types=1);

namespace Vitrin\Time;

/**
 * The time now.
 *
 * @internal
 */
final class Clock {
	public static function now(): int {
		/**
		 * Filters the time that campaigns and the price history go by, for tests and for importing a history.
		 *
		 * @param int $time A Unix time.
		 */
		return (int) apply_filters( 'vitrin_now', time() );
	}
}
