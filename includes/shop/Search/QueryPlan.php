<?php
declare(strict_types=1);

namespace Vitrin\Search;

/**
 * One way to read a query, as slots that a product must all fill.
 *
 * @phpstan-import-type Word from Slot
 *
 * @internal
 */
final class QueryPlan {
	private const SYNONYM = 0.85;

	/** The quality of a commoner word beside a rare one. In a title it scores less than the rare one does anywhere. */
	private const DOUBT = 4;

	/** @var list<Slot> */
	public array $slots = [];

	/** @var array<int|string, array<string, int>> The corrections of each word that has any. */
	public array $corrections = [];

	/** Whether there are far spellings that it has left out. */
	public bool $is_partial = false;

	/**
	 * @param list<string>                    $chunks   What stood between the query's spaces.
	 * @param bool                            $is_whole With the far spellings too: see `Spellings::of()`.
	 * @param bool                            $is_loose Any word may be a typo.
	 * @param array<int|string, list<string>> $doubts   For a rare word, the commoner ones that may have been meant.
	 */
	public function __construct(
		array $chunks,
		private readonly Spellings $spellings,
		private readonly Synonyms $synonyms,
		private readonly bool $is_whole = true,
		private readonly bool $is_loose = false,
		private readonly array $doubts = [],
	) {
		$phrases = [];
		while ( $chunks ) {
			$length = min( Synonyms::LONGEST_PHRASE, count( $chunks ) );
			while ( $length > 1 && ! $this->synonyms_of( implode( ' ', array_slice( $chunks, 0, $length ) ) ) ) {
				--$length;
			}
			$phrases[] = implode( ' ', array_splice( $chunks, 0, $length ) );
		}

		// Two words may be one in the catalogue, as "back pack" is.
		$joined = [];
		foreach ( array_slice( $phrases, 1 ) as $at => $next ) {
			$joined[ $at ] = $spellings->same( implode( '', Words::in( "$phrases[$at] $next" ) ) );
		}
		foreach ( $phrases as $at => $phrase ) {
			$this->add(
				$phrase,
				count( $phrases ) - 1 === $at,
				( $joined[ $at ] ?? [] ) + ( $joined[ $at - 1 ] ?? [] )
			);
		}
	}

	/** @return list<list<string>> */
	private function synonyms_of( string $phrase ): array {
		$key = Words::fold( Words::squeezed( $phrase ) );
		return $this->synonyms->of( [ $key, ...$this->spellings->forms->of( $key ) ] );
	}

	/** @param array<int|string, int> $with_neighbour The words that it makes together with the one before or after. */
	private function add( string $phrase, bool $is_last, array $with_neighbour ): void {
		$words    = Words::in( $phrase );
		$joined   = implode( '', $words );
		$synonyms = [ ...$this->synonyms_of( $phrase ), ...array_chunk( Measures::equals( $joined ), 1 ) ];
		$as_one   = count( $words ) > 1 && ! Words::is_unspaced( $joined ) ? $this->reach( $joined, true ) : [];
		$as_one  += $with_neighbour;
		$is_known = $this->synonyms_of( $phrase ) || $as_one;

		$readings = [
			$this->reading( $words, $is_last, $this->is_loose || ! $is_known ),
			[ self::as_terms( $as_one ) ],
		];
		$splits   = 1 === count( $words ) ? $this->splits( $joined ) : [];
		foreach ( [ ...$synonyms, ...$splits ] as $other ) {
			foreach ( count( $other ) > 1 ? [ $other, [ implode( '', $other ) ] ] : [ $other ] as $each ) {
				$readings[] = $each === $words ? [ [] ] : $this->reading( $each, false, false, self::SYNONYM );
			}
		}

		$corrected = [];
		foreach ( $words as $word ) {
			array_push( $corrected, ...array_map( 'strval', array_keys( $this->corrections[ $word ] ?? [] ) ) );
		}
		$others = array_map( static fn( array $each ): string => implode( '', $each ), $synonyms );
		$same   = array_map( 'strval', array_keys( $this->spellings->same( $joined ) ) );

		$this->slots[] = new Slot(
			$phrase,
			$words,
			array_values(
				array_filter( $readings, static fn( array $reading ): bool => ! in_array( [], $reading, true ) )
			),
			[
				$joined,
				...$this->spellings->forms->of( Words::fold( $joined ) ),
				...$others,
				...array_merge( ...$splits ),
				...$corrected,
			],
			[ ...$same ? $same : array_slice( $corrected, 0, 1 ), ...$others ]
		);
	}

	/** @return list<list<string>> The words that a word is made of, where the catalogue may have them apart. */
	private function splits( string $word ): array {
		if ( Measures::parts( $word ) ) {
			return $this->is_loose || ! $this->spellings->same( $word ) ? [ Measures::parts( $word ) ] : [];
		}
		return $this->spellings->halves( $word );
	}

	/**
	 * @param list<string> $words
	 * @return list<Word>
	 */
	private function reading( array $words, bool $is_last, bool $may_correct, float $worth = 1 ): array {
		$reading = [];
		foreach ( $words as $at => $word ) {
			if ( Words::is_unspaced( $word ) ) {
				foreach ( Words::pairs( $word, $this->is_loose ? 2 : 1 ) as $pair ) {
					$reading[] = self::as_terms( [ $pair => Spellings::EXACT ], $worth );
				}
				continue;
			}
			// A single letter or a number is taken as the start of a word only while it is still being typed.
			$is_typing = $is_last && count( $words ) - 1 === $at;
			$spellings = $worth < 1
				? $this->spellings->same( $word )
				: $this->reach( $word, $is_typing || ( mb_strlen( $word ) > 1 && ! is_numeric( $word ) ) );
			$corrected = $may_correct ? array_diff_key( $this->correct( $word, $is_typing ), $spellings ) : [];
			if ( $corrected ) {
				$this->corrections[ $word ] = $corrected;
			}
			$reading[] = self::as_terms( $spellings + $corrected, $worth );
		}
		return $reading;
	}

	/** @return array<string, int> */
	private function correct( string $word, bool $is_typing ): array {
		if ( ! $this->is_loose && array_filter( $this->spellings->of( $word, true ) ) ) {
			return array_fill_keys( $this->doubts[ $word ] ?? [], self::DOUBT );
		}
		$whole = $this->spellings->corrections( $word );
		return $whole || ! $is_typing ? $whole : $this->spellings->completions( $word );
	}

	/** @return array<int|string, int> */
	private function reach( string $word, bool $may_be_unfinished ): array {
		[ $near, $far ] = $this->spellings->of( $word, $may_be_unfinished );

		$this->is_partial = $this->is_partial || ( $far && ! $this->is_whole );
		return $this->is_whole ? $near + $far : $near;
	}

	/**
	 * @param array<int|string, int> $spellings
	 * @return Word
	 */
	private static function as_terms( array $spellings, float $worth = 1 ): array {
		$terms = [];
		foreach ( $spellings as $spelling => $quality ) {
			$terms[ SearchKeys::word( (string) $spelling ) ] = (int) ( $quality * $worth );
		}
		return $terms;
	}
}
