<?php
declare(strict_types=1);

namespace Vitrin\Pricing;

use Vitrin\Storage\StoredValue;
use Vitrin\Time\Clock;

/**
 * That someone struck a period from the price history, or restored it, and why.
 *
 * @internal
 */
final class PeriodNote {
	public const LONGEST_REASON = 500;

	/** @param string $user The name that they had then, which outlasts their account. */
	public function __construct(
		public readonly bool $strikes,
		public readonly string $reason,
		public readonly string $user,
		public readonly int $time,
	) {}

	public static function by_current_user( bool $strikes, string $reason ): self {
		return new self( $strikes, $reason, (string) wp_get_current_user()->display_name, Clock::now() );
	}

	/** @return list<self> None if the JSON is damaged, so that the period counts. */
	public static function decode( string $json ): array {
		$shape = [
			'strikes' => 'is_bool',
			'reason'  => 'is_string',
			'user'    => 'is_string',
			'time'    => 'is_int',
		];
		$notes = [];
		foreach ( (array) json_decode( $json, true ) as $note ) {
			if ( ! StoredValue::has_shape( $note, $shape ) ) {
				return [];
			}
			$notes[] = new self( $note['strikes'], $note['reason'], $note['user'], $note['time'] );
		}
		return $notes;
	}
}
