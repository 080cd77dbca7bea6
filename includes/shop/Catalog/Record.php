<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

/**
 * A product as it is stored, for the indexes.
 *
 * @phpstan-type Meta array<string, string>
 * @phpstan-type Term array{id: int, slug: string, name: string}
 */
final class Record {
	/**
	 * @param Meta                      $meta
	 * @param array<string, list<Term>> $terms      By taxonomy.
	 * @param array<int, Meta>          $variations The published ones by ID, in their order.
	 * @param array<int, Meta>          $children   The published children of a grouped product.
	 */
	public function __construct(
		public readonly int $id,
		public readonly bool $is_public,
		public readonly string $title,
		public readonly string $excerpt,
		public readonly array $meta,
		public readonly array $terms,
		public readonly array $variations,
		public readonly array $children,
	) {}

	/** @return list<array{name: string, value?: string, is_visible?: int|bool, is_variation?: int|bool, is_taxonomy?: int|bool}> */
	public function attributes(): array {
		$stored = maybe_unserialize( $this->meta['_product_attributes'] ?? '' );
		return array_values( array_filter( is_array( $stored ) ? $stored : [], static fn( mixed $attribute ): bool => is_array( $attribute ) && is_string( $attribute['name'] ?? null ) ) );
	}
}
