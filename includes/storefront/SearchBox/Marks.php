<?php
declare(strict_types=1);

namespace Vitrin\SearchBox;

use Vitrin\Search\Words;

/**
 * Finds a query's words in a name.
 *
 * @internal
 */
final class Marks {
	/** Shorter words count only where a word begins. */
	private const INSIDE_FROM = 4;

	/** @var list<list<string>> */
	private readonly array $words;

	/** @param list<list<string>> $words See Results. */
	public function __construct( array $words ) {
		$this->words = array_map(
			static fn( array $spellings ): array =>
				array_map(
					static fn( string $word ): string => strtr( Words::fold( Words::normal( $word ) ), [ '.' => '' ] ),
					$spellings
				),
			$words
		);
	}

	/** Whether every word is there. */
	public function cover( string $name ): bool {
		$plain = Words::fold( Words::squeezed( Words::normal( $name ) ) );
		foreach ( $this->words as $spellings ) {
			// The quick test first: a shop may have thousands of categories.
			$likely = array_filter( $spellings, static fn( string $word ): bool => str_contains( $plain, $word ) );
			if ( ! $likely || ! $this->marked( mb_str_split( $name ), $likely ) ) {
				return false;
			}
		}
		return (bool) $this->words;
	}

	/**
	 * @param array{id: int, value: string, url?: string} $entry A category or a page.
	 * @return array{id: int, value: string, url: string, parts: list<string>}
	 */
	public function link( array $entry ): array {
		return [
			'id'    => $entry['id'],
			'value' => $entry['value'],
			'url'   => $entry['url'] ?? '',
			'parts' => $this->split( $entry['value'] ),
		];
	}

	/** @return list<string> The name in pieces, of which every other one is a match, starting with the second. */
	public function split( string $name ): array {
		$characters = mb_str_split( $name );
		$marked     = $this->marked( $characters, array_merge( ...$this->words ) );

		$pieces = [];
		$piece  = '';
		foreach ( $characters as $at => $character ) {
			if ( isset( $marked[ $at ] ) !== (bool) ( count( $pieces ) % 2 ) ) {
				[ $pieces[], $piece ] = [ $piece, '' ];
			}
			$piece .= $character;
		}
		return [ ...$pieces, $piece ];
	}

	/**
	 * @param list<string>  $characters
	 * @param array<string> $words
	 * @return array<int, true>
	 */
	private function marked( array $characters, array $words ): array {
		// The name without accents, spaces or punctuation, and the character that each of its bytes came from.
		$plain  = '';
		$source = [];
		$starts = [];
		$is_new = true;
		foreach ( $characters as $at => $character ) {
			$bytes = ctype_alnum( $character )
				? strtolower( $character )
				: Words::fold( Words::squeezed( Words::normal( $character ) ) );

			$starts[ strlen( $plain ) ] = $is_new;
			$is_new                     = '' === $bytes;
			$plain                     .= $bytes;
			$source                     = array_pad( $source, strlen( $plain ), $at );
		}

		$marked = [];
		foreach ( array_diff( $words, [ '' ] ) as $word ) {
			preg_match_all( '/' . preg_quote( $word, '/' ) . '/', $plain, $found, PREG_OFFSET_CAPTURE );
			foreach ( array_column( $found[0], 1 ) as $from ) {
				$span = range( $source[ $from ], $source[ $from + strlen( $word ) - 1 ] );
				// A match that starts inside a word may not continue into the next word.
				if (
					! empty( $starts[ $from ] )
					|| (
						( mb_strlen( $word ) >= self::INSIDE_FROM || Words::is_unspaced( $word ) )
						&& count( $span ) <= mb_strlen( $word )
					)
				) {
					$marked += array_fill_keys( $span, true );
				}
			}
		}
		return $marked;
	}
}
