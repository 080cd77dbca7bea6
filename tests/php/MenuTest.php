<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Menu\DefaultMenu;
use Vitrin\Menu\MenuRenames;
use Vitrin\Menu\MovedAddresses;

final class MenuTest extends ShopTestCase {
	private const DEMO = [ 'Shop', 'Clothing', 'Interior', 'Stories', 'Winter sale' ];
	private const TOP  = '.vitrin-menu__tree/ul/li';

	private function links( $links ) {
		return implode(
			'',
			array_map( fn( $link ) => get_comment_delimited_block_content( 'core/navigation-link', $link, '' ), $links )
		);
	}

	/** @param array $urls By label. */
	private function typed( $urls ) {
		return $this->links( array_map( fn( $label, $url ) => compact( 'label', 'url' ), array_keys( $urls ), $urls ) );
	}

	private function save( $content, $id = 0, $status = 'publish' ) {
		return wp_insert_post(
			wp_slash(
				[
					'ID'           => $id,
					'post_type'    => 'wp_navigation',
					'post_title'   => 'Menu',
					'post_status'  => $status,
					'post_content' => $content,
				]
			)
		);
	}

	private function classic( $menu, $item, $props ) {
		$props += [ 'status' => 'publish' ];
		return wp_update_nav_menu_item(
			$menu,
			$item,
			array_combine( preg_filter( '/^/', 'menu-item-', array_keys( $props ) ), $props )
		);
	}

	private function demo() {
		return get_page_by_path( 'main', OBJECT, 'wp_navigation' );
	}

	private function labels( $attributes = [] ) {
		return $this->texts( $this->block( 'menu', $attributes ), self::TOP . '/*[1]' );
	}

	private function hrefs( $attributes = [] ) {
		return array_map(
			'wp_make_link_relative',
			$this->texts( $this->block( 'menu', $attributes ), '.vitrin-menu__item/a/@href' )
		);
	}

	/** The labels of the items that a panel with these attributes is under. */
	private function under( $panel, $menu = [] ) {
		$inner = get_comment_delimited_block_content(
			'vitrin/mega-panel',
			$panel,
			'<!-- wp:paragraph --><p>Panel</p><!-- /wp:paragraph -->'
		);
		return $this->texts(
			do_blocks( get_comment_delimited_block_content( 'vitrin/menu', $menu, $inner ) ),
			self::TOP . '[.//p]/*[1]'
		);
	}

	public function test_a_header_with_no_menu_chosen_keeps_the_one_that_it_shows() {
		$second = $this->save( $this->typed( [ 'Terms' => '/terms/' ] ) );
		$this->save( $this->typed( [ 'Third' => '/third/' ] ), $this->save( '', 0, 'draft' ) );
		wp_create_nav_menu( 'Classic' );
		$this->assertSame( self::DEMO, $this->labels() );
		$this->assertSame( [ 'Terms' ], $this->labels( [ 'navigationId' => $second ] ) );

		$demo = $this->demo();
		wp_trash_post( $demo->ID );
		$this->assertSame( [ 'Third' ], $this->labels() );
		$this->save( $demo->post_content, $demo->ID );
		$this->assertSame( self::DEMO, $this->labels() );
	}

	public function test_a_site_that_had_two_navigations_already_keeps_the_newest() {
		$this->save( $this->typed( [ 'Second' => '/second/' ] ) );
		foreach ( [ false, 'rubbish', [ [ 1 ], 'menu:x', 'navigation:999999' ] ] as $stored ) {
			update_option( DefaultMenu::OPTION, $stored );
			$this->assertSame( [ 'Second' ], $this->labels() );
		}
		$this->save( $this->typed( [ 'Third' => '/third/' ] ) );
		$this->assertSame( [ 'Second' ], $this->labels() );
	}

	public function test_a_classic_menu_is_kept_too() {
		wp_delete_post( $this->demo()->ID, true );
		$this->classic( wp_create_nav_menu( 'Main' ), 0, [ 'title' => 'Kept' ] );
		$this->classic( wp_create_nav_menu( 'Footer' ), 0, [ 'title' => 'Earlier in the alphabet' ] );
		$this->save( '<!-- wp:page-list /-->' );

		$this->assertSame( [ 'Kept' ], $this->labels() );
	}

	public function test_a_link_follows_its_term_and_keeps_its_filters() {
		$music = term_id( 'Music', 'product_cat' );
		$tag   = term_id( 'Gone', 'post_tag' );
		$link  = fn( $kind, $type, $id, $url ) => compact( 'kind', 'type', 'id', 'url' ) + [ 'label' => 'Link' ];
		$menu  = [
			'navigationId' => $this->save(
				$this->links(
					[
						$link(
							'taxonomy',
							'product_cat',
							$music,
							'https://old.example/?product_cat=music&orderby=price#top'
						),
						$link( '', 'tag', $tag, '/tag/old/' ),
						$link( 'taxonomy', 'category', $music, '/imported/' ),
						$link( 'post-type', 'page', wc_get_page_id( 'shop' ), '/old-shop/?tags=a,b' ),
						$link( 'custom', '', 0, '/hidden/' ) + [ 'metadata' => [ 'blockVisibility' => false ] ],
					]
				)
			),
		];
		wp_update_term( $music, 'product_cat', [ 'slug' => 'records' ] );
		$this->assertSame(
			[ '/product-category/records/?orderby=price#top', '/tag/gone/', '/imported/', '/shop/?tags=a,b' ],
			$this->hrefs( $menu )
		);

		wp_delete_term( $tag, 'post_tag' );
		$this->assertCount( 3, $this->hrefs( $menu ) );
	}

	public function test_a_typed_address_follows_its_category_tag_or_page() {
		$rename = fn( $name, $slug, $taxonomy = 'product_cat' ) =>
			wp_update_term( term_id( $name, $taxonomy ), $taxonomy, compact( 'slug' ) );
		$rename( 'Clothing', 'clothes' );
		$rename( 'Hoodies', 'sweats' );
		$rename( 'Clothing', 'apparel' );
		$rename( 'Organic', 'eko', 'product_tag' );
		wp_update_post(
			[
				'ID'        => get_page_by_path( 'lookbook' )->ID,
				'post_name' => 'looks',
			]
		);

		$moved = [
			'/product-category/apparel/',
			'/product-category/apparel/?orderby=date',
			'/product-category/apparel/sweats/',
			'/product-category/apparel/tshirts/',
			'/product-tag/eko/',
			'/looks/',
		];
		$this->assertSame( $moved, array_values( array_intersect( $this->hrefs(), $moved ) ) );
		$this->assertSame(
			'/product-category/apparel/sweats/page/2/',
			MovedAddresses::follow( '/product-category/clothing/hoodies/page/2/' )
		);
		$this->assertSame( home_url( '/looks/#a' ), MovedAddresses::follow( home_url( '/lookbook/#a' ) ) );
		foreach ( [
			'https://elsewhere.example/lookbook/',
			'/lookbooks/',
			'mailto:a@example.com',
			'#top',
			'',
		] as $other ) {
			$this->assertSame( $other, MovedAddresses::follow( $other ) );
		}

		// An address that is in use again is left alone.
		$rename( 'Organic', 'organic', 'product_tag' );
		wp_insert_term( 'New', 'product_cat', [ 'slug' => 'clothing' ] );
		$this->assertSame(
			[ '/product-category/clothing/', '/product-tag/organic/' ],
			array_values(
				array_intersect( $this->hrefs(), [ '/product-category/clothing/', '/product-tag/organic/' ] )
			)
		);
	}

	public function test_a_panel_follows_its_item_in_a_navigation() {
		$edit = fn( $changes ) => $this->save( strtr( $this->demo()->post_content, $changes ), $this->demo()->ID );
		$this->assertSame( [ 'Clothing' ], $this->under( [ 'item' => 'clothing' ] ) );

		$edit(
			[
				'"Clothing"' => '"Kläder"',
				'"Stories"'  => '"Read"',
				'"Interior"' => '"Clothing"',
			]
		);
		$edit( [ '"Kläder","url":"/product-category/clothing/"' => '"Wear","url":"/wear/"' ] );
		$this->assertSame( [ 'Wear' ], $this->under( [ 'item' => 'Clothing' ] ) );
		$this->assertSame( [ 'Read' ], $this->under( [ 'item' => 'Stories' ] ) );
		$this->assertSame( [ 'Clothing' ], $this->under( [ 'item' => 'Interior' ] ) );

		$keyed = fn( $key ) => $this->under(
			[
				'item'    => 'Clothing',
				'itemKey' => $key,
			]
		);
		$this->assertSame( [ 'Clothing' ], $keyed( 'url:/product-category/home' ) );
		$this->assertSame( [ 'Wear' ], $keyed( 'url:/product-category/clothing' ) );

		// Another item in its place is not that item.
		$edit( [ '"Winter sale","url":"/campaign/"' => '"About","url":"/about/"' ] );
		$this->assertSame( [], $this->under( [ 'item' => 'Winter sale' ] ) );

		update_option(
			MenuRenames::OPTION,
			[
				'label:wear' => 'rubbish',
				'label:read' => [ [] ],
				3            => [],
			]
		);
		$this->assertSame( [ 'Wear' ], $this->under( [ 'item' => 'Wear' ] ) );
	}

	public function test_a_panel_follows_its_item_in_a_classic_menu_and_a_page_list() {
		$page  = get_page_by_path( 'lookbook' );
		$music = term_id( 'Music', 'product_cat' );
		$menu  = wp_create_nav_menu( 'Classic' );
		$typed = $this->classic( $menu, 0, [ 'title' => 'Offers' ] );
		foreach ( [ [ 'taxonomy', 'product_cat', $music ], [ 'post_type', 'page', $page->ID ] ] as $target ) {
			$this->classic( $menu, 0, array_combine( [ 'type', 'object', 'object-id' ], $target ) );
		}

		$this->classic( $menu, $typed, [ 'title' => 'Sale' ] );
		wp_update_term( $music, 'product_cat', [ 'name' => 'Records' ] );
		wp_update_post(
			[
				'ID'         => $page->ID,
				'post_title' => 'Looks',
			]
		);

		$under = fn( $item ) => $this->under( compact( 'item' ), [ 'menuId' => $menu ] );
		$this->assertSame(
			[ [ 'Sale' ], [ 'Records' ], [ 'Looks' ] ],
			array_map( $under, [ 'Offers', 'Music', $page->post_title ] )
		);
		$this->assertSame(
			[ 'Looks' ],
			$this->under(
				[ 'item' => $page->post_title ],
				[ 'navigationId' => $this->save( '<!-- wp:page-list /-->' ) ]
			)
		);
	}
}
