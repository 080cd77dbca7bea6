<?php
declare(strict_types=1);

namespace Vitrin\Indexing;

/**
 * A product as WordPress's tables have it.
 *
 * @phpstan-type Meta array<string, string>
 * @phpstan-type Term array{id: int, slug: string, name: string}
 * @phpstan-type Post array{
 *     title: string,
 *     excerpt: string,
 *     slug: string,
 *     created: string,
 *     menu_order: int,
 * }
 *
 * @internal
 */
final class ProductRecord {
	/**
	 * @param bool                      $is_public  Published, and without a password.
	 * @param Post                      $post
	 * @param string                    $content    The description.
	 * @param Meta                      $meta
	 * @param array<string, list<Term>> $terms      By taxonomy.
	 * @param array<string, list<Term>> $ancestors  The terms above those, such as a category's parent.
	 * @param array<int, Meta>          $variations The published ones by ID, in their order.
	 * @param array<int, Meta>          $children   The published children of a grouped product, each with its `type`
	 *         and its `parent`, which for a product is itself.
	 */
	public function __construct(
		public readonly int $id,
		public readonly string $type,
		public readonly bool $is_published,
		public readonly bool $is_public,
		public readonly array $post,
		public readonly string $content,
		public readonly array $meta,
		public readonly array $terms,
		public readonly array $ancestors,
		public readonly array $variations,
		public readonly array $children,
	) {}

	/** Plugins name their own variable types after WooCommerce's, such as `variable-subscription`. */
	public static function is_variable( string $type ): bool {
		return str_contains( $type, 'variable' );
	}

	/** @param string $slug A term of `product_visibility`, such as `featured` or `exclude-from-search`. */
	public function is_marked( string $slug ): bool {
		return in_array( $slug, array_column( $this->terms['product_visibility'] ?? [], 'slug' ), true );
	}

	/** @param 'catalog'|'search' $place */
	public function is_listed_in( string $place ): bool {
		return $this->is_public && ! $this->is_marked( "exclude-from-$place" );
	}

	/**
	 * @return list<array{
	 *     name: string,
	 *     value?: string,
	 *     is_visible?: int|bool,
	 *     is_variation?: int|bool,
	 *     is_taxonomy?: int|bool,
	 * }>
	 */
	public function attributes(): array {
		$stored   = maybe_unserialize( $this->meta['_product_attributes'] ?? '' );
		$is_named = static fn( mixed $attribute ): bool =>
			is_array( $attribute ) && is_string( $attribute['name'] ?? null );

		return array_values( array_filter( is_array( $stored ) ? $stored : [], $is_named ) );
	}
}
