<?php
declare(strict_types=1);

namespace Vitrin\Search;

/**
 * The catalogue's words that a typed one may stand for, each with how well it does, out of 100.
 *
 * @internal
 */
final class Spellings {
	public const EXACT = 100;

	private const ACCENTS  = 88;
	private const PREFIX   = 70;
	private const COMPOUND = 55;
	private const TYPOS    = [ 0, 45, 35 ];

	/** Two letters may begin thousands of words. The shortest are kept. */
	private const MOST = 300;

	/** Whether to match inside compounds. English writes them apart, and "red" should not find "tailored". */
	private readonly bool $is_compounding;

	public function __construct( public readonly Vocabulary $vocabulary, string $locale ) {
		$this->is_compounding = ! str_starts_with( $locale, 'en' );
	}

	/** @return array<int|string, int> The word itself, and those that it begins or is a part of. */
	public function of( string $word, bool $may_be_unfinished ): array {
		$folded = Words::fold( $word );
		$length = mb_strlen( $folded );
		$lead   = $this->is_compounding || $folded !== $word ? 2 : 3;
		$inside = $length > $lead && ! preg_match( '/\d/', $word );

		$spellings = [];
		foreach ( $this->vocabulary->containing( $folded, ! $inside ) as [ $plain, $spelt ] ) {
			$quality = match ( true ) {
				$plain === $folded => self::ACCENTS,
				str_starts_with( $plain, $folded ) => $may_be_unfinished ? self::PREFIX : 0,
				// Three letters turn up inside too many words, so they count only at the end.
				(int) mb_strrpos( $plain, $folded ) >= $lead && ( $length > 3 || str_ends_with( $plain, $folded ) ) =>
					self::COMPOUND,
				default => 0,
			};
			if ( $quality ) {
				$spellings[ $spelt ] = $spelt === $word
					? self::EXACT
					: $quality + ( $plain !== $folded && str_contains( $spelt, $word ) ? 8 : 0 );
			}
		}

		if ( count( $spellings ) > self::MOST ) {
			$sizes = array_map(
				static fn( int|string $spelt ): int => strlen( (string) $spelt ),
				array_combine( array_keys( $spellings ), array_keys( $spellings ) )
			);
			asort( $sizes );
			return array_intersect_key( $spellings, array_slice( $sizes, 0, self::MOST, true ) );
		}
		return $spellings;
	}

	/** @return array<string, int> One edit away from 4 letters, and two from 8. A number is never corrected. */
	public function corrections( string $word ): array {
		$length      = mb_strlen( $word );
		$corrections = [];
		foreach ( $length < 4 || preg_match( '/\pN/u', $word ) ? [] : $this->vocabulary->near(
			Words::fold( $word ),
			$length < 8 ? 1 : 2
		) as [ $spelt, $distance ] ) {
			$corrections[ $spelt ] = self::TYPOS[ $distance ];
		}
		return $corrections;
	}

	/**
	 * @return list<string> The two words of a compound that the catalogue has only apart, such as "ull" and "tröja".
	 */
	public function halves( string $word ): array {
		$last = preg_match( '/\pN/u', $word ) ? 0 : mb_strlen( $word ) - 3;
		for ( $at = 3; $at <= $last; $at++ ) {
			[ $first, $second ] = [ mb_substr( $word, 0, $at ), mb_substr( $word, $at ) ];
			// Swedish often joins them with an s.
			foreach ( $this->vocabulary->has( Words::fold( $second ) ) ? [
				$first,
				(string) preg_replace( '/(?<=...)s$/u', '', $first ),
			] : [] as $head ) {
				if ( $this->vocabulary->has( Words::fold( $head ) ) ) {
					return [ $head, $second ];
				}
			}
		}
		return [];
	}
}
