<?php
declare(strict_types=1);

namespace Vitrin\Search;

/**
 * The catalogue's words that a typed one may stand for, each with how well it does, out of 100.
 *
 * @phpstan-type Found array<int|string, int>
 *
 * @internal
 */
final class Spellings {
	public const EXACT = 100;

	/** From this quality a spelling is the typed word itself, in some form. */
	public const SAME_WORD = 80;

	private const INFLECTED  = 92;
	private const ACCENTS    = 88;
	private const STEM       = 74;
	private const PREFIX     = 62;
	private const COMPOUND   = 52;
	private const TYPOS      = [ 0, 45, 35 ];
	private const UNFINISHED = 30;

	/** What a word loses for having other accents than those typed. */
	private const OTHER_ACCENTS = 8;

	/** Of the words that a typed one begins or is inside, all but so many of the shortest are far. */
	private const MOST_NEAR = 200;

	/** The most words whose stems are worked out for a typed one. */
	private const MOST_STEMMED = 30;

	public readonly WordForms $forms;

	private readonly Stems $stems;

	/** Whether to match inside compounds freely. English writes them apart, and "red" should not find "tailored". */
	private readonly bool $is_compounding;

	/** @var array<string, array{Found, Found}> */
	private array $known = [];

	/** @var array<string, array<string, int>> */
	private array $corrected = [];

	/** @var array<int|string, Found> A query is planned up to three times, with the same words. */
	private array $same = [];

	/** @var array<int|string, list<list<string>>> */
	private array $halves = [];

	public function __construct( private readonly SearchReader $reader, string $locale ) {
		$this->forms          = new WordForms( $locale );
		$this->stems          = new Stems( $locale );
		$this->is_compounding = ! str_starts_with( $locale, 'en' );
	}

	/**
	 * The word in its forms, and the words that it begins or is a part of. A short word may begin thousands, so those
	 * that matter least are kept apart as far: the longest, and those that only descriptions have.
	 *
	 * @return array{Found, Found} The near and the far.
	 */
	public function of( string $word, bool $may_be_unfinished ): array {
		return $this->known[ "$word $may_be_unfinished" ] ??= $this->look_up( $word, $may_be_unfinished );
	}

	/** @return Found The word in its forms, alone. */
	public function same( string $word ): array {
		return $this->same[ $word ] ??= $this->find_same( $word );
	}

	/** @return Found */
	private function find_same( string $word ): array {
		$folded = Words::fold( $word );
		$found  = [];
		foreach ( [ $this->reader->names, $this->reader->descriptions( $folded ) ] as $vocabulary ) {
			foreach ( $vocabulary->among( [ $folded, ...$this->forms->of( $folded ) ] ) as [ $plain, $spelt ] ) {
				$found[ $spelt ] = match ( true ) {
					$spelt === $word => self::EXACT,
					$plain === $folded => self::ACCENTS,
					default => self::INFLECTED - self::accents_lost( $word, $spelt ),
				};
			}
		}
		return $found;
	}

	/**
	 * One edit away from 4 letters, and two from 8. A number is never corrected. Descriptions have so many words that
	 * only a near miss of a long one counts.
	 *
	 * @return array<string, int> The likeliest first.
	 */
	public function corrections( string $word ): array {
		if ( isset( $this->corrected[ $word ] ) ) {
			return $this->corrected[ $word ];
		}
		$folded = Words::fold( $word );
		$length = preg_match( '/\pN/u', $word ) ? 0 : mb_strlen( $word );
		$near   = $length < 4 ? [] : $this->reader->names->near( $folded, $length < 8 ? 1 : 2 );
		if ( ! $near && $length > 5 ) {
			$near = $this->reader->descriptions( $folded )->near( $folded, 1, true );
		}

		$corrections = [];
		foreach ( $near as [ $spelt, $distance ] ) {
			$corrections[ $spelt ] = self::TYPOS[ $distance ];
		}
		arsort( $corrections );
		// The other forms of the likeliest, so that "sweter" finds "Sweaters" too.
		foreach ( $corrections ? $this->same( (string) array_key_first( $corrections ) ) : [] as $spelt => $quality ) {
			$corrections[ (string) $spelt ] ??= intdiv( $quality * max( [ 0, ...$corrections ] ), self::EXACT );
		}
		return $this->corrected[ $word ] = $corrections; // phpcs:ignore Squiz.PHP.DisallowMultipleAssignments
	}

	/** @return array<string, int> The words of names whose start is one edit from a word that is still being typed. */
	public function completions( string $word ): array {
		$may = mb_strlen( $word ) > 4 && ! preg_match( '/\pN/u', $word );
		return array_fill_keys(
			$may ? $this->reader->names->starting_near( Words::fold( $word ) ) : [],
			self::UNFINISHED
		);
	}

	/** @return list<string> The words of names that are one edit from a word which the catalogue has too. */
	public function neighbours( string $word ): array {
		$may = mb_strlen( $word ) > 4 && ! preg_match( '/\pN/u', $word );
		return array_column( $may ? $this->reader->names->near( Words::fold( $word ), 1, true ) : [], 0 );
	}

	/**
	 * @return list<list<string>> The ways to read it as two words that the catalogue has, such as "ull" and "tröja".
	 */
	public function halves( string $word ): array {
		return $this->halves[ $word ] ??= $this->find_halves( $word );
	}

	/** @return list<list<string>> */
	private function find_halves( string $word ): array {
		if ( preg_match( '/^(\pL+)(\d.*)$/u', $word, $found ) ) {
			return $this->same( $found[1] ) && mb_strlen( $found[1] ) > 2 ? [ [ $found[1], $found[2] ] ] : [];
		}
		$ways = [];
		$last = preg_match( '/\pN/u', $word ) ? 0 : mb_strlen( $word ) - 3;
		for ( $at = 3; $at <= $last; $at++ ) {
			[ $first, $second ] = [ mb_substr( $word, 0, $at ), mb_substr( $word, $at ) ];
			// Swedish often joins them with an s.
			foreach ( array_unique( [ $first, (string) preg_replace( '/(?<=...)s$/u', '', $first ) ] ) as $head ) {
				$ends = $this->has( Words::fold( $head ) ) ? array_keys( $this->same( $second ) ) : [];
				// Descriptions have nearly any two short words, such as the "over" and "all" of "overall".
				if (
					$ends
					&& $this->reader->names->among(
						array_map( Words::fold( ... ), [ $head, ...array_map( 'strval', $ends ) ] )
					)
				) {
					$ways[] = [ $head, $second ];
				}
			}
		}
		return $ways;
	}

	private function has( string $folded ): bool {
		return $this->reader->names->has( $folded ) || $this->reader->descriptions( $folded )->has( $folded );
	}

	/** @return array{Found, Found} */
	private function look_up( string $word, bool $may_be_unfinished ): array {
		$folded = Words::fold( $word );
		$same   = $this->same( $word );
		$same  += $this->of_same_stem( $word, $folded );

		$named = array_diff_key( $this->longer( $this->reader->names, $word, $may_be_unfinished ), $same );
		if ( count( $named ) > self::MOST_NEAR ) {
			uksort( $named, static fn( int|string $a, int|string $b ): int => strlen( "$a" ) <=> strlen( "$b" ) );
		}
		$near = $same + array_slice( $named, 0, self::MOST_NEAR, true );
		$far  = $named + $this->longer( $this->reader->descriptions( $folded ), $word, $may_be_unfinished );

		return [ $near, array_diff_key( $far, $near ) ];
	}

	/** @return Found The words that it begins, is a later part of, or ends in another form. */
	private function longer( Vocabulary $vocabulary, string $word, bool $may_be_unfinished ): array {
		$folded = Words::fold( $word );
		$length = mb_strlen( $folded );
		$lead   = $this->is_compounding || $folded !== $word ? 2 : 3;
		$inside = $length > $lead && ! preg_match( '/\d/', $word );

		$found = [];
		foreach ( $vocabulary->containing( $folded, ! $inside ) as [ $plain, $spelt ] ) {
			$quality = match ( true ) {
				// Swedish puts a compound's first part in this place, finished or not.
				str_starts_with( $plain, $folded ) => $may_be_unfinished ? self::PREFIX : 0,
				// Three letters turn up inside too many words, so they count only at the end.
				str_ends_with( $plain, $folded ) => mb_strlen( $plain ) - $length >= $lead ? self::PREFIX : 0,
				(int) mb_strrpos( $plain, $folded ) >= $lead && $length > 3 => self::COMPOUND,
				default => 0,
			};
			if ( $quality ) {
				$found[ $spelt ] = $quality + ( str_contains( $spelt, $word ) ? self::OTHER_ACCENTS : 0 );
			}
		}

		$is_long = fn( string $form ): bool => strlen( $form ) > ( $this->is_compounding ? 2 : 3 );
		$forms   = $inside ? array_values( array_filter( $this->forms->of( $folded ), $is_long ) ) : [];
		foreach ( $vocabulary->ending( $forms, 3 ) as [ , $spelt ] ) {
			$found[ $spelt ] ??= self::PREFIX - self::accents_lost( $word, $spelt );
		}
		return $found;
	}

	/** @return Found */
	private function of_same_stem( string $word, string $folded ): array {
		$stem = mb_strlen( $word ) < 4 || preg_match( '/\pN/u', $word ) ? null : $this->stems->of( $word );
		// A stem may end in a letter that its words lack, as "batteri" does.
		$start = (string) preg_replace( '/(?<=...)[ie]$/u', '', (string) $stem );
		if ( mb_strlen( $start ) < 3 ) {
			return [];
		}
		$lengths = [];
		foreach ( [ $this->reader->names, $this->reader->descriptions( $folded ) ] as $vocabulary ) {
			foreach ( $vocabulary->containing( $start, true, 6 ) as [ $plain, $spelt ] ) {
				$lengths[ $spelt ] = strlen( $plain );
			}
		}
		asort( $lengths );

		$found = [];
		foreach ( array_keys( array_slice( $lengths, 0, self::MOST_STEMMED, true ) ) as $spelt ) {
			if ( $this->stems->of( (string) $spelt ) === $stem ) {
				$found[ $spelt ] = self::STEM - self::accents_lost( $word, (string) $spelt );
			}
		}
		return $found;
	}

	private static function accents_lost( string $word, string $spelt ): int {
		return str_contains( $spelt, mb_substr( $word, 0, 2 ) ) ? 0 : self::OTHER_ACCENTS;
	}
}
