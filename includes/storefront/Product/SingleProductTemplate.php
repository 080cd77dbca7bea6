<?php
declare(strict_types=1);

namespace Vitrin\Product;

use Vitrin\Access\CurrentProduct;
use Vitrin\Variations\LargeVariableProduct;
use WC_Product_Variable;
use WP_Block_Template;
use WP_Block_Type_Registry;
use WP_REST_Request;
use WP_REST_Response;

/**
 * The single-product template made of our blocks, and what WooCommerce needs beside them.
 *
 * @internal
 */
final class SingleProductTemplate {
	private const FORM  = 'vitrin/add-to-cart';
	private const LARGE = 300;

	/** WooCommerce's blocks that do without its product data in the browser. */
	private const STATIC_BLOCKS = 'breadcrumbs|store-notices|product-rating|product-meta';

	/** WooCommerce fires its summary action when it renders one of these blocks. */
	private const EXCERPTS = [ 'core/post-excerpt', 'woocommerce/product-summary' ];

	/**
	 * Keeps WooCommerce's variation script off our forms, where it would send its own requests and show its own alerts.
	 */
	private const SPARE_OUR_FORMS = '( ( { fn } ) => {
		const start = fn.wc_variation_form;
		fn.wc_variation_form = function () {
			return this.is( ".vitrin-form" ) ? this : start.call( this );
		};
	} )( jQuery );';

	public function register(): void {
		( new GroupChildren() )->register();
		add_action(
			'wp_enqueue_scripts',
			static fn() => wp_add_inline_script( 'wc-add-to-cart-variation', self::SPARE_OUR_FORMS ),
			20
		);
		add_filter( 'template_include', [ $this, 'adopt' ], PHP_INT_MAX );
		add_filter( 'woocommerce_hydration_dispatch_request', [ $this, 'skip_unused_data' ], 10, 2 );
	}

	public function adopt( mixed $template ): mixed {
		if ( ! is_product() ) {
			return $template;
		}
		// Note now what plugins have unhooked. WooCommerce is about to unhook its own callbacks, and then we could not
		// tell.
		ProductSummary::keep_removed( ProductSummary::removed() );
		add_filter( 'render_block', [ $this, 'fire_summary_once' ], 9, 2 );
		add_action( 'wp_footer', [ $this, 'keep_structured_data' ], 1 );

		$content = (string) ( $GLOBALS['_wp_current_template_content'] ?? '' );
		if ( has_block( self::FORM, $content ) ) {
			// WordPress prints a title as HTML, and a product's name is text.
			add_filter(
				'the_title',
				static fn( mixed $title, mixed $id = 0 ): mixed =>
					is_string( $title ) && 'product' === get_post_type( $id )
					? strtr( $title, [ '<' => '&lt;' ] )
					: $title,
				1,
				2
			);
			$this->keep_plugins_texts( $content );
			$this->speed_up_large( get_queried_object_id() );
		}
		return $template;
	}

	/**
	 * Our form has fired the action, so WooCommerce is kept from firing it again beside an excerpt.
	 *
	 * @param array{blockName: string|null} $block
	 */
	public function fire_summary_once( mixed $html, array $block ): mixed {
		if ( in_array( $block['blockName'], self::EXCERPTS, true ) && did_action( 'vitrin_product_summary' ) ) {
			$once = static function () use ( &$once ): bool {
				remove_filter( 'woocommerce_disable_compatibility_layer', $once, PHP_INT_MAX );
				return true;
			};
			add_filter( 'woocommerce_disable_compatibility_layer', $once, PHP_INT_MAX );
		}
		return $html;
	}

	/**
	 * Some plugins have WooCommerce drop their summary output on block templates, because they offer blocks instead.
	 * That output may be required by law, so keep it until the template uses one of that plugin's blocks.
	 */
	private function keep_plugins_texts( string $content ): void {
		preg_match_all( '#<!-- wp:(([a-z0-9-]+)/[a-z0-9-]+)#', $content, $blocks );
		$plugins = [ ...$blocks[2], StandInCallbacks::plugin( StandInCallbacks::file( 'WC' ) ) ];
		foreach ( array_unique( $blocks[1] ) as $name ) {
			$plugins[] = StandInCallbacks::plugin(
				StandInCallbacks::file(
					WP_Block_Type_Registry::get_instance()->get_registered( $name )?->render_callback
				)
			);
		}
		$is_replaced = static fn( mixed $entry ): bool => is_array( $entry )
			&& in_array(
				StandInCallbacks::plugin( StandInCallbacks::file( $entry['function'] ?? null ) ),
				$plugins,
				true
			);

		add_filter(
			'woocommerce_blocks_hook_compatibility_additional_data',
			static fn( mixed $entries ): array => array_filter( (array) $entries, $is_replaced ),
			PHP_INT_MAX
		);
	}

	/** Swaps in `LargeVariableProduct`, unless another plugin has a class of its own for the product. */
	private function speed_up_large( int $id ): void {
		$product = CurrentProduct::find( $id );
		if (
			$product
			&& WC_Product_Variable::class === $product::class
			&& count( $product->get_children() ) > self::LARGE
		) {
			add_filter(
				'woocommerce_product_class',
				static fn( mixed $name, mixed $type, mixed $post_type, mixed $product_id ): mixed => $id === $product_id
					? LargeVariableProduct::class
					: $name,
				PHP_INT_MAX,
				4
			);
			wc_setup_product_data( $id );
		}
	}

	/**
	 * Makes the product's JSON-LD if WooCommerce has not. It does so beside an excerpt block, but not when the template
	 * has none or our form came first.
	 */
	public function keep_structured_data(): void {
		$is_wanted = has_action( ProductSummary::HOOK, [ WC()->structured_data, 'generate_product_data' ] )
			&& (
				did_action( 'vitrin_product_summary' )
				|| has_block( self::FORM, (string) ( $GLOBALS['_wp_current_template_content'] ?? '' ) )
			);
		$product   = $is_wanted && ! did_filter( 'woocommerce_structured_data_product' )
			? CurrentProduct::find( get_queried_object_id() )
			: null;
		if ( $product ) {
			WC()->structured_data->generate_product_data( $product );
		}
	}

	/**
	 * Stops WooCommerce from printing every variation into the page. That data is for its own blocks, which ours
	 * replace.
	 */
	public function skip_unused_data( mixed $response, WP_REST_Request $request ): mixed {
		if (
			! doing_action( 'template_redirect' )
			|| '/wc/store/v1/products/' . get_queried_object_id() !== $request->get_route()
		) {
			return $response;
		}
		$slugs     = [ 'single-product', 'single-product-' . get_post_field( 'post_name', get_queried_object_id() ) ];
		$templates = get_block_templates( [ 'slug__in' => $slugs ] );
		$needs_it  = static fn( WP_Block_Template $template ): bool => ! has_block( self::FORM, $template->content )
			|| preg_match(
				'#<!-- wp:(pattern |block |woocommerce/(?!(' . self::STATIC_BLOCKS . ') ))#',
				$template->content
			);

		return ! $templates || get_page_template_slug() || array_filter( $templates, $needs_it )
			? $response
			: new WP_REST_Response( [ 'id' => get_queried_object_id() ] );
	}
}
