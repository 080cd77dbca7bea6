<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use RuntimeException;
use Vitrin\Access\CurrentProduct;
use Vitrin\Plugin;
use Vitrin\Product\ProductSubject;
use Vitrin\Variations\VariationTables;
use WC_Product_External;
use WC_Product_Grouped;
use WC_Product_Simple;
use WC_Product_Variable;

/** The add-to-cart form beside other plugins. The demo adds 25% VAT, so 80 is shown as 100,00 kr. */
final class ProductFormTest extends ShopTestCase {
	private function form( $id ) {
		return $this->block( 'add-to-cart', [ 'productId' => $id ] );
	}

	private function data( $id ) {
		return json_decode( $this->texts( $this->form( $id ), '//script' )[0], true );
	}

	private function route( $path, $query = [] ) {
		return $this->rest( 'GET', "/vitrin/v1/products/$path", null, $query )->get_data();
	}

	private function use_class( $id, $class_name ) {
		add_filter(
			'woocommerce_product_class',
			fn( $name, $type, $post_type, $product_id ) => $id === $product_id ? $class_name : $name,
			10,
			4
		);
		wp_cache_flush();
	}

	public function test_a_plugins_type_has_the_form_that_its_action_prints() {
		$voucher = new class() extends WC_Product_Variable {
			public function get_type() {
				return 'voucher';
			}
		};
		$ticket  = new class() extends WC_Product_Simple {
			public function get_type() {
				return 'ticket';
			}
		};
		add_filter(
			'woocommerce_data_stores',
			fn( $stores ) => $stores + [ 'product-voucher' => $stores['product-variable'] ]
		);
		add_action( 'woocommerce_voucher_add_to_cart', 'woocommerce_variable_add_to_cart' );
		add_action( 'woocommerce_ticket_add_to_cart', 'woocommerce_simple_add_to_cart' );

		foreach ( [ [ make_variable( [ [], [] ] ), $voucher ], [ make_product(), $ticket ] ] as [ $id, $product ] ) {
			$this->use_class( $id, $product::class );
			$this->assertSame(
				[ 'Add to cart' ],
				$this->texts( $this->form( $id ), '.single_add_to_cart_button' ),
				$product->get_type()
			);
			$this->assertSame(
				[ 'Select options' ],
				$this->texts( $this->route( "$id/quick-view" )['html'], '.vitrin-buy__onward' )
			);
		}
	}

	public function test_a_subclass_that_keeps_its_type_has_our_form() {
		$id = make_variable( [ [], [] ] );
		$this->use_class( $id, ( new class() extends WC_Product_Variable {} )::class );

		$this->assertSame(
			[ 'Add to cart', 'Buy now' ],
			$this->texts( $this->form( $id ), '//button[@type="submit"]' )
		);
	}

	public function test_a_sold_out_product_has_what_plugins_add_to_its_form() {
		add_action( 'woocommerce_simple_add_to_cart', fn() => print '<p id="alert">Tell me</p>', 31 );
		$html = $this->form( make_product( [ 'stock_status' => 'outofstock' ] ) );

		$this->assertSame(
			[ 'Sold out', 'Tell me' ],
			$this->texts( $html, '//*[@data-shows="stock" or @id="alert"] | //button' )
		);
	}

	public function test_a_variation_is_what_plugins_make_of_it() {
		$id    = make_variable( [ [], [] ], [ 'default_attributes' => [ 'size' => 'V0' ] ] );
		$first = wc_get_product( $id )->get_children()[0];
		add_filter(
			'woocommerce_available_variation',
			fn( $details ) => [
				'price_html'            => $details['price_html'] . ' a box',
				'availability_html'     => '<p>Made to order</p>',
				'variation_description' => '<p>Boxed</p>',
				'sku'                   => 'BOX',
				'min_qty'               => 6,
				'max_qty'               => 24,
				'step'                  => 6,
				'image_id'              => 7,
			] + $details
		);

		$html = $this->form( $id );
		$this->assertSame(
			[ '100,00 kr a box', 'Made to order', 'Boxed', '', 'BOX' ],
			$this->texts( $html, '//*[@data-shows]' )
		);
		$this->assertSame(
			[ '6', '6', '24', '6' ],
			$this->texts( $html, '//input[@name="quantity"]/@*[name()="value" or name()="min" or name()="max" or name()="step"]' )
		);
		$facts = $this->route( "$id/variations/$first" )['vitrin'];
		$this->assertSame(
			[ 6.0, 24.0, 7, true ],
			[ $facts['min'], $facts['max'], $facts['imageId'], $facts['canBuy'] ]
		);
	}

	public function test_a_variation_that_a_plugin_refuses_is_marked_before_it_is_chosen() {
		$id  = make_variable( [ [], [], [], [], [] ] );
		$ids = wc_get_product( $id )->get_children();
		add_filter(
			'woocommerce_variation_is_active',
			fn( $is_active, $variation ) => $variation->get_id() !== $ids[1],
			10,
			2
		);
		add_filter(
			'woocommerce_variation_is_purchasable',
			fn( $can, $variation ) => $variation->get_id() !== $ids[2],
			10,
			2
		);
		add_filter(
			'woocommerce_available_variation',
			fn( $details ) => $details['variation_id'] === $ids[3]
				? false
				: [ 'is_in_stock' => $details['variation_id'] !== $ids[4] ] + $details
		);

		$data = $this->data( $id );
		$this->assertSame( [ [ -1, -2, -2, 0 ], false ], [ array_column( $data['rows'], 1 ), $data['asksForStock'] ] );
		$this->assertFalse( $this->route( "$id/variations/$ids[1]" )['vitrin']['canBuy'] );

		// Above WooCommerce's threshold the browser asks.
		add_filter( 'woocommerce_ajax_variation_threshold', fn() => 2 );
		$this->assertTrue( $this->data( $id )['asksForStock'] );
		$this->assertSame(
			[ -1, -2, -2, -2, 0, -2 ],
			$this->route( "$id/stock", [ 'ids' => implode( ',', [ ...$ids, id_of( 'woo-hoodie-red' ) ] ) ] )['stocks']
		);
		foreach ( [ '', '1,x', implode( ',', range( 1, 101 ) ) ] as $bad ) {
			$this->assertSame( 'vitrin_invalid_ids', $this->route( "$id/stock", [ 'ids' => $bad ] )['code'] );
		}
	}

	public function test_a_form_goes_where_plugins_want_it() {
		$id = make_product();
		$this->assertSame( 'api', $this->data( $id )['sentTo'] );
		add_filter( 'woocommerce_add_to_cart_handler', fn() => 'booking' );
		$this->assertSame( 'handler', $this->data( $id )['sentTo'] );
		add_filter( 'woocommerce_add_to_cart_form_action', fn() => wc_get_checkout_url() );
		$this->assertSame( 'page', $this->data( $id )['sentTo'] );
	}

	public function test_an_external_address_stays_as_typed_also_in_a_group() {
		$address  = 'https://example.com/a?id=1&id=2&q=a+b%20c&flag#top';
		$external = make_product(
			[
				'product_url' => $address,
				'button_text' => 'Buy there',
			],
			WC_Product_External::class
		);
		$group    = make_product( [ 'children' => [ $external, id_of( 'woo-hoodie' ) ] ], WC_Product_Grouped::class );

		$this->assertSame( [ $address ], $this->texts( $this->form( $external ), '.vitrin-form__add/@href' ) );
		$this->assertSame(
			[ $address ],
			$this->texts( $this->block( 'sticky-product-bar', [ 'productId' => $external ] ), '//a/@href' )
		);
		$this->assertSame(
			[ $address, get_permalink( id_of( 'woo-hoodie' ) ) ],
			$this->texts( $this->form( $group ), '.vitrin-group__quantity/a/@href' )
		);
	}

	public function test_a_group_shows_nothing_of_a_child_behind_a_password() {
		$locked = make_product(
			[
				'name'          => 'Secret',
				'regular_price' => '8',
				'post_password' => 'word',
			]
		);
		$group  = make_product(
			[ 'children' => [ $locked, make_product(), ...make_secrets() ] ],
			WC_Product_Grouped::class
		);

		$this->assertCount( 1, $this->texts( $this->form( $group ), '.vitrin-group__row' ) );
		foreach ( [
			$this->form( $group ),
			$this->card( $group ),
			$this->route( "$group/quick-view" )['html'],
			wp_json_encode( $this->route( "$group/facts" ) ),
		] as $shown ) {
			$this->assertStringContainsString( '100,00', $shown );
			$this->assertDoesNotMatchRegularExpression( '/Secret|\b10,00/', $shown );
		}
		$this->assertContains( $locked, wc_get_product( $group )->get_children( 'edit' ) );
	}

	public function test_no_product_is_found_while_the_shop_is_coming_soon() {
		update_option( 'woocommerce_coming_soon', 'yes' );
		$this->assertNull( CurrentProduct::find( id_of( 'woo-cap' ) ) );
		wp_set_current_user( 1 );
		$this->assertNotNull( CurrentProduct::find( id_of( 'woo-cap' ) ) );
	}

	public function test_a_damaged_transient_is_made_anew() {
		$id     = id_of( 'woo-hoodie' );
		$shown  = fn() =>
			[ $this->form( $id ), $this->texts( $this->card( $id ), '.vitrin-card__swatch/@aria-label' ) ];
		$whole  = $shown();
		$table  = get_transient( "vitrin_variations_$id" );
		$shapes = [
			'text',
			7,
			[],
			[ [ 'a' ], 5 ],
			new \stdClass(),
			[ 'rows' => 'x' ] + $table,
			[ 'rows' => [ [ 1 ] ] ] + $table,
			[ 'rows' => [ [ 5, -1, 0, 99, 0 ] ] ] + $table,
			[ 'values' => array_map( fn() => [ [] ], $table['values'] ) ] + $table,
			array_map( fn() => [ 'red' => 1 ], $table['values'] ),
		];
		foreach ( $shapes as $shape ) {
			set_transient( "vitrin_variations_$id", $shape );
			set_transient( VariationTables::summary_name( $id ), $shape );
			$this->assertSame( $whole, $shown(), wp_json_encode( $shape ) );
		}
	}

	public function test_the_quick_view_leads_to_the_page_for_a_field_that_may_need_its_script() {
		$id    = make_product();
		$field = '';
		add_action(
			'woocommerce_before_add_to_cart_button',
			function () use ( &$field ) {
				echo $field; // phpcs:ignore WordPress.Security.EscapeOutput -- The markup below.
			}
		);
		foreach ( [
			'<p>A note</p><input type="hidden" name="list" value="1">' => [ 'Add to cart', 'Buy now' ],
			'<input type="hidden" name="design">' => [ 'Select options' ],
			'<textarea name="words"></textarea>'  => [ 'Select options' ],
		] as $field => $controls ) {
			$this->assertSame(
				$controls,
				$this->texts(
					$this->route( "$id/quick-view" )['html'],
					'//button[@type="submit"] | //a[contains(@class,"onward")]'
				),
				$field
			);
		}
		$this->assertSame(
			[],
			$this->texts( $this->route( "$id/quick-view", [ 'form' => '0' ] )['html'], '.vitrin-buy__form' ),
			'A catalogue'
		);
	}

	public function test_tabs_on_a_page_have_the_products_description_and_not_the_page() {
		$product = make_product( [ 'description' => 'Of waxed cotton' ] );
		// phpcs:ignore WordPress.WP.GlobalVariablesOverride
		$GLOBALS['post'] = get_post( wp_insert_post( [ 'post_content' => 'The page itself' ] ) );
		setup_postdata( $GLOBALS['post'] );

		$html = $this->block( 'product-tabs', [ 'productId' => $product ] );
		$this->assertStringContainsString( 'Of waxed cotton', $html );
		$this->assertSame( 'The page itself', get_the_content() );
		unset( $GLOBALS['post'] );
	}

	public function test_hooks_are_put_back_when_a_plugin_throws() {
		$hooks                = [
			'woocommerce_single_product_summary',
			'woocommerce_variable_add_to_cart',
			'woocommerce_single_variation',
		];
		$callbacks            = fn() => array_map( fn( $hook ) => $GLOBALS['wp_filter'][ $hook ]->callbacks, $hooks );
		add_action( 'woocommerce_single_variation', fn() => throw new RuntimeException( 'Broken' ), 15 );
		[ $before, $running ] = [ $callbacks(), $GLOBALS['wp_current_filter'] ];

		ob_start();
		try {
			Plugin::subject( ProductSubject::class )->forms->render(
				wc_get_product( id_of( 'woo-hoodie' ) ),
				'page',
				[]
			);
			$this->fail( 'It did not throw.' );
		} catch ( RuntimeException $error ) {
			$this->assertSame( [ 'Broken', $before ], [ $error->getMessage(), $callbacks() ] );
		} finally {
			ob_end_clean();
			// phpcs:ignore WordPress.WP.GlobalVariablesOverride -- WordPress leaves it so after a throw.
			$GLOBALS['wp_current_filter'] = $running;
		}
	}
}
