<?php
declare(strict_types=1);

namespace Vitrin\Tests;

// phpcs:disable WordPress.WP.GlobalVariablesOverride, WordPress.NamingConventions.PrefixAllGlobals -- It plays WordPress's template loader.

final class ArchiveHooksTest extends ArchiveTestCase {
	private const TEMPLATES = [
		'templates/archive-product.php',
		'templates/content-product-cat.php',
		'templates/loop/header.php',
		'templates/loop/loop-start.php',
		'templates/loop/loop-end.php',
		'templates/loop/no-products-found.php',
		'templates/loop/orderby.php',
		'templates/loop/pagination.php',
		'templates/loop/result-count.php',
	];

	private const GRID = '<!-- wp:vitrin/product-grid {"kind":"archive","perPage":2,"paging":"links"} /-->';

	/** The whole page, with the shop's template less its header and footer, or with another. */
	private function page( $url, $template = null ) {
		$this->open( $url );
		$GLOBALS['_wp_current_template_content'] = $template ?? preg_replace(
			'#<!-- wp:template-part [^>]*"(header|footer)".*?/-->#',
			'',
			get_block_template( 'twentytwentyfive//archive-product' )->content
		);
		try {
			( new \Vitrin\Archive\ArchivePageHooks() )->add_placeholders( '' );
			return do_blocks( $GLOBALS['_wp_current_template_content'] );
		} finally {
			$GLOBALS['_wp_current_template_content'] = null;
		}
	}

	/** Has a plugin print its name in each of these actions. */
	private function print_in( ...$names ) {
		foreach ( $names as $name ) {
			add_action(
				"woocommerce_$name",
				fn( $term = null ) => printf( '<samp>%s</samp>', esc_html( $name . ( $term ? " $term->slug" : '' ) ) )
			);
		}
	}

	public function test_the_manual_lists_all_of_woocommerces_and_what_it_says_works_does() {
		$list = new HookList( 'woocommerce-archive-hooks.md' );
		// That one is fired for each product, and is listed with the card's hooks.
		$this->assertSame(
			[ 'woocommerce_shop_loop' ],
			$list->lacks(
				[ ...HookList::hooks_in( ...self::TEMPLATES ), ...HookList::classes_in( ...self::TEMPLATES ) ]
			)
		);

		$html  = '';
		$fired = HookList::fired_by(
			function () use ( &$html ) {
				update_option( 'woocommerce_shop_page_display', 'both' );
				$html = $this->page( '/shop/', self::GRID ) . $this->page( '/shop/?tags=none' )
					. $this->block( 'category-tiles' );
			}
		);
		$this->assertSame( [], array_values( array_diff( $list->working( 'action', 'filter' ), $fired ) ) );
		foreach ( $list->working( 'class' ) as $class ) {
			$this->assertNotEmpty( $this->texts( $html, ".$class" ), $class );
		}
	}

	public function test_plugins_print_once_in_woocommerces_order_and_its_own_markup_stays_out() {
		$names = [
			'before_main_content',
			'shop_loop_header',
			'archive_description',
			'before_shop_loop',
			'after_shop_loop',
			'after_main_content',
		];
		$this->assertSame( [], $this->texts( $this->page( '/product-category/music/' ), '.vitrin-archive-hooks' ) );
		$this->print_in( ...$names );

		$html = $this->page( '/product-category/music/' );
		$this->assertSame(
			[ $names[0], 'Music', $names[1], $names[2], '2 products', ...array_slice( $names, 3 ) ],
			$this->texts( $html, '//main//samp | //h1 | //*[@data-vitrin-live="count"]' )
		);
		$this->assertSame( 1, substr_count( $html, '<main' ) );
		$this->assertCount( 1, $this->texts( $html, '.woocommerce-breadcrumb' ) );
		$this->assertDoesNotMatchRegularExpression(
			'/woocommerce-(result-count|ordering|pagination|products-header)/',
			$html
		);

		$this->assertSame( $names, $this->texts( $this->page( '/shop/', self::GRID ), '//samp' ) );
		$this->assertSame(
			[ $names[3], $names[4] ],
			$this->texts( $this->page( '/lookbook/', self::GRID ), '//samp' )
		);
		$this->assertSame( [], $this->texts( $this->page( '/shop/', '<!-- wp:vitrin/product-grid /-->' ), '//samp' ) );
	}

	public function test_a_plugin_may_add_to_the_list_but_not_take_its_tags_away() {
		update_option( 'woocommerce_shop_page_display', 'both' );
		add_filter( 'woocommerce_product_loop_start', fn( $tag ) => "$tag<li><samp>Offer</samp></li>" );
		add_filter( 'woocommerce_product_loop_end', fn() => '</div>' );
		add_filter( 'woocommerce_pagination_args', fn( $args ) => [ 'mid_size' => 2 ] + $args );

		$html = $this->page( '/lookbook/?page-archive=10', self::GRID );
		$this->assertSame( [ 'Offer' ], $this->texts( $html, '//ul[@data-vitrin-items]/li[1]' ) );
		$this->assertSame(
			[ '1', '8', '9', '10', '11', '12' ],
			array_slice( $this->texts( $html, '.vitrin-list/div/nav/a[not(@rel)]' ), 0, -1 )
		);
		$this->assertCount( 1 + 24, $this->texts( $this->page( '/shop/' ), '//ul[@data-vitrin-items]/li' ) );
	}

	public function test_plugins_choose_dress_and_add_to_the_category_tiles() {
		$names = [
			'before_subcategory',
			'before_subcategory_title',
			'shop_loop_subcategory_title',
			'after_subcategory_title',
			'after_subcategory',
		];
		$this->print_in( ...$names );
		add_filter( 'woocommerce_product_subcategories_args', fn( $args ) => [ 'slug' => 'music' ] + $args );
		add_filter( 'product_cat_class', fn( $classes ) => [ ...$classes, 'theirs' ] );
		add_filter( 'woocommerce_subcategory_count_html', '__return_empty_string' );

		$html = $this->block( 'category-tiles' );
		$this->assertSame(
			preg_filter( '/$/', ' music', $names ),
			$this->texts( $html, '//li[@class="vitrin-tile theirs"]//samp' )
		);
		$this->assertSame(
			[ 1, 1, 0, 0 ],
			array_map( fn( $mark ) => substr_count( $html, $mark ), [ '<a ', '<img', '<h2', '__count' ] )
		);
	}
}
