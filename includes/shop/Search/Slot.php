<?php
declare(strict_types=1);

namespace Vitrin\Search;

/**
 * A word or phrase of a query, as terms of the index. A product fills it by any one of its readings, such as `t shirt`,
 * `tshirt` or a synonym, and a reading by all of its words.
 *
 * @phpstan-type Word array<string, int>
 *
 * @internal
 */
final class Slot {
	/**
	 * @param string           $typed     As it stood between spaces.
	 * @param list<string>     $words     Of what was typed.
	 * @param list<list<Word>> $readings  Each Word is its terms, with their qualities.
	 * @param list<string>     $spellings What to mark in a name. See `Results::$words`.
	 * @param list<string>     $values    The catalogue's words that are this one, in some form or as a correction.
	 */
	public function __construct(
		public readonly string $typed,
		public readonly array $words,
		public readonly array $readings,
		public readonly array $spellings,
		public readonly array $values,
	) {}

	public function sku(): string {
		return SearchKeys::sku( Words::squeezed( implode( '', $this->words ) ) );
	}

	/** @return list<string> */
	public function terms(): array {
		return [ $this->sku(), ...array_keys( array_replace( [], ...array_merge( ...$this->readings ) ) ) ];
	}
}
