<?php
declare(strict_types=1);

namespace Vitrin\LeanPages;

use WP_Styles;

/**
 * The stylesheets that WooCommerce puts on every page. A few of their rules apply to Vitrin's markup too, and those are
 * printed in each one's place, so that the page looks the same. If markup that needs the rest arrives later, as in a
 * popup, `src/frontend/first-paint/lean-page.ts` fetches the whole stylesheet.
 *
 * @internal
 */
final class ClassicStyles {
	private const HANDLES = [
		'woocommerce-layout',
		'woocommerce-smallscreen',
		'woocommerce-general',
		'woocommerce-blocktheme',
		'brands-styles',
	];

	/** The names in WooCommerce's stylesheets that a page of Vitrin's blocks has, or gets as the shopper chooses. */
	private const SHARED_NAMES = [
		'#comment',
		'#content',
		'#respond',
		'#review_form',
		'#reviews',
		'.admin-bar',
		'.amount',
		'.cart',
		'.disabled',
		'.form-submit',
		'.out-of-stock',
		'.price',
		'.product',
		'.qty',
		'.quantity',
		'.reset_variations',
		'.rtl',
		'.screen-reader-text',
		'.shop_attributes',
		'.single-product',
		'.single_add_to_cart_button',
		'.single_variation_wrap',
		'.stock',
		'.tax-product_brand',
		'.variations',
		'.woocommerce',
		'.woocommerce-breadcrumb',
		'.woocommerce-grouped-product-list-item__price',
		'.woocommerce-js',
		'.woocommerce-no-js',
		'.woocommerce-page',
		'.woocommerce-variation',
		'.woocommerce-variation-description',
	];

	public function __construct( private readonly PrintedPage $page, private readonly WP_Styles $registry ) {}

	/** @return array<string, string> What to put in the place of each tag. */
	public function replacements(): array {
		if ( null !== Dependents::first( $this->registry, self::HANDLES ) ) {
			return [];
		}
		$replacements = [];
		foreach ( $this->page->links as $link ) {
			$handle = (string) preg_replace( '/(-rtl)?-css$/', '', $link->id );
			if ( in_array( $handle, self::HANDLES, true ) && 'stylesheet' === $link->text( 'rel' ) ) {
				$replacements[ $link->html ] = $this->in_place_of( $link, $handle ) ?? $link->html;
			}
		}
		return $replacements;
	}

	private function in_place_of( PrintedTag $link, string $handle ): ?string {
		$source = (string) ( $this->registry->registered[ $handle ] ?? null )?->src;
		$source = str_ends_with( $link->id, '-rtl-css' ) ? str_replace( '.css', '-rtl.css', $source ) : $source;
		// A theme may have put a stylesheet of its own under WooCommerce's handle.
		$css   = str_starts_with( $source, WC()->plugin_url() . '/' ) ? SiteFile::read( $source ) : null;
		$sheet = null === $css ? null : new SplitStylesheet( $css, self::SHARED_NAMES );
		if ( null === $sheet?->rules || null !== $this->page->first_of( $sheet->other_names() ) ) {
			return null;
		}
		$rules = preg_replace( '#\burl\(["\']?\K(?=\.\./)#', esc_url( dirname( $source ) ) . '/', $sheet->rules );

		return sprintf(
			'<style media="%1$s">%2$s</style><template data-vitrin-style="%3$s" data-media="%1$s" data-needed-by="%4$s"></template>',
			esc_attr( $link->text( 'media' ) ),
			$rules,
			esc_url( $link->text( 'href' ) ),
			esc_attr( implode( ',', $sheet->other_names() ) )
		);
	}
}
