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
	 * Each word is named as the best result spells it.
	 *
	 * @param list<Slot>                           $dropped
	 * @param callable(list<string>): list<string> $in_best Gives those of some terms that the best result has.
	 * @return string|null Null if that product needed no correction.
	 */
	public static function of( string $normal, QueryPlan $plan, array $dropped, callable $in_best ): ?string {
		$words = array_keys( array_replace( $plan->corrections, ...array_values( $plan->corrections ) ) );
		$had   = $words ? $in_best( array_map( SearchKeys::word( ... ), array_map( 'strval', $words ) ) ) : [];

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
				if ( in_array( SearchKeys::word( $spelling ), $had, true ) ) {
					$corrected = $replace( (string) $typed, $spelling, $corrected );
					break;
				}
			}
		}
		return $corrected === $normal ? null : $corrected;
	}
}
