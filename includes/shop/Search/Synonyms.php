<?php
declare(strict_types=1);

namespace Vitrin\Search;

/**
 * The shop's groups of words that mean the same.
 *
 * @internal
 */
final class Synonyms {
	/**
	 * By a phrase without accents: the words of each other phrase in its groups.
	 *
	 * @var array<int|string, list<list<string>>>
	 */
	private array $others = [];

	/** @param string $text A group to a line. */
	public function __construct( string $text ) {
		foreach ( (array) preg_split( '/\R/u', Words::normal( $text ) ) as $line ) {
			$phrases = array_filter(
				array_map(
					static fn( mixed $phrase ): array => Words::in( (string) $phrase ),
					(array) preg_split( '/[,;\t、]/u', (string) $line )
				)
			);
			foreach ( $phrases as $at => $words ) {
				$key                  = self::key( $words );
				$this->others[ $key ] = [
					...$this->others[ $key ] ?? [],
					...array_diff_key( $phrases, [ $at => true ] ),
				];
			}
		}
	}

	/**
	 * @param list<string> $words
	 * @return list<list<string>>
	 */
	public function of( array $words ): array {
		return $this->others[ self::key( $words ) ] ?? [];
	}

	/** @param list<string> $words Without their spaces, so that "t-shirt" is "tshirt". */
	private static function key( array $words ): string {
		return Words::fold( implode( '', $words ) );
	}
}
