<?php
declare(strict_types=1);

namespace Vitrin\Grids;

use Vitrin\Blocks\BlockAttributes;
use Vitrin\Catalog\Catalog;
use Vitrin\Catalog\Selection;
use Vitrin\Commerce\TemplateHooks;
use Vitrin\Languages\Languages;
use Vitrin\Markup\View;
use WP_Term;

/**
 * Categories as tiles, each with a picture.
 *
 * @internal
 */
final class CategoryTiles {
	private const HOOKS = [
		'woocommerce_before_subcategory',
		'woocommerce_before_subcategory_title',
		'woocommerce_shop_loop_subcategory_title',
		'woocommerce_after_subcategory_title',
		'woocommerce_after_subcategory',
	];

	/** @param list<WP_Term> $terms */
	public function __construct(
		public readonly array $terms,
		private readonly bool $shows_count,
		private readonly Catalog $catalog,
	) {}

	/**
	 * Those that the block has chosen, or else the current category's children. One with nothing to list is left out.
	 */
	public static function of_block( BlockAttributes $attributes, Catalog $catalog ): self {
		$chosen = $attributes->ids( 'termIds', Selection::LIMIT );
		$usual  = [
			'taxonomy'   => 'product_cat',
			'hide_empty' => false,
		];
		$picked = [
			'include' => array_map( Languages::term( ... ), $chosen ),
			'orderby' => 'include',
		];
		$below  = [
			'parent'  => is_product_category() ? get_queried_object_id() : 0,
			'exclude' => [ Languages::term( (int) get_option( 'default_product_cat' ) ) ],
		];
		// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own filter.
		$args  = $chosen ? $picked : apply_filters( 'woocommerce_product_subcategories_args', $below + $usual );
		$terms = get_terms( (array) $args + $usual );

		$listed = $catalog->with_products( is_array( $terms ) ? $terms : [] );

		return new self(
			array_slice( $listed, 0, Selection::LIMIT ),
			$attributes->flag( 'showCount', true ),
			$catalog
		);
	}

	/** Prints an `li` for each. */
	public function render( string $sizes ): void {
		TemplateHooks::without(
			self::HOOKS,
			'/^woocommerce_(template_loop_category_\w+|subcategory_thumbnail)$/',
			fn() => $this->render_each( $sizes )
		);
	}

	private function render_each( string $sizes ): void {
		$images = array_map( $this->image( ... ), $this->terms );
		_prime_post_caches( array_filter( $images ), false );

		$view = new View( 'category-tile' );
		foreach ( $this->terms as $index => $term ) {
			$view->render(
				[
					'term'       => $term,
					'image_id'   => $images[ $index ],
					'sizes'      => $sizes,
					'show_count' => $this->shows_count,
				]
			);
		}
	}

	/** Its own, or else that of its newest product. */
	private function image( WP_Term $term ): int {
		$own = (int) get_term_meta( $term->term_id, 'thumbnail_id', true );
		if ( $own ) {
			return $own;
		}
		$newest = $this->catalog->ids( new Selection( term_ids: [ $term->term_id ], limit: 1 ) );
		return (int) get_post_meta( $newest[0] ?? 0, '_thumbnail_id', true );
	}
}
