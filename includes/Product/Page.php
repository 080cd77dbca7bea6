<?php
declare(strict_types=1);

namespace Vitrin\Product;

use WC_Product_Variable;
use WP_Block_Template;
use WP_REST_Request;
use WP_REST_Response;
/** The single-product template made of our blocks, and what WooCommerce needs beside them. */
final class Page {
	private const FORM  = 'vitrin/add-to-cart';
	private const LARGE = 300;

	/** WooCommerce's blocks that do without its product data in the browser. */
	private const STATIC_BLOCKS = 'breadcrumbs|store-notices|product-rating|product-meta';

	public function register(): void {
		add_filter( 'template_include', [ $this, 'adopt' ], PHP_INT_MAX );
		add_filter( 'woocommerce_hydration_dispatch_request', [ $this, 'skip_unused_data' ], 10, 2 );
	}

	public function adopt( mixed $template ): mixed {
		if ( is_product() && has_block( self::FORM, (string) ( $GLOBALS['_wp_current_template_content'] ?? '' ) ) ) {
			// WordPress prints a title as HTML, and a product's name is text.
			add_filter( 'the_title', static fn( mixed $title, mixed $id = 0 ): mixed => is_string( $title ) && 'product' === get_post_type( $id ) ? strtr( $title, [ '<' => '&lt;' ] ) : $title, 1, 2 );
			add_action( 'wp_footer', [ $this, 'keep_structured_data' ], 1 );
			$this->speed_up_large( get_queried_object_id() );
		}
		return $template;
	}

	/** Only where no other plugin has a class of its own for the product. */
	private function speed_up_large( int $id ): void {
		$product = Current::find( $id );
		if ( $product && WC_Product_Variable::class === $product::class && count( $product->get_children() ) > self::LARGE ) {
			add_filter( 'woocommerce_product_class', static fn( mixed $name, mixed $type, mixed $post_type, mixed $product_id ): mixed => $id === $product_id ? LargeVariable::class : $name, PHP_INT_MAX, 4 );
			wc_setup_product_data( $id );
		}
	}

	/** WooCommerce makes the product's JSON-LD beside the excerpt block, which the owner may have removed. */
	public function keep_structured_data(): void {
		$product = did_action( 'woocommerce_single_product_summary' ) ? null : Current::find( get_queried_object_id() );
		if ( $product ) {
			WC()->structured_data->generate_product_data( $product );
		}
	}

	/** WooCommerce prints every variation into every product page, for blocks that ours replace. */
	public function skip_unused_data( mixed $response, WP_REST_Request $request ): mixed {
		if ( ! doing_action( 'template_redirect' ) || '/wc/store/v1/products/' . get_queried_object_id() !== $request->get_route() ) {
			return $response;
		}
		$slugs     = [ 'single-product', 'single-product-' . get_post_field( 'post_name', get_queried_object_id() ) ];
		$templates = get_block_templates( [ 'slug__in' => $slugs ] );
		$needs_it  = static fn( WP_Block_Template $template ): bool => ! has_block( self::FORM, $template->content )
			|| preg_match( '#<!-- wp:(pattern |block |woocommerce/(?!(' . self::STATIC_BLOCKS . ') ))#', $template->content );

		return ! $templates || get_page_template_slug() || array_filter( $templates, $needs_it ) ? $response : new WP_REST_Response( [ 'id' => get_queried_object_id() ] );
	}
}
