<?php
declare(strict_types=1);

namespace Vitrin\SharedContent;

use Vitrin\Languages\Languages;

/**
 * Where a product stands among categories and brands, read from caches that its page has filled already. Its
 * translations and theirs count too, so that content is assigned once for all languages.
 *
 * @internal
 */
final class ProductPlace {
	/** @var list<int> The product, and its translations. */
	public readonly array $ids;

	/** @var array<string, array<int, int>> By taxonomy, the depth of each term. */
	private array $depths = [];

	public function __construct( int $product_id ) {
		$this->ids = [ $product_id, ...Languages::translations_of( $product_id ) ];
	}

	/**
	 * @param list<int> $term_ids
	 * @return int How deep the deepest of them lies that the product is in or under. The top is 1, and none is 0.
	 */
	public function depth_among( string $taxonomy, array $term_ids ): int {
		$this->depths[ $taxonomy ] ??= $this->lineage( $taxonomy );

		return max( [ 0, ...array_intersect_key( $this->depths[ $taxonomy ], array_flip( $term_ids ) ) ] );
	}

	/** @return array<int, int> */
	private function lineage( string $taxonomy ): array {
		// WordPress keeps the tree in an autoloaded option, while `get_ancestors()` makes a query for each level.
		$parents = [];
		foreach ( _get_term_hierarchy( $taxonomy ) as $parent => $children ) {
			$parents += array_fill_keys( (array) $children, $parent );
		}

		$depths = [];
		foreach ( $this->own_terms( $taxonomy ) as $id ) {
			$line = [];
			while ( $id && ! in_array( $id, $line, true ) ) {
				array_unshift( $line, $id );
				$id = $parents[ $id ] ?? 0;
			}
			$depths += array_combine( $line, range( 1, count( $line ) ) );
		}
		return $depths;
	}

	/** @return list<int> */
	private function own_terms( string $taxonomy ): array {
		$plugin = Languages::of_posts();
		$found  = [];
		foreach ( $this->ids as $product_id ) {
			$terms = get_the_terms( $product_id, $taxonomy );
			foreach ( is_array( $terms ) ? $terms : [] as $term ) {
				$found[] = $term->term_id;
				foreach ( array_keys( $plugin?->locales() ?? [] ) as $code ) {
					$found[] = $plugin?->term_in( $term->term_id, $taxonomy, $code ) ?? $term->term_id;
				}
			}
		}
		return $found;
	}
}
