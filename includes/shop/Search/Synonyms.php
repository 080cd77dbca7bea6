<?php
declare(strict_types=1);

namespace Vitrin\Search;

use Vitrin\Markup\Shortened;

/**
 * The shop's synonyms, in the format of Solr and Elasticsearch: `a, b` both ways, `a => b` one way, and `#` before a
 * comment. Only the lines that a search needs are parsed.
 *
 * @internal
 */
final class Synonyms {
	/** The most words in one synonym, and the most synonyms in a line. */
	public const LONGEST_PHRASE = 6;
	public const MOST_IN_LINE   = 200;

	/** @var list<string> */
	private readonly array $lines;

	/** @var list<string> The same without accents, spaces or punctuation, to look a word up in. */
	private readonly array $plain;

	public function __construct( string $text ) {
		$text        = (string) preg_replace( '/\R/u', "\n", Words::normal( $text ) );
		$this->lines = explode( "\n", $text );
		$this->plain = explode( "\n", Words::fold( (string) preg_replace( '/[^\pL\pN\pM\n]+/u', '', $text ) ) );
	}

	/**
	 * @param list<string> $keys A phrase without accents and spaces, and its other forms.
	 * @return list<list<string>> The words of each phrase that it is also searched as.
	 */
	public function of( array $keys ): array {
		$pattern = '/' . implode(
			'|',
			array_map( static fn( string $key ): string => preg_quote( $key, '/' ), $keys )
		) . '/';
		$others  = [];
		foreach ( array_keys( (array) preg_grep( $pattern, $this->plain ) ) as $at ) {
			$rule = self::parse( $this->lines[ $at ] );
			if ( is_array( $rule ) && array_intersect_key( $rule[0], array_flip( $keys ) ) ) {
				$others += $rule[1];
			}
		}
		return array_values( array_diff_key( $others, [ $keys[0] => true ] ) );
	}

	/** @return list<string> A sentence for each line that cannot be used. */
	public function faults(): array {
		$faults   = [];
		$is_first = true;
		foreach ( $this->lines as $at => $line ) {
			$rule = self::parse( $line );
			// A spreadsheet's title row is one word too.
			if ( is_string( $rule ) && ! ( $is_first && 'alone' === $rule && count( $this->lines ) > $at + 1 ) ) {
				$faults[] = sprintf( self::wording( $rule ), $at + 1, Shortened::text( trim( $line ), 40 ) );
			}
			$is_first = $is_first && null === $rule;
		}
		return $faults;
	}

	/**
	 * @return array{array<list<string>>, array<list<string>>}|string|null What is typed and what it stands for, each
	 *         by its key. A word for why the line cannot be used, or null for one that says nothing.
	 */
	private static function parse( string $line ): array|string|null {
		$sides = (array) preg_split( '/=>|->|→/u', (string) preg_replace( '/^\s*#.*|\s#\s.*/u', '', $line ) );
		$sides = array_map( static fn( mixed $side ): array => self::phrases( (string) $side ), $sides );
		$all   = array_replace( ...$sides );
		return match ( true ) {
			! $all => null,
			count( $sides ) > 2 || in_array( [], $sides, true ) => 'arrow',
			count( $all ) > self::MOST_IN_LINE => 'many',
			max( array_map( 'count', $all ) ) > self::LONGEST_PHRASE => 'long',
			// Two spellings of one word, such as "t-shirt, tshirt", are matched anyway.
			1 === count( $all ) => preg_match( '/[,;\t、>→]\s*[\pL\pN]/u', trim( $line ) ) ? null : 'alone',
			default => [ $sides[0], $sides[1] ?? $sides[0] ],
		};
	}

	/** @return array<list<string>> */
	private static function phrases( string $side ): array {
		$phrases = [];
		// A backslash keeps a comma in its phrase, and one between two digits is a decimal mark.
		foreach ( (array) preg_split( '/(?<![\\\\\d]),|(?<=\d),(?!\d)|[;\t、]/u', $side ) as $phrase ) {
			$words = Words::in( Measures::joined( (string) $phrase ) );
			if ( $words ) {
				$phrases[ Words::fold( Words::squeezed( implode( '', $words ) ) ) ] = $words;
			}
		}
		return $phrases;
	}

	private static function wording( string $fault ): string {
		$reason = match ( $fault ) {
			'arrow' => __( 'It must have one “=>”, with words on both sides.', 'vitrin' ),
			/* translators: %d: a number. */
			'many' => sprintf( __( 'A line can have at most %d synonyms.', 'vitrin' ), self::MOST_IN_LINE ),
			/* translators: %d: a number. */
			'long' => sprintf( __( 'A synonym can have at most %d words.', 'vitrin' ), self::LONGEST_PHRASE ),
			default => __( 'It needs two or more synonyms, with commas between them.', 'vitrin' ),
		};
		/* translators: 1: a line's number. 2: the start of that line. */
		return __( 'Line %1$d of the synonyms, “%2$s”, cannot be used.', 'vitrin' ) . " $reason";
	}
}
