<?php
declare(strict_types=1);

namespace Vitrin\Grids;

use Vitrin\Archive\DisplayType;
use Vitrin\Archive\Listing;
use Vitrin\Archive\ShopLoop;
use Vitrin\Catalog\Catalog;
use Vitrin\Catalog\NoCounts;
use Vitrin\Markup\GridColumns;
use WP_Term;

/**
 * Prints an archive's subcategories as tiles, where its Display type asks for them.
 *
 * @internal
 */
final class SubcategoryTiles {
	public function __construct( private readonly Catalog $catalog ) {}

	public function register(): void {
		add_action( ShopLoop::SUBCATEGORIES, [ $this, 'render' ], 10, 3 );
	}

	public function render( Listing $listing, DisplayType $display, int $columns ): void {
		// WooCommerce's own count includes products that the list leaves out, such as those with a password.
		$counts  = $listing->tally();
		$counted = static function ( WP_Term $term ) use ( $counts ): WP_Term {
			$term        = clone $term;
			$term->count = $counts instanceof NoCounts ? $term->count : $counts->count( 'product_cat', $term->term_id );
			return $term;
		};
		$tiles   = new CategoryTiles( array_map( $counted, DisplayType::subcategories() ), true, $this->catalog );

		// phpcs:disable WordPress.NamingConventions.PrefixAllGlobals, WordPress.Security.EscapeOutput -- WooCommerce's filters, for markup.
		printf(
			'<ul class="vitrin-subcategories vitrin-subcategories--%s" role="list" aria-label="%s">',
			DisplayType::Both === $display ? 'small' : 'large',
			esc_attr__( 'Categories', 'vitrin' )
		);
		echo apply_filters( 'woocommerce_before_output_product_categories', '' );
		$tiles->render( ( new GridColumns( $columns ) )->sizes() );
		echo apply_filters( 'woocommerce_after_output_product_categories', '' );
		echo '</ul>';
		// phpcs:enable
	}
}
