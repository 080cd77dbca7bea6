<?php
declare(strict_types=1);

namespace Vitrin\Filters;

/**
 * How much of a long list of options the shopper has asked to see. It travels in `vitrin-options[<filter>][…]`,
 * which chooses no products and so stays out of the page's links.
 *
 * @internal
 */
final class OptionWindow {
	public const PARAM = 'vitrin-options';

	public const LONGEST_SEARCH = 100;

	/** In place of a parent's ID: the list of what a search has found. */
	public const FOUND = 'found';

	/** @param array<int|string, int> $lengths How many options to show, by their parent's ID. */
	private function __construct(
		private readonly Facet $facet,
		public readonly string $search,
		private readonly array $lengths,
	) {}

	public static function requested( Facet $facet ): self {
		// phpcs:ignore WordPress.Security -- Checked below, and it changes nothing.
		$all   = wp_unslash( $_GET[ self::PARAM ] ?? [] );
		$asked = is_array( $all ) && is_array( $all[ $facet->param ] ?? null ) ? $all[ $facet->param ] : [];

		$lengths = [];
		foreach ( $asked as $parent => $length ) {
			if ( ( is_int( $parent ) || self::FOUND === $parent ) && is_string( $length ) && (int) $length > 0 ) {
				$lengths[ $parent ] = min( (int) $length, 1000000 );
			}
		}
		$search = mb_substr( trim( FilterChoices::text( $asked['search'] ?? '' ) ), 0, self::LONGEST_SEARCH );

		return new self( $facet, $search, $lengths );
	}

	/** 0 where the shopper has not asked. */
	public function length( int|string $parent ): int {
		return $this->lengths[ $parent ] ?? 0;
	}

	/** @param int|string $part A parent's ID, FOUND or `search`. */
	public function field( int|string $part ): string {
		return self::PARAM . "[{$this->facet->param}][$part]";
	}

	/** @return array<string, int> By field. */
	public function lengths(): array {
		return array_combine( array_map( $this->field( ... ), array_keys( $this->lengths ) ), $this->lengths );
	}

	/** @return array<string, int|string> By field. */
	public function params(): array {
		return $this->lengths() + ( '' === $this->search ? [] : [ $this->field( 'search' ) => $this->search ] );
	}
}
