<?php
declare(strict_types=1);

namespace Vitrin\Search;

use Vitrin\Languages\Languages;

/**
 * A query as terms of the index. A product must fill every slot. A slot is filled by any one of its
 * readings, such as `t shirt`, `tshirt` or a synonym, and a reading by all of its words.
 *
 * @phpstan-type Word array<string, int>
 * @phpstan-type Slot array{readings: list<list<Word>>, sku: string}
 *
 * @internal
 */
final class QueryPlan {
	private const SYNONYM = 0.85;

	private const LONGEST_PHRASE = 4;

	/** @var list<Slot> Each Word is its terms, with their qualities. */
	public array $slots = [];

	/** @var list<list<string>> See Results. */
	public array $words = [];

	/** @var array<int|string, array<string, int>> The corrections of each word that has any. */
	public array $corrections = [];

	/**
	 * @param list<string> $chunks
	 * @param bool         $is_loose The second try: any word may be a typo, and filler words are left out.
	 */
	public function __construct(
		array $chunks,
		private readonly Spellings $spellings,
		private readonly Synonyms $synonyms,
		private readonly bool $is_loose,
	) {
		$meant = $is_loose
			? array_diff(
				$chunks,
				/* translators: Small words that a search may do without, in lower case. Give those of your language, and keep the English ones. */
				explode( ' ', Languages::unmarked( _x( 'a an and for in of the with', 'search filler words', 'vitrin' ) ) )
			)
			: [];
		$chunks = array_values( array_unique( $meant ? $meant : $chunks ) );

		while ( $chunks ) {
			$length = min( self::LONGEST_PHRASE, count( $chunks ) );
			while (
				$length > 1 && ! $synonyms->of( Words::in( implode( ' ', array_slice( $chunks, 0, $length ) ) ) )
			) {
				--$length;
			}
			$words = Words::in( implode( ' ', array_splice( $chunks, 0, $length ) ) );
			$this->add_slot( $words, ! $chunks );
		}
	}

	/** @return list<string> */
	public function terms(): array {
		$terms = array_fill_keys( array_column( $this->slots, 'sku' ), 0 );
		foreach ( array_merge( ...array_merge( ...array_column( $this->slots, 'readings' ) ) ) as $word ) {
			$terms += $word;
		}
		return array_keys( $terms );
	}

	/** @param list<string> $words */
	private function add_slot( array $words, bool $is_last ): void {
		$joined   = implode( '', $words );
		$synonyms = $this->synonyms->of( $words );
		$as_one   = count( $words ) > 1 && ! Words::is_unspaced( $joined ) ? $this->spellings->of( $joined, true ) : [];
		$is_known = $synonyms || $as_one;

		$readings = [
			$this->reading( $words, $is_last, $this->is_loose || ! $is_known ),
			[ self::as_terms( $as_one ) ],
		];
		foreach ( $synonyms as $synonym ) {
			foreach ( count( $synonym ) > 1 ? [ $synonym, [ implode( '', $synonym ) ] ] : [ $synonym ] as $each ) {
				$readings[] = $this->reading( $each, false, false, self::SYNONYM );
			}
		}

		$halves = 1 === count( $words ) && ( $this->is_loose || ! $readings[0][0] )
			? $this->spellings->halves( $joined )
			: [];
		if ( $halves ) {
			$readings[] = $this->reading( $halves, false, false, self::SYNONYM );
		}

		$corrected     = array_merge(
			...array_map( fn( string $word ): array => array_keys( $this->corrections[ $word ] ?? [] ), $words )
		);
		$this->words[] = [
			$joined,
			...array_map( static fn( array $each ): string => implode( '', $each ), $synonyms ),
			...$halves,
			...$corrected,
		];
		$this->slots[] = [
			'readings' => array_values(
				array_filter( $readings, static fn( array $reading ): bool => ! in_array( [], $reading, true ) )
			),
			'sku'      => SearchKeys::sku( $joined ),
		];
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
			$spellings = $this->spellings->of(
				$word,
				$is_typing || ( mb_strlen( $word ) > 1 && ! ctype_digit( $word ) )
			);
			$corrected = $may_correct && ( $this->is_loose || ! $spellings )
				? array_diff_key( $this->spellings->corrections( $word ), $spellings )
				: [];
			if ( $corrected ) {
				$this->corrections[ $word ] = $corrected;
			}
			$reading[] = self::as_terms( $spellings + $corrected, $worth );
		}
		return $reading;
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
