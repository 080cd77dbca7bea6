<?php
declare(strict_types=1);

namespace Vitrin\Search;

/**
 * Every word of the catalogue, in one string that is searched rather than parsed.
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
		return str_contains( $this->lines, "\n$folded\n" ) || str_contains( $this->lines, "\n$folded " );
	}

	/** @return list<array{string, string}> The words that have this in them, each folded and as spelt. */
	public function containing( string $folded, bool $at_start ): array {
		$needle = $at_start ? "\n$folded" : $folded;
		$found  = [];

		// phpcs:ignore Generic.CodeAnalysis.ForLoopWithTestFunctionCall, Squiz.PHP.DisallowSizeFunctionsInLoops -- It moves on through the string.
		for ( $at = strpos( $this->lines, $needle ); false !== $at; $at = strpos( $this->lines, $needle, $end ) ) {
			$start = (int) strrpos( $this->lines, "\n", $at - strlen( $this->lines ) ) + 1;
			$end   = (int) strpos( $this->lines, "\n", $at + 1 );
			$line  = substr( $this->lines, $start, $end - $start );

			$found[ $line ] = self::parse( $line );
		}
		return array_values( $found );
	}

	/**
	 * The words of letters that are at most so many edits away, each with its distance.
	 *
	 * @return list<array{string, int}>
	 */
	public function near( string $folded, int $edits ): array {
		$letters = mb_str_split( $folded );
		$own     = '[' . preg_quote( $folded, '/' ) . ']*+';
		$lengths = ( count( $letters ) - $edits ) . ',' . ( count( $letters ) + $edits );

		// Each edit brings at most one letter that the typed word lacks. That rules out nearly every word before the
		// slow comparison.
		preg_match_all( "/^(?=[^ \\n]{{$lengths}}+(?: |$))$own(?:[^ \\n\\d]$own){0,$edits}(?: .+)?$/mu", $this->lines, $found );

		$near = [];
		foreach ( array_unique( $found[0] ) as $line ) {
			[ $word, $spelt ] = self::parse( $line );
			$distance         = self::distance( $letters, mb_str_split( $word ) );
			if ( $distance && $distance <= $edits ) {
				$near[] = [ $spelt, $distance ];
			}
		}
		return $near;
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
