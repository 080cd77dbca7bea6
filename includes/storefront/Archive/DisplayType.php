<?php
declare(strict_types=1);

namespace Vitrin\Archive;

use WP_Term;

/**
 * WooCommerce's Display type: whether the shop page or a category shows products, its subcategories, or both.
 *
 * @internal
 */
enum DisplayType: string {
	case Products      = 'products';
	case Subcategories = 'subcategories';
	case Both          = 'both';

	/** What this request shows. Filters, a search and further pages show products. */
	public static function of( Listing $listing ): self {
		return self::ask( $listing->choices->count() > 0 || is_filtered(), max( 1, (int) get_query_var( 'paged' ) ) );
	}

	/** What the archive's first page shows once its filters are cleared. */
	public static function of_archive(): self {
		return self::ask( false, 1 );
	}

	/** @return list<WP_Term> */
	public static function subcategories(): array {
		$terms = woocommerce_get_product_subcategories( is_product_category() ? get_queried_object_id() : 0 );
		return array_values( array_filter( $terms, static fn( mixed $term ): bool => $term instanceof WP_Term ) );
	}

	/** WooCommerce decides from its loop's properties, and a theme may replace its function. */
	private static function ask( bool $is_filtered, int $page ): self {
		$outer = $GLOBALS['woocommerce_loop'] ?? null;
		wc_setup_loop(
			[
				'is_search'    => is_search(),
				'is_filtered'  => $is_filtered,
				'current_page' => $page,
			]
		);
		try {
			return self::tryFrom( (string) woocommerce_get_loop_display_mode() ) ?? self::Products;
		} finally {
			wc_reset_loop();
			if ( is_array( $outer ) ) {
				wc_setup_loop( $outer );
			}
		}
	}
}
