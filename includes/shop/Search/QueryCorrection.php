<?php
declare(strict_types=1);

namespace Vitrin\Search;

/**
 * Puts a query into words as it was understood.
 *
 * @internal
 */
final class QueryCorrection {
	/**
	 * @param list<Slot> $dropped
	 * @param int        $best_id Each word is named as the best result spells it.
	 * @return string|null Null if that product needed no correction.
	 */
	public static function of(
		string $normal,
		QueryPlan $plan,
		array $dropped,
		SearchReader $reader,
		int $best_id,
	): ?string {
		$replace = static fn( string $old, string $new, string $text ): string => (string) preg_replace(
			'/(?<![\pL\pN])' . preg_quote( $old, '/' ) . '(?![\pL\pN])/u',
			$new,
			$text
		);

		$corrected = $normal;
		foreach ( $dropped as $slot ) {
			$corrected = implode( ' ', Words::chunks( $replace( $slot->typed, '', $corrected ) ) );
		}
		foreach ( $plan->corrections as $typed => $spellings ) {
			arsort( $spellings );
			foreach ( [ (string) $typed, ...array_keys( $spellings ) ] as $spelling ) {
				if ( $reader->has( SearchKeys::word( $spelling ), $best_id ) ) {
					$corrected = $replace( (string) $typed, $spelling, $corrected );
					break;
				}
			}
		}
		return $corrected === $normal ? null : $corrected;
	}
}
