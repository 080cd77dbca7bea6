<?php
declare(strict_types=1);

namespace Vitrin\Search;

/**
 * Puts a corrected query into words.
 *
 * @internal
 */
final class QueryCorrection {
	/**
	 * @param int $best_id Each word is named as the best result spells it.
	 * @return string|null Null if that product needed no correction.
	 */
	public static function of( string $normal, QueryPlan $plan, SearchReader $reader, int $best_id ): ?string {
		$corrected = $normal;
		foreach ( $plan->corrections as $typed => $spellings ) {
			arsort( $spellings );
			foreach ( [ (string) $typed, ...array_keys( $spellings ) ] as $spelling ) {
				if ( $reader->has( SearchKeys::word( $spelling ), $best_id ) ) {
					$corrected = (string) preg_replace(
						'/(?<![\pL\pN])' . preg_quote( (string) $typed, '/' ) . '(?![\pL\pN])/u',
						$spelling,
						$corrected
					);
					break;
				}
			}
		}
		return $corrected === $normal ? null : $corrected;
	}
}
