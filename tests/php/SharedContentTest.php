<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Access\CurrentProduct;
use Vitrin\PageCaches\PageCachesSubject;
use Vitrin\Plugin;
use Vitrin\SharedContent\SizeGuides;
use Vitrin\SharedContent\SizePicker;
use Vitrin\Swatches\AttributePicker;

require_once __DIR__ . '/../support/shared-content.php';

/** Which product gets which size guide and tabs, and where the guide's link stands. */
final class SharedContentTest extends ShopTestCase {
	private const GUIDE = [ 'kind' => 'size-guide' ];
	private const ALL   = [ 'isForAll' => true ];
	private const FORM  = '<!-- wp:vitrin/add-to-cart /-->';
	private const BLOCK = '<!-- wp:vitrin/size-guide /-->';

	protected function setUp(): void {
		parent::setUp();
		remove_shared();
		// An earlier test may have left a guide that waits for its page's footer.
		$this->page( make_product(), '' );
	}

	/** A product's page with these blocks as its template, and the guides that its footer prints. */
	private function page( $id, $blocks ) {
		$query = $GLOBALS['wp_query'];
		// phpcs:disable WordPress.WP.GlobalVariablesOverride, WordPress.NamingConventions.PrefixAllGlobals
		$GLOBALS['wp_query']                     = new \WP_Query( "post_type=product&p=$id" );
		$GLOBALS['_wp_current_template_content'] = $blocks;
		ob_start();
		echo CurrentProduct::with( wc_get_product( $id ), fn() => do_blocks( $blocks ) ); // phpcs:ignore WordPress.Security.EscapeOutput
		foreach ( $GLOBALS['wp_filter']['wp_footer']->callbacks[5] as [ 'function' => $callback ] ) {
			is_array( $callback ) && $callback[0] instanceof SizeGuides && $callback();
		}
		[ $GLOBALS['wp_query'], $GLOBALS['_wp_current_template_content'] ] = [ $query, null ];
		// phpcs:enable
		return ob_get_clean();
	}

	private function guide_of( $id ) {
		return $this->texts( $this->page( $id, self::BLOCK ), '.vitrin-guide//h2' )[0] ?? null;
	}

	/** The text of each shared tab by its title, as a classic template prints them. */
	private function tabs_of( $id ) {
		add_filter( 'comments_open', '__return_false' );
		ob_start();
		CurrentProduct::with( wc_get_product( $id ), 'woocommerce_output_product_data_tabs' );
		$html = ob_get_clean();
		return array_combine(
			$this->texts( $html, '//li[starts-with(@id, "tab-title-shared")]' ),
			$this->texts( $html, '.vitrin-shared' )
		);
	}

	public function test_the_most_specific_size_guide_wins() {
		$top   = term_id( 'Footwear', 'product_cat' );
		$child = term_id( 'Boots', 'product_cat', $top );
		$maker = term_id( 'Cobbler', 'product_brand' );
		$id    = make_product( [ 'category_ids' => [ term_id( 'Riding boots', 'product_cat', $child ) ] ] );
		$other = make_product();
		$both  = [
			'brands'     => [ $maker ],
			'categories' => [ $top ],
			'needsBoth'  => true,
		];
		wp_set_object_terms( $id, term_id( 'Cobbler Kids', 'product_brand', $maker ), 'product_brand' );

		$steps = [
			'All'            => self::ALL,
			'Category'       => [ 'categories' => [ $top ] ],
			'Subcategory'    => [ 'categories' => [ $child ] ],
			'Brand'          => [ 'brands' => [ $maker ] ],
			'Brand footwear' => $both,
			'Product'        => [ 'products' => [ $id ] ],
		];
		foreach ( $steps as $title => $assignment ) {
			make_shared( $title, 'Text', self::GUIDE + $assignment );
			$this->assertSame( [ $title, 'All' ], [ $this->guide_of( $id ), $this->guide_of( $other ) ] );
		}

		wp_set_object_terms( $other, $maker, 'product_brand' );
		make_shared( 'First in order', 'Text', self::GUIDE + $steps['Product'], [ 'menu_order' => -1 ] );
		$this->assertSame( [ 'First in order', 'Brand' ], [ $this->guide_of( $id ), $this->guide_of( $other ) ] );
	}

	public function test_tabs_come_in_the_owners_order_and_a_specific_one_replaces_its_namesake() {
		[ $id, $other ] = [ make_product(), make_product() ];
		make_shared( 'Care', 'Wash at 40', self::ALL, [ 'menu_order' => 2 ] );
		make_shared( 'care', 'Wash by hand', [ 'products' => [ $id ] ], [ 'menu_order' => 2 ] );
		make_shared( 'Delivery &amp; returns', 'By post', self::ALL, [ 'menu_order' => 1 ] );
		make_shared( 'Unassigned', 'Nowhere', [] );

		$this->assertSame(
			[
				'Delivery & returns' => 'By post',
				'care'               => 'Wash by hand',
			],
			$this->tabs_of( $id )
		);
		$this->assertSame( [ 'By post', 'Wash at 40' ], array_values( $this->tabs_of( $other ) ) );
	}

	public function test_what_is_unpublished_locked_or_empty_never_shows_and_hides_nothing_else() {
		$id = make_product();
		make_shared( 'General', 'Text', self::GUIDE + self::ALL );
		foreach ( [ self::GUIDE, [] ] as $kind ) {
			$own = $kind + [ 'products' => [ $id ] ];
			foreach ( [ 'draft', 'pending', 'private' ] as $status ) {
				make_shared( $status, 'Secret', $own, [ 'post_status' => $status ] );
			}
			make_shared( 'Scheduled', 'Secret', $own, [ 'post_date' => '2099-01-01 00:00:00' ] );
			make_shared( 'Locked', 'Secret', $own, [ 'post_password' => 'word' ] );
			wp_trash_post( make_shared( 'Trashed', 'Secret', $own ) );
			wp_delete_post( make_shared( 'Deleted', 'Secret', $own ), true );
			foreach ( [ '', '&nbsp;', '<!-- wp:table --><table><tr><td></td></tr></table><!-- /wp:table -->' ] as $empty ) {
				make_shared( 'Empty', $empty, $own );
			}
			$by_sql = make_shared( 'By SQL', 'Secret', $own );
		}
		$GLOBALS['wpdb']->update( $GLOBALS['wpdb']->posts, [ 'post_status' => 'draft' ], [ 'post_title' => 'By SQL' ] );
		wp_cache_flush();
		wp_set_current_user( 1 );

		$this->assertSame( [ 'General', [] ], [ $this->guide_of( $id ), $this->tabs_of( $id ) ] );
		wp_publish_post( $by_sql );
		$this->assertSame( [ 'By SQL' ], array_keys( $this->tabs_of( $id ) ) );
	}

	public function test_product_blocks_inside_it_do_not_bring_it_in_again() {
		$id     = make_variable( [ [], [] ] );
		$inside = '<!-- wp:paragraph --><p>Once</p><!-- /wp:paragraph --><!-- wp:vitrin/product-tabs /-->' . self::BLOCK . self::FORM;
		add_filter( 'comments_open', '__return_false' );
		make_shared( 'Guide', $inside, self::GUIDE + self::ALL );
		make_shared( 'Tab', $inside, self::ALL );

		$html = $this->page( $id, $inside );
		$this->assertCount( 3, $this->texts( $html, '//p[.="Once"]' ) );
		$this->assertSame( [], $this->texts( $html, '.vitrin-shared//a[@class="vitrin-guide-link"]' ) );
	}

	public function test_a_product_without_any_costs_no_query() {
		$boots = term_id( 'Boots', 'product_cat', term_id( 'Footwear', 'product_cat' ) );
		$id    = make_product( [ 'category_ids' => [ $boots ] ] );
		$other = array_fill_keys( [ 'categories', 'brands', 'products' ], [ 999999 ] );
		foreach ( [ self::GUIDE, [] ] as $kind ) {
			make_shared( 'Other', 'Text', $kind + $other );
		}
		_get_term_hierarchy( 'product_brand' );
		wp_cache_flush();
		// As the page's main query does.
		_prime_post_caches( [ $id ] );
		$product = wc_get_product( $id );
		$look    = fn() => [
			do_blocks( self::BLOCK ),
			preg_grep( '/shared/', array_keys( apply_filters( 'woocommerce_product_tabs', [] ) ) ), // phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals
		];
		remove_filter( 'woocommerce_product_tabs', 'woocommerce_default_product_tabs' );
		CurrentProduct::with( $product, fn() => $this->block( 'lowest-price' ) );
		$queries = get_num_queries();

		$this->assertSame( [ '', [] ], CurrentProduct::with( $product, $look ) );
		$this->assertSame( $queries, get_num_queries() );
	}

	public function test_the_link_stands_at_the_size_picker_with_the_blocks_look_or_else_where_the_block_is() {
		make_shared( 'Guide', 'Text', self::GUIDE + self::ALL );
		$sized     = make_variable( [ [], [] ] );
		$block     = '<!-- wp:vitrin/size-guide {"label":"Fit","fontSize":"small"} /-->';
		$at_picker = '//form//*[contains(@class, "has-small-font-size")]/a';

		foreach ( [ $block . self::FORM, self::FORM . $block ] as $template ) {
			$html = $this->page( $sized, $template );
			$this->assertSame( [ 'Fit' ], $this->texts( $html, $at_picker ) );
			$this->assertCount( 1, $this->texts( $html, '//body/section[@hidden]' ) );

			$html = $this->page( make_product(), $template );
			$this->assertSame( [ 'Fit' ], $this->texts( $html, '//a[@data-sheet][not(ancestor::form)]' ) );

			$html = $this->page( $sized, str_replace( '"label"', '"besidePicker":false,"label"', $template ) );
			$this->assertSame(
				[ [], [ 'Fit' ] ],
				[ $this->texts( $html, $at_picker ), $this->texts( $html, '.vitrin-guide-link' ) ]
			);
		}
		$this->assertSame(
			[ 'Fit' ],
			$this->texts( $this->page( $sized, self::FORM . $block ), '.vitrin-guide-link' )
		);
		// A template from before the block existed.
		$this->assertSame(
			[ 'Size guide' ],
			$this->texts( $this->page( $sized, self::FORM ), '//form//a[@data-sheet]' )
		);
	}

	public function test_a_template_without_the_block_has_the_link_once_also_with_woocommerces_own_form() {
		make_shared( 'Guide', 'Text', self::GUIDE + self::ALL );
		foreach ( [ self::FORM, '<!-- wp:woocommerce/add-to-cart-form /-->' ] as $form ) {
			foreach ( [ make_product(), make_variable( [ [], [] ] ) ] as $id ) {
				add_filter( 'render_block_context', fn( $context ) => [ 'postId' => $id ] + $context );
				$this->assertSame( [ 'Size guide' ], $this->texts( $this->page( $id, $form ), '//a[@data-sheet]' ) );
			}
		}
	}

	public function test_the_size_picker_is_known_in_other_languages_or_by_the_name_given() {
		$among = fn( $labels, $named = '' ) => SizePicker::among(
			array_map(
				fn( $label ) => new AttributePicker( wc_variation_attribute_name( $label ), $label, 'button', [] ),
				$labels
			),
			$named
		)?->label;

		$latin = [ 'SIZE', 'Shoe size', 'Storlek', 'Skostorlek', 'Größe', 'Størrelse', 'Taille' ];
		foreach ( [ ...$latin, 'Размер', 'المقاس', 'サイズ' ] as $label ) {
			$this->assertSame( $label, $among( [ 'Colour', $label ] ) );
		}
		$this->assertSame( 'Size', $among( [ 'Pack size', 'Size' ] ) );
		$this->assertSame( 'Midja Å', $among( [ 'Size', 'Midja Å' ], 'midja å' ) );
		$this->assertSame( 'Size', $among( [ 'Size' ], 'Waist' ) );
		$this->assertNull( $among( [ 'Colour', 'Waist' ] ) );
	}

	public function test_the_quick_view_has_the_guide_once_and_leads_to_the_page_for_an_interactive_one() {
		$guide = make_shared( 'Guide', 'Text', self::GUIDE + self::ALL );
		$view  = fn( $id ) => $this->rest( 'GET', "/vitrin/v1/products/$id/quick-view" )->get_data()['html'];

		foreach ( [ make_variable( [ [], [] ] ), make_product() ] as $at => $id ) {
			$html = $view( $id );
			$this->assertCount( 1, $this->texts( $html, '//a[@data-sheet]' ) );
			$this->assertCount( 1 - $at, $this->texts( $html, '//form//a[@data-sheet]' ) );
			$this->assertSame( [ 'Text' ], $this->texts( $html, '.vitrin-shared[not(ancestor::form)]' ) );
		}

		kses_remove_filters();
		wp_update_post( [ 'post_content' => '<div data-wp-interactive="tabs">Text</div>' ] + [ 'ID' => $guide ] );
		$this->assertSame( [], $this->texts( $view( $id ), '//*[@data-sheet or @class="vitrin-guide"]' ) );
		$this->assertSame(
			[ get_permalink( $id ) . "#vitrin-size-guide-$id" ],
			$this->texts( $view( $id ), '.vitrin-guide-link/@href' )
		);
	}

	public function test_a_change_that_shoppers_would_see_purges_pages_and_a_draft_does_not() {
		$purge   = Plugin::subject( PageCachesSubject::class )->purge;
		$purges  = function ( $work ) use ( $purge ) {
			$purge->send();
			$before = did_action( 'vitrin_purge_pages' );
			$work();
			$purge->send();
			return did_action( 'vitrin_purge_pages' ) - $before;
		};
		$edit    = fn( $id, $fields ) => fn() => wp_update_post( [ 'ID' => $id ] + $fields );
		$pattern = wp_insert_post( [ 'post_type' => 'wp_block' ] + [ 'post_content' => 'One' ] );
		$id      = make_shared( 'Care', 'Text', self::ALL, [ 'post_status' => 'draft' ] );

		$this->assertSame( 0, $purges( $edit( $id, [ 'post_content' => 'Draft' ] ) ) );
		$this->assertSame( 1, $purges( fn() => wp_publish_post( $id ) ) );
		$this->assertSame( 1, $purges( $edit( $id, [ 'post_content' => "<!-- wp:block {\"ref\":$pattern} /-->" ] ) ) );
		$this->assertSame( 1, $purges( $edit( $pattern, [ 'post_content' => 'Two' ] ) ) );
		$this->assertSame( 1, $purges( fn() => update_post_meta( $id, '_vitrin_assignment', self::GUIDE ) ) );
		$this->assertSame( 1, $purges( fn() => wp_trash_post( $id ) ) );
	}

	public function test_a_shop_manager_writes_it_and_others_can_neither_write_nor_read_the_route() {
		$write = fn( $assignment ) => $this->rest(
			'POST',
			'/wp/v2/vitrin_content',
			[
				'title'   => 'Care',
				'content' => 'Text',
				'status'  => 'publish',
				'meta'    => [ '_vitrin_assignment' => $assignment ],
			]
		);
		wp_set_current_user( make_user( 'shop_manager' ) );
		$id    = $write( self::ALL )->get_data()['id'];
		$this->assertSame( [ 'Care' => 'Text' ], $this->tabs_of( make_product() ) );
		$this->assertStringContainsString(
			'at most 100',
			$write( [ 'products' => range( 1, 101 ) ] )->get_data()['message']
		);

		foreach ( [ make_user( 'editor' ), 0 ] as $user ) {
			wp_set_current_user( $user );
			$read = fn( $path ) => $this->rest( 'GET', "/wp/v2/vitrin_content$path" );
			foreach ( [ $write( self::ALL ), $read( '' ), $read( "/$id" ) ] as $answer ) {
				$this->assertSame( $user ? 403 : 401, $answer->get_status() );
			}
		}
	}

	public function test_a_damaged_index_is_rebuilt_and_a_damaged_assignment_shows_nowhere() {
		$id = make_product();
		make_shared( 'Guide', 'Text', self::GUIDE + self::ALL );
		$nested = array_fill_keys( [ 'kind', 'products', 'attribute' ], [ [] ] );
		foreach ( [ 'text', -1, [ [ 'a' ], 5 ], (object) [ 'a' => 1 ], $nested ] as $value ) {
			make_shared( 'Damaged', 'Text', $value );
			update_option( 'vitrin_shared_content', $value );
			$this->assertSame( [ 'Guide', [] ], [ $this->guide_of( $id ), $this->tabs_of( $id ) ] );
		}
	}
}
