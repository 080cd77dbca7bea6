<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Admin\OutdatedViewsNotice;
use Vitrin\Markup\Html;
use Vitrin\Markup\View;
use const Vitrin\DIR;

/**
 * What was written from the manual of 0.1.0 keeps working: a plugin, and a theme with a copy of every view.
 * `tests/e2e/upgrade.spec.js` has the data that 0.1.0 stored, and `tests/wp-cli` its WP-CLI commands.
 */
final class ReleasedNamesTest extends ArchiveTestCase {
	private const RELEASE = DIR . '/tests/fixtures/0.1.0';

	protected function setUp(): void {
		parent::setUp();
		require self::RELEASE . '/plugin.php';
	}

	protected function tearDown(): void {
		wp_set_template_globals();
		unset( $GLOBALS['current_screen'] );
		parent::tearDown();
	}

	private function use_old_theme() {
		wp_set_template_globals();
		$GLOBALS['wp_stylesheet_path'] = self::RELEASE . '/theme'; // phpcs:ignore WordPress.WP.GlobalVariablesOverride
	}

	private function route( $path, $query = [], $method = 'GET', $body = null ) {
		$response = $this->rest( $method, "/vitrin/v1/$path", $body, $query );
		$this->assertSame( 200, $response->get_status(), $path );
		return json_decode( wp_json_encode( $response->get_data() ), true );
	}

	private function assert_fields( $names, $data ) {
		$this->assertSame( [], array_values( array_diff( $names, array_keys( $data ) ) ), 'Missing fields' );
	}

	public function test_a_card_has_the_plugins_additions_in_our_view_and_in_the_old_copy() {
		$id = make_with_past(
			[
				40 => [ 'regular_price' => '80' ],
				5  => [ 'sale_price' => '40' ],
			],
			[
				'name'           => 'Old friend',
				'sku'            => 'old-friend',
				'average_rating' => '4',
				'rating_counts'  => [ 4 => 2 ],
			]
		);
		foreach ( [ 'ours', 'copy' ] as $view ) {
			$html = $this->card( $id, array_fill_keys( [ 'showRating', 'showButton', 'showLowestPrice' ], true ) );

			$this->assertSame( 'copy' === $view, $this->is_copied( 'card' ) );
			$this->assertSame( [ 'Old friend' ], $this->texts( $html, '.vitrin-card__title' ) );
			$this->assertSame( [ 'Badge old-friend' ], $this->texts( $html, '.vitrin-badge--neighbour' ) );
			$this->assertSame(
				[ 'vitrin_card_media Old friend', 'vitrin_card_after_price Old friend', 'vitrin_card_end Old friend' ],
				$this->texts( $html, '.neighbour' )
			);
			$this->assertCount( 5, array_unique( array_filter( $this->texts( $html, '.neighbour-product' ) ) ), $view );
			$this->assertStringContainsString(
				'from=neighbour',
				$this->texts( $html, '.vitrin-card__title/a/@href' )[0]
			);
			$this->assertStringContainsString( '50,00', $this->texts( $html, '.vitrin-card__price' )[0] );
			$this->assertStringContainsString( '100,00', $this->texts( $html, '.vitrin-card__lowest' )[0] );
			$this->assertStringContainsString( '4', $this->texts( $html, '.vitrin-stars/@aria-label' )[0] );
			$this->assertCount( 1, $this->texts( $html, '.neighbour-button' ) );
			$this->assertCount( 1, $this->texts( $html, '.vitrin-card__picture//img' ) );

			$this->use_old_theme();
		}
	}

	private function is_copied( $name ) {
		return '' !== locate_template( "vitrin/$name.php" ) && ! ( new View( $name ) )->outdated_copy;
	}

	public function test_the_query_filter_narrows_grids_and_suggestions() {
		[ $hidden, $shown ] = [ id_of( 'woo-beanie' ), id_of( 'woo-cap' ) ];
		update_post_meta( $hidden, 'neighbour_hides', 1 );
		update_option( 'neighbour_scores_hats', array_fill_keys( [ $hidden, $shown ], 5 ) );

		$picked = [
			'kind'       => 'handpicked',
			'productIds' => [ $hidden, $shown ],
		];
		$this->assertSame( [ $shown ], $this->listed( $picked ) );
		$this->assertSame(
			[ $shown ],
			array_column( $this->route( 'search', [ 'query' => 'hats' ] )['suggestions'], 'id' )
		);
	}

	public function test_another_engine_ranks_suggestions_and_results_or_hands_over_to_woocommerce() {
		$ids    = [ id_of( 'woo-cap' ), id_of( 'woo-belt' ), id_of( 'woo-beanie' ) ];
		$scores = array_combine( [ ...$ids, make_product( [ 'status' => 'draft' ] ) ], [ 900, 350, 20, 999 ] );
		update_option( 'neighbour_scores_zzz', $scores );
		$asked = [];
		add_action(
			'neighbour_searched',
			function ( ...$question ) use ( &$asked ) {
				$asked = $question;
			},
			10,
			2
		);

		$answer = $this->route( 'search', [ 'query' => 'zzz' ] );
		$this->assertSame( [ 'woo-cap', 'woo-belt', 'woo-beanie' ], array_column( $answer['suggestions'], 'sku' ) );
		$this->assert_fields( [ 'suggestions', 'categories', 'corrected', 'url' ], $answer );
		$this->assert_fields( [ 'id', 'value', 'url', 'thumbnail', 'price', 'parts' ], $answer['suggestions'][0] );
		$this->assertSame( $ids, $this->ids( $this->open( '/?s=zzz&post_type=product' ) ) );

		$category = wc_get_product( $ids[0] )->get_category_ids()[0];
		$answer   = $this->route( 'search', [ 'query' => 'Beanie' ] + compact( 'category' ) );
		$this->assertContains( 'woo-beanie', array_column( $answer['suggestions'], 'sku' ) );
		$this->assertSame( [ 'Beanie', $category ], [ $asked[0], $asked[1][0] ] );
	}

	public function test_the_archive_the_form_and_the_cart_ask_woocommerces_hooks() {
		$this->assertSame(
			[ 'woocommerce_before_shop_loop', 'woocommerce_after_shop_loop' ],
			$this->texts( $this->open( '/shop/' ), '.neighbour-list' )
		);
		$this->assertContains(
			'woocommerce_no_products_found',
			$this->texts( $this->open( '/shop/?min_price=99999999' ), '.neighbour-list' )
		);
		$this->assertSame(
			[ 'woocommerce_before_add_to_cart_form', 'woocommerce_after_add_to_cart_form' ],
			$this->texts( $this->block( 'add-to-cart', [ 'productId' => id_of( 'woo-cap' ) ] ), '.neighbour-product' )
		);

		$cart = $this->add( id_of( 'woo-cap' ) );
		$line = wp_json_encode( $cart['items'][0] );
		$this->assertArrayHasKey( 'vitrin', $cart['extensions'] );
		array_map(
			fn( $text ) => $this->assertStringContainsString( "\"$text\"", $line ),
			[ 'Unit', 'Sum', 'In paper' ]
		);
	}

	public function test_the_clock_the_config_a_view_and_a_tracked_item_can_be_changed() {
		$counter = [ 'startsAt' => wp_date( 'Y-m-d\TH:i:s', time() + DAY_IN_SECONDS ) ];
		$this->assertStringNotContainsString( 'vitrin-counter', $this->block( 'counter', $counter ) );
		update_option( 'neighbour_seconds_ahead', 2 * DAY_IN_SECONDS );
		$this->assertStringContainsString( 'vitrin-counter', $this->block( 'counter', $counter ) );

		$loader = \Vitrin\Plugin::subject( \Vitrin\Assets\AssetsSubject::class )->loader;
		$this->assertStringContainsString( '"neighbour":true', Html::capture( $loader->print_config( ... ) ) );

		$settings = \Vitrin\Plugin::subject( \Vitrin\Settings\SettingsSubject::class )->values;
		$item     = ( new \Vitrin\Tracking\TrackedItems( $settings ) )->of( wc_get_product( id_of( 'woo-cap' ) ) );
		$this->assertSame( 'woo-cap', $item['neighbour_sku'] );

		update_option( 'neighbour_view_card', __DIR__ . '/fixtures/theme/vitrin/card.php' );
		$this->assertSame( [ 'Themed Cap' ], $this->texts( $this->card( id_of( 'woo-cap' ) ), '//li' ) );
	}

	public function test_the_routes_have_their_fields() {
		[ $hoodie, $cap ] = [ wc_get_product( id_of( 'woo-hoodie' ) ), id_of( 'woo-cap' ) ];

		$view = $this->route( "products/$cap/quick-view" );
		$this->assertSame(
			[ 'Cap', [ 'Summary of woo-cap' ] ],
			[ $view['title'], $this->texts( $view['html'], '.neighbour' ) ]
		);
		$this->assert_fields(
			[ 'variation_id', 'vitrin', 'neighbour' ],
			$this->route( "products/{$hoodie->get_id()}/variations/{$hoodie->get_children()[0]}" )
		);
		$this->assertStringContainsString(
			'Badge woo-cap',
			wp_json_encode( $this->route( 'wishlist/cards', [ 'ids' => "$cap" ] ) )
		);

		wp_set_current_user( 1 );
		$this->route( 'wishlist', [], 'POST', [ 'add' => [ $cap ] ] );
		$this->assertEquals( [ array_fill_keys( [ 'id', 'productId' ], $cap ) ], $this->route( 'wishlist' )['items'] );
		$this->assertSame( [], $this->route( 'wishlist', [], 'POST', [ 'remove' => [ $cap ] ] )['items'] );
		$this->assert_fields( [ 'isReady', 'products', 'builtAt', 'progress' ], $this->route( 'search-index' ) );
		$this->assert_fields(
			[ 'header', 'footer', 'home', 'shop', 'product', 'checkout', 'wishlist' ],
			array_column( $this->route( 'setup' )['parts'], null, 'name' )
		);
		$this->assertArrayHasKey( '/vitrin/v1/wishlist/import', rest_get_server()->get_routes() );

		foreach ( [ 'product', 'search_products', 'blog', 'portfolio' ] as $action ) {
			$this->assertTrue( has_action( "wp_ajax_nopriv_goya_{$action}_ajax" ), $action );
		}
	}

	public function test_every_setting_block_attribute_and_shortcode_is_still_there() {
		$names = json_decode( implode( '', file( self::RELEASE . '/names.json' ) ), true );
		wp_set_current_user( 1 );

		$this->route( 'settings', [], 'PUT', $names['settings'] );
		$this->assertEquals(
			$names['settings'],
			array_intersect_key( $this->route( 'settings' ), $names['settings'] )
		);

		foreach ( $names['blocks'] as $name => $attributes ) {
			$type = \WP_Block_Type_Registry::get_instance()->get_registered( "vitrin/$name" );
			$this->assert_fields( $attributes, $type->attributes );
			$this->assertTrue( shortcode_exists( 'vitrin_' . strtr( $name, '-', '_' ) ), $name );
		}
	}

	/** When this fails for a view that is now given something else, raise that view's `@version`. */
	public function test_a_copy_of_each_view_renders_unless_its_version_has_gone_up() {
		$this->use_old_theme();
		$group = make_product( [ 'children' => [ id_of( 'woo-cap' ) ] ], \WC_Product_Grouped::class );

		$html = $this->open( '/shop/?filter_color=red&min_price=1' ) . $this->open( '/shop/?min_price=99999999' );
		foreach ( [ id_of( 'woo-hoodie' ), $group ] as $id ) {
			$html .= $this->route( "products/$id/quick-view" )['html'];
			foreach ( [ 'add-to-cart', 'product-gallery', 'product-tabs' ] as $name ) {
				$html .= $this->block( $name, [ 'productId' => $id ] );
			}
		}
		$html .= $this->card( id_of( 'woo-hoodie' ), [ 'layout' => 'slider' ] );
		$html .= implode( '', array_map( $this->block( ... ), [ 'category-tiles', 'menu', 'product-search' ] ) );
		$html .= $this->block( 'post-list', [ 'showFilters' => true ] );

		$names    = array_map(
			fn( $file ) => basename( $file, '.php' ),
			glob( self::RELEASE . '/theme/vitrin/*.php' )
		);
		$included = array_map(
			fn( $file ) => basename( $file, '.php' ),
			preg_grep( '#/0\.1\.0/theme/#', get_included_files() )
		);
		$this->assertEqualsCanonicalizing( array_filter( $names, $this->is_copied( ... ) ), $included );
		$this->assertContains( 'card', $included );
		$this->assertStringContainsString( 'vitrin-group__row', $html );
	}

	public function test_the_owner_is_told_of_an_outdated_copy_and_of_no_other() {
		require_once ABSPATH . 'wp-admin/includes/admin.php';
		// phpcs:ignore WordPress.WP.GlobalVariablesOverride
		$GLOBALS['current_screen'] = \WP_Screen::get( 'dashboard' );
		$named                     = fn() => array_map(
			'basename',
			$this->texts( Html::capture( ( new OutdatedViewsNotice() )->explain( ... ) ), '//code' )
		);

		wp_set_current_user( 1 );
		$this->assertSame( [], $named() );

		$this->use_old_theme();
		$this->assertContains( 'product-form.php', $named() );
		$this->assertNotContains( 'card.php', $named() );

		// A fresh copy has today's version.
		$fresh = wp_tempnam();
		copy( DIR . '/templates/product-form.php', $fresh );
		update_option( 'neighbour_view_product-form', $fresh );
		$outdated = ( new View( 'product-form' ) )->outdated_copy;
		wp_delete_file( $fresh );
		$this->assertNull( $outdated );

		wp_set_current_user( make_user( 'editor' ) );
		$this->assertSame( [], $named() );
	}

	public function test_every_view_states_its_version() {
		$lacks_one = fn( $name ) => ! preg_grep( '/^ \* @version \d+$/', file( DIR . "/templates/$name.php" ) );

		$this->assertContains( 'card', View::names() );
		$this->assertSame( [], array_filter( View::names(), $lacks_one ) );
	}
}
