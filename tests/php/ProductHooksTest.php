<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Automattic\WooCommerce\Blocks\Templates\SingleProductTemplate;
use WP_Query;

require_once __DIR__ . '/HookList.php';

/**
 * Holds docs/woocommerce-product-hooks.md against WooCommerce's files and against our pages. `variations.spec.js` hears
 * the events.
 *
 * phpcs:disable WordPress.WP.GlobalVariablesOverride -- A page is made of globals.
 */
final class ProductHooksTest extends ShopTestCase {
	private const PAGE = 'woocommerce-product-hooks.md';

	/** A product's whole page, as WordPress and WooCommerce put it together. */
	private function page( $id ) {
		$globals = array_intersect_key( $GLOBALS, array_flip( [ 'wp_query', 'wp_the_query', 'wp_actions' ] ) );
		$hooks   = array_map( fn( $hook ) => clone $hook, $GLOBALS['wp_filter'] );
		try {
			$GLOBALS['wp_the_query'] = new WP_Query(
				[
					'post_type' => 'product',
					'p'         => $id,
				]
			);
			$GLOBALS['wp_query']     = $GLOBALS['wp_the_query'];
			$GLOBALS['wp_actions']   = array_filter(
				$GLOBALS['wp_actions'],
				fn( $hook ) => ! preg_match( '/product_summary|^woocommerce_share$/', $hook ),
				ARRAY_FILTER_USE_KEY
			);
			$GLOBALS['post']         = get_post( $id );
			$GLOBALS['product']      = wc_get_product( $id );

			( new SingleProductTemplate() )->render_block_template();
			( new \Vitrin\Product\SingleProductTemplate() )->adopt( get_single_template() );
			return '<body class="' . implode( ' ', get_body_class() ) . '">' . get_the_block_template_html();
		} finally {
			foreach ( $globals + [ 'wp_filter' => $hooks ] as $name => $value ) {
				$GLOBALS[ $name ] = $value;
			}
			unset(
				$GLOBALS['post'],
				$GLOBALS['product'],
				$GLOBALS['_wp_current_template_content'],
				$GLOBALS['_wp_current_template_id']
			);
		}
	}

	public function test_the_manual_lists_all_that_woocommerce_has() {
		$list      = new HookList( self::PAGE );
		$templates = [
			'templates/*single-product*.php',
			'templates/single-product/*.php',
			'templates/single-product/*/*.php',
			'templates/global/quantity-input.php',
		];
		// Reviews and attributes are printed by WooCommerce's own templates, and its lightbox and stock alerts stand
		// outside ours.
		$replaced = array_map(
			fn( $name ) => "templates/$name.php",
			[
				'content-single-product',
				'global/quantity-input',
				'single-product/*/*',
				...array_map(
					fn( $name ) => "single-product/$name",
					[
						'meta',
						'price',
						'product-image',
						'product-thumbnails',
						'rating',
						'related',
						'sale-flash',
						'share',
						'short-description',
						'stock',
						'title',
						'up-sells',
					]
				),
			]
		);

		$this->assertSame( [], $list->lacks( HookList::hooks_in( ...$templates ) ) );
		$this->assertSame( [], $list->lacks( HookList::classes_in( ...$replaced ) ) );
		$this->assertSame(
			[],
			$list->lacks(
				HookList::events_in(
					'assets/js/frontend/add-to-cart-variation.js',
					'assets/js/frontend/single-product.js'
				)
			)
		);
	}

	public function test_what_it_says_works_fires_or_appears() {
		update_option( 'page_comments', '1' );
		update_option( 'comments_per_page', '2' );
		// Plugins are asked about each variation only if one of them listens.
		add_filter( 'woocommerce_available_variation', fn( $details ) => $details );
		$group = make_product(
			[ 'children' => [ id_of( 'woo-cap' ), id_of( 'wp-pennant' ) ] ],
			\WC_Product_Grouped::class
		);
		$ids   = [
			id_of( 'harbour-parka' ),
			id_of( 'woo-cap' ),
			$group,
			id_of( 'wp-pennant' ),
			make_variable( [ [ 'regular_price' => '' ] ] ),
		];

		$html  = '';
		$fired = HookList::fired_by(
			function () use ( $ids, &$html ) {
				$html = implode( '', array_map( $this->page( ... ), $ids ) );
				$this->rest( 'GET', "/vitrin/v1/products/$ids[1]/quick-view" );
				// The reviews tab is there only without the reviews block.
				add_filter(
					'vitrin_block_is_hidden',
					fn( $is_hidden, $block ) => $is_hidden || 'vitrin/reviews' === $block['blockName'],
					10,
					2
				);
				$html .= $this->page( $ids[0] );
			}
		);
		preg_match_all( '/\sclass="([^"]*)"/', $html, $classes );

		$list = new HookList( self::PAGE );
		$this->assertSame( [], array_values( array_diff( $list->working( 'action', 'filter' ), $fired ) ) );
		$this->assertSame(
			[],
			array_values( array_diff( $list->working( 'class' ), preg_split( '/\s+/', implode( ' ', $classes[1] ) ) ) )
		);
	}

	public function test_a_plugins_lines_stand_once_between_the_price_and_the_form() {
		add_action( 'woocommerce_single_product_summary', fn() => print '<p id="unit">Per kilo</p>', 11 );
		add_action( 'woocommerce_single_product_summary', fn() => print '<p id="safety">Safety</p>', 35 );
		$order = '//*[contains(@class,"vitrin-buy__price")]/@data-shows | //p[@id="unit" or @id="safety"]/@id | //form[contains(@class,"vitrin-form")]/@method';

		$this->assertSame(
			[ 'price', 'unit', 'post', 'safety' ],
			$this->texts( $this->page( id_of( 'woo-cap' ) ), $order )
		);
	}

	public function test_a_catalogue_mode_takes_the_buttons_and_prices_that_it_takes_from_woocommerce() {
		$left  = function ( $sku ) {
			$html = $this->page( id_of( $sku ) );
			return array_map(
				fn( $path ) => count( $this->texts( $html, $path ) ),
				[ '.vitrin-form__buy-now', '.vitrin-form__add', '.vitrin-buy__price' ]
			);
		};
		$cases = [
			[
				'woo-cap',
				'woocommerce_single_product_summary',
				'woocommerce_template_single_add_to_cart',
				30,
				[ 0, 0, 1 ],
			],
			[ 'woo-cap', 'woocommerce_single_product_summary', 'woocommerce_template_single_price', 10, [ 1, 2, 0 ] ],
			[ 'woo-cap', 'woocommerce_simple_add_to_cart', 'woocommerce_simple_add_to_cart', 30, [ 0, 0, 1 ] ],
			[
				'woo-hoodie',
				'woocommerce_single_variation',
				'woocommerce_single_variation_add_to_cart_button',
				20,
				[ 0, 0, 1 ],
			],
		];
		foreach ( $cases as [ $sku, $hook, $callback, $priority, $expected ] ) {
			$this->assertTrue( remove_action( $hook, $callback, $priority ) );
			$this->assertSame( $expected, $left( $sku ), $callback );
			add_action( $hook, $callback, $priority );
		}

		add_filter( 'woocommerce_is_purchasable', '__return_false' );
		$this->assertSame( [ 0, 0, 1 ], $left( 'woo-hoodie' ) );
	}
}
