<?php
declare(strict_types=1);

namespace Vitrin\Search;

/**
 * Words of the catalogue, in one string that is searched rather than parsed.
 * A line is a word without accents, then a space and its own spelling if that differs.
 *
 * @internal
 */
final class Vocabulary {
	private readonly string $lines;

	public function __construct( string $lines ) {
		$this->lines = "\n$lines";
	}

	/** @param list<string> $words */
	public static function lines( array $words ): string {
		return implode(
			'',
			array_map(
				static fn( string $word ): string => Words::fold( $word ) === $word
					? "$word\n"
					: Words::fold( $word ) . " $word\n",
				$words
			)
		);
	}

	/** @return list<string> */
	public function all(): array {
		preg_match_all( '/[^ \n]+$/m', $this->lines, $found );
		return $found[0];
	}

	public function has( string $folded ): bool {
		return (bool) preg_match( '/\n' . preg_quote( $folded, '/' ) . '[ \n]/', $this->lines );
	}

	/**
	 * @param list<string> $words Folded.
	 * @return list<array{string, string}> Those that it has, each folded and as spelt.
	 */
	public function among( array $words ): array {
		return $words ? $this->matching( '\n(?:' . self::any_of( $words ) . ')(?=[ \n])' ) : [];
	}

	/**
	 * @param int $most_after The most bytes that may follow it.
	 * @return list<array{string, string}> The words that have this in them.
	 */
	public function containing( string $folded, bool $at_start, int $most_after = 160 ): array {
		$pattern = ( $at_start ? '\n' : '' ) . preg_quote( $folded, '/' ) . "(?=[^ \\n]{0,$most_after}+[ \\n])";
		return $this->matching( $pattern );
	}

	/**
	 * @param list<string> $ends Folded.
	 * @return list<array{string, string}> The words that have one of these after at least so many letters.
	 */
	public function ending( array $ends, int $lead ): array {
		return $ends ? $this->matching( '(?<=[a-z]{' . $lead . '})(?:' . self::any_of( $ends ) . ')(?=[ \n])' ) : [];
	}

	/** @return list<string> The words that begin with something one edit from this, past its first letter. */
	public function starting_near( string $folded ): array {
		$letters = array_map(
			static fn( string $letter ): string => preg_quote( $letter, '/' ),
			mb_str_split( $folded )
		);
		$edits   = [];
		// A last letter that is wrong or too many would leave too little to go by.
		foreach ( range( 1, count( $letters ) - 2 ) as $at ) {
			[ $head, $own, $next ] = [
				implode( array_slice( $letters, 1, $at - 1 ) ),
				$letters[ $at ],
				$letters[ $at + 1 ],
			];

			$edits[] = "$head(?:[^ \\n]?$next|[^ \\n]$own$next|$next$own)" . implode(
				array_slice( $letters, $at + 2 )
			);
		}
		preg_match_all( "/\\n$letters[0](?:" . implode( '|', $edits ) . ').*/u', $this->lines, $found );

		return array_map( static fn( string $line ): string => self::parse( trim( $line ) )[1], $found[0] );
	}

	/**
	 * The words of letters that are at most so many edits away, each with its distance.
	 *
	 * @return list<array{string, int}>
	 */
	public function near( string $folded, int $edits, bool $same_start = false ): array {
		$letters = mb_str_split( $folded );
		$own     = '[' . preg_quote( $folded, '/' ) . ']*+';
		$lengths = ( count( $letters ) - $edits ) . ',' . ( count( $letters ) + $edits );

		$start = $same_start ? '(?=' . preg_quote( $letters[0], '/' ) . ')' : '';
		// Each edit brings at most one letter that the typed word lacks. That rules out nearly every word before the
		// slow comparison.
		preg_match_all( "/^$start(?=[^ \\n]{{$lengths}}+(?: |$))$own(?:[^ \\n\\d]$own){0,$edits}(?: .+)?$/mu", $this->lines, $found );

		$near = [];
		foreach ( array_unique( $found[0] ) as $line ) {
			[ $word, $spelt ] = self::parse( $line );
			// PHP's own measure is far quicker, and for plain letters it is at most twice ours.
			if ( levenshtein( $folded, $word ) > 2 * $edits && Words::is_ascii( $folded . $word ) ) {
				continue;
			}
			$distance = self::distance( $letters, mb_str_split( $word ) );
			if ( $distance && $distance <= $edits ) {
				$near[] = [ $spelt, $distance ];
			}
		}
		return $near;
	}

	/** @return list<array{string, string}> The lines whose folded word matches. */
	private function matching( string $pattern ): array {
		preg_match_all( "/$pattern/", $this->lines, $matches, PREG_OFFSET_CAPTURE );

		$found = [];
		foreach ( $matches[0] as [ , $at ] ) {
			$start = (int) strrpos( $this->lines, "\n", $at - strlen( $this->lines ) ) + 1;
			$line  = substr( $this->lines, $start, (int) strpos( $this->lines, "\n", $at + 1 ) - $start );

			$found[ $line ] = self::parse( $line );
		}
		return array_values( $found );
	}

	/** @param list<string> $words */
	private static function any_of( array $words ): string {
		return implode( '|', array_map( static fn( string $word ): string => preg_quote( $word, '/' ), $words ) );
	}

	/** @return array{string, string} */
	private static function parse( string $line ): array {
		$parts = explode( ' ', $line );
		return [ $parts[0], $parts[1] ?? $parts[0] ];
	}

	/**
	 * PHP's `levenshtein()` counts bytes, and counts a swap as two.
	 *
	 * @param list<string> $a
	 * @param list<string> $b
	 */
	private static function distance( array $a, array $b ): int {
		$above = range( 0, count( $b ) );
		$older = [];
		foreach ( $a as $i => $letter ) {
			$row = [ $i + 1 ];
			foreach ( $b as $j => $other ) {
				$is_swap = $i && $j && $letter === $b[ $j - 1 ] && $a[ $i - 1 ] === $other;
				$row[]   = min(
					$row[ $j ] + 1,
					$above[ $j + 1 ] + 1,
					$above[ $j ] + (int) ( $letter !== $other ),
					$is_swap ? $older[ $j - 1 ] + 1 : PHP_INT_MAX
				);
			}
			[ $older, $above ] = [ $above, $row ];
		}
		return $above[ count( $b ) ];
	}
}
