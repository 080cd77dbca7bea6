<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\BoughtTogether\CompanionLists;
use Vitrin\BoughtTogether\CompanionsField;
use Vitrin\BoughtTogether\OfferPost;
use Vitrin\Commerce\PriceText;
use WC_Admin_Meta_Boxes;
use WC_Product_Attribute;
use WC_Product_External;
use WC_Product_Grouped;
use WC_Product_Variable;
use WC_Product_Variation;

final class BoughtTogetherTest extends ShopTestCase {
	protected function tearDown(): void {
		$_POST = [];
		parent::tearDown();
	}

	private function product( $name, $props = [] ) {
		return make_product( compact( 'name' ) + $props );
	}

	private function offer( $id, $companions = [], $attributes = [] ) {
		return $this->block(
			'bought-together',
			$attributes + [
				'productId'  => $id,
				'productIds' => $companions,
			]
		);
	}

	private function names( $html ) {
		return $this->texts( $html, '.vitrin-together__name' );
	}

	private function quote( $items ) {
		return $this->rest( 'GET', '/vitrin/v1/together', null, [ 'items' => wp_json_encode( $items ) ] )->get_data();
	}

	/** Every product ticked, with these further fields. */
	private function ticked( $items ) {
		return array_map( fn( $fields ) => $fields + [ 'add' => '1' ], $items );
	}

	/** Posts the form, and gives its notices as text. */
	private function press( $items ) {
		$_POST = wp_slash( [ 'vitrin-together' => $items ] );
		wc_clear_notices();
		foreach ( $GLOBALS['wp_filter']['wp_loaded'][20] as [ 'function' => $callback ] ) {
			if ( is_array( $callback ) && $callback[0] instanceof OfferPost ) {
				$callback();
			}
		}
		$_POST = [];

		return array_map(
			fn( $list ) => array_map(
				fn( $notice ) => html_entity_decode( wp_strip_all_tags( $notice['notice'] ) ),
				$list
			),
			array_filter( wc_get_notices() )
		);
	}

	private function quantities() {
		return array_values( array_column( WC()->cart->get_cart(), 'quantity' ) );
	}

	/** Red costs 100 and comes in any size. Blue costs 200, and comes in S, and in a sold-out 10". */
	private function shirt() {
		$attributes = [];
		foreach ( [ [ 'Färg', 'Red', 'Blue' ], [ 'Размер', 'S', '10"', 'A & B' ] ] as $values ) {
			$attribute = new WC_Product_Attribute();
			$attribute->set_name( array_shift( $values ) );
			$attribute->set_options( $values );
			$attribute->set_variation( true );
			$attributes[] = $attribute;
		}
		$id   = make_product( compact( 'attributes' ) + [ 'name' => 'Shirt' ], WC_Product_Variable::class );
		$size = sanitize_title( 'Размер' );
		foreach ( [
			[ 'Red', '', 80, 'instock' ],
			[ 'Blue', 'S', 160, 'instock' ],
			[ 'Blue', '10"', 160, 'outofstock' ],
		] as $row ) {
			$props = [
				'parent_id'     => $id,
				'attributes'    => array_combine( [ 'farg', $size ], array_slice( $row, 0, 2 ) ),
				'regular_price' => $row[2],
				'stock_status'  => $row[3],
			];
			make_product( $props, WC_Product_Variation::class );
		}
		WC_Product_Variable::sync( $id );

		return [ $id, fn( ...$values ) => array_combine( [ 'attribute_farg', "attribute_$size" ], $values ) ];
	}

	public function test_the_block_goes_before_the_owner_and_the_owner_before_the_orders() {
		[ $own, $a, $b, $c, $d ] = array_map( $this->product( ... ), [ 'Own', 'A', 'B', 'C', 'D' ] );
		$this->assertSame( '', $this->offer( $own ) );

		update_post_meta( $own, CompanionLists::LEARNT, [ $d, $c, $b, $a ] );
		$this->assertSame( [ 'Own', 'D', 'C', 'B' ], $this->names( $this->offer( $own ) ) );
		$this->assertSame( [ 'Frequently bought together' ], $this->texts( $this->offer( $own ), '//h2' ) );
		change_product( $c, [ 'regular_price' => '' ] );
		$this->assertSame( [ 'Own', 'D', 'B' ], $this->names( $this->offer( $own, [], [ 'limit' => 2 ] ) ) );

		update_option( 'vitrin_settings', [ 'together_from_orders' => false ] );
		$this->assertSame( '', $this->offer( $own ) );

		update_post_meta( $own, CompanionLists::CHOSEN, [ $b, $own, $a ] );
		$this->assertSame( [ 'Own', 'B', 'A' ], $this->names( $this->offer( $own ) ) );
		$this->assertSame( [ 'Buy them together' ], $this->texts( $this->offer( $own ), '//h2' ) );
		$this->assertSame( [ 'Own', 'D' ], $this->names( $this->offer( $own, [ $d ] ) ) );

		foreach ( [ 'text', 7, [ [ 1 ], null, -1 ], new \stdClass() ] as $odd ) {
			update_post_meta( $own, CompanionLists::CHOSEN, $odd );
			$this->assertSame( '', $this->offer( $own ) );
		}
	}

	public function test_only_what_this_visitor_can_see_and_add_is_offered() {
		[ $own, $fine, $fields, $members, $no_price ] = array_map(
			$this->product( ... ),
			[ 'Own', 'Fine', 'Fields', 'Members', 'No price' ]
		);

		$supports = fn( $does, $what, $each ) => $does && $each->get_id() !== $fields;
		$price    = fn( $html, $each ) => $each->get_id() === $no_price ? 'Log in' : $html;
		add_filter( 'woocommerce_product_supports', $supports, 10, 3 );
		add_filter( 'woocommerce_product_is_visible', fn( $is, $id ) => $is && $id !== $members, 10, 2 );
		add_filter( 'woocommerce_get_price_html', $price, 10, 2 );

		foreach ( [
			$fields,
			$members,
			$no_price,
			$this->product( 'Sold out', [ 'stock_status' => 'outofstock' ] ),
			$this->product( 'Hidden', [ 'catalog_visibility' => 'hidden' ] ),
			make_product( [ 'product_url' => 'https://example.com/' ], WC_Product_External::class ),
			make_product( [ 'children' => [ $fine ] ], WC_Product_Grouped::class ),
			...make_secrets(),
		] as $id ) {
			$this->assertSame( [ 'Own', 'Fine' ], $this->names( $this->offer( $own, [ $id, $fine ] ) ) );
		}

		$this->assertSame( [ 'Fine' ], $this->names( $this->offer( $fields, [ $fine ] ) ) );
		$this->assertStringStartsWith( '0', $this->quote( $this->ticked( [ $no_price => [] ] ) )['summary']['total'] );
		change_product( $own, [ 'stock_status' => 'outofstock' ] );
		$this->assertSame( '', $this->offer( $own, [ $fine ] ) );
	}

	public function test_a_product_whose_form_has_a_plugins_field_is_left_to_that_form() {
		[ $own, $other ] = array_map( $this->product( ... ), [ 'Own', 'Other' ] );
		add_action( 'woocommerce_before_add_to_cart_button', fn() => print '<input name="engraving">' );
		$this->block( 'add-to-cart', [ 'productId' => $own ] );
		$this->assertSame( [ 'Other' ], $this->names( $this->offer( $own, [ $other ] ) ) );

		remove_all_actions( 'woocommerce_before_add_to_cart_button' );
		add_action( 'woocommerce_after_add_to_cart_form', fn() => print '<form><input name="email"></form>' );
		$this->block( 'add-to-cart', [ 'productId' => $own ] );
		$this->assertSame( [ 'Own', 'Other' ], $this->names( $this->offer( $own, [ $other ] ) ) );
	}

	public static function shops() {
		$option = fn( $name, $value ) => fn() => update_option( "woocommerce_$name", $value );
		return [
			'as it is'            => [ fn() => null ],
			'entered with tax'    => [ $option( 'prices_include_tax', 'yes' ) ],
			'a cart without tax'  => [ $option( 'tax_display_cart', 'excl' ) ],
			'no decimals'         => [ $option( 'price_num_decimals', '0' ) ],
			'rounded at subtotal' => [ $option( 'tax_round_at_subtotal', 'yes' ) ],
			'a minimum in forms'  => [ fn() => add_filter( 'woocommerce_quantity_input_min', fn() => 3 ) ],
			'packs in the cart'   => [
				fn() => add_filter( 'woocommerce_store_api_product_quantity_multiple_of', fn() => 6 ),
			],
			'a cart discount'     => [
				fn() => add_action(
					'woocommerce_before_calculate_totals',
					function ( $cart ) {
						$share = 1 - count( $cart->get_cart() ) / 10;
						foreach ( $cart->get_cart() as $line ) {
							$line['data']->set_price( $line['data']->get_regular_price() * $share );
						}
					}
				),
			],
		];
	}

	/** @dataProvider shops */
	public function test_the_total_is_what_the_cart_comes_to( $set_up ) {
		$set_up();
		$ids   = array_map(
			fn( $price ) => make_product( [ 'regular_price' => $price ] ),
			[ '10.01', '33.33', '7.77' ]
		);
		$items = $this->ticked( array_fill_keys( $ids, [] ) );
		$shown = $this->texts( $this->offer( $ids[0], $ids ), '//*[@data-part="total"]' )[0];
		$asked = $this->quote( $items )['summary']['total'];

		$this->assertArrayNotHasKey( 'error', $this->press( $items ) );

		$in_cart = $this->cart()['extensions']['vitrin']['subtotal'];
		$this->assertCount( 3, $this->quantities() );
		$this->assertSame( [ $in_cart, $in_cart ], str_replace( "\u{a0}", ' ', [ $shown, $asked ] ) );
	}

	public function test_a_total_with_another_tax_than_the_prices_says_so() {
		$items = $this->ticked( [ make_product() => [] ] );
		$this->assertSame( '', $this->quote( $items )['summary']['tax'] );
		update_option( 'woocommerce_tax_display_cart', 'excl' );
		$this->assertSame( '(ex. VAT)', $this->quote( $items )['summary']['tax'] );
	}

	public function test_the_total_has_its_tax_in_the_editor_where_there_is_no_customer() {
		[ $own, $other ] = [ make_product(), make_product() ];
		$total           = fn() => $this->texts( $this->offer( $own, [ $other ] ), '//*[@data-part="total"]' );
		$on_page         = $total();
		$loaded          = [ WC()->cart, WC()->session, WC()->customer ];

		[ WC()->cart, WC()->session, WC()->customer ] = [ null, null, null ];
		try {
			$this->assertSame( $on_page, $total() );
		} finally {
			[ WC()->cart, WC()->session, WC()->customer ] = $loaded;
		}
	}

	public function test_nothing_is_offered_in_a_catalogue_without_buttons() {
		[ $own, $other ] = [ make_product(), make_product() ];
		remove_action( 'woocommerce_simple_add_to_cart', 'woocommerce_simple_add_to_cart', 30 );
		$this->block( 'add-to-cart', [ 'productId' => $own ] );

		$this->assertSame( '', $this->offer( $own, [ $other ] ) );
	}

	public function test_counting_leaves_the_shoppers_cart_alone_and_the_markup_the_same() {
		[ $own, $other, $gift ] = array_map( $this->product( ... ), [ 'Own', 'Other', 'Gift' ] );
		$empty                  = $this->offer( $own, [ $other ] );
		$this->add( $other, 4 );
		$state  = fn() => [
			WC()->cart,
			$this->quantities(),
			WC()->session->get( 'cart' ),
			WC()->session->get( 'gift' ),
			WC()->customer->get_billing_city(),
			did_action( 'woocommerce_add_to_cart' ),
			did_action( 'woocommerce_before_calculate_totals' ),
		];
		$before = $state();
		add_action(
			'woocommerce_before_calculate_totals',
			function () use ( $gift ) {
				WC()->cart->add_to_cart( $gift );
				WC()->cart->set_session();
				( clone WC()->cart )->get_cart_hash();
				WC()->session->set( 'gift', true );
				WC()->customer->set_billing_city( 'Visby' );
			}
		);

		$this->assertSame( $empty, $this->offer( $own, [ $other ] ) );
		$this->assertSame( $before, $state() );
	}

	public function test_a_reduced_price_has_its_lowest_prior_price() {
		$reduced = make_with_past(
			[
				60 => [ 'regular_price' => '240' ],
				12 => [ 'regular_price' => '200' ],
				10 => [ 'regular_price' => '240' ],
				1  => [ 'sale_price' => '160' ],
			]
		);
		$html    = $this->offer( make_product(), [ $reduced ] );

		$this->assertStringStartsWith( '250', $this->texts( $html, '//del' )[0] );
		$lowest = $this->texts( $html, '//*[@data-part="lowestPrice"]' );
		$this->assertStringContainsString( 'before the sale: 250', $lowest[1] );
	}

	public function test_goods_sold_by_volume_have_their_unit_price() {
		$oil = make_product();
		update_post_meta( $oil, '_vitrin_content', '500 ml' );
		$lines = $this->texts( $this->offer( make_product(), [ $oil ] ), '//*[@data-part="unitPrice"]' );

		$this->assertStringStartsWith( 'Unit price 200', $lines[1] );
	}

	public function test_a_choice_changes_the_total_and_marks_the_other_options() {
		[ $shirt, $choice ] = $this->shirt();
		$quote              = fn( ...$values ) => $this->quote( $this->ticked( [ $shirt => $choice( ...$values ) ] ) );
		$total              = fn( $answer ) => [ $answer['summary']['label'], $answer['summary']['total'] ];

		$this->assertSame( [ 'Total from', PriceText::of_amount( 100 ) ], $total( $quote( '', '' ) ) );
		$this->assertSame( [ 'Total', PriceText::of_amount( 200 ) ], $total( $quote( 'Blue', 'S' ) ) );
		$this->assertSame(
			[ 'S', '10" – Sold out', 'A & B – Not with this choice' ],
			array_column( $quote( 'Blue', '' )['items'][0]['pickers'][1]['options'], 'text' )
		);

		$this->assertSame( 'It is sold out.', $quote( 'Blue', '10"' )['items'][0]['parts']['obstacle'] );
		$this->assertSame( [ 'Total', PriceText::of_amount( 0 ) ], $total( $quote( 'Blue', 'A & B' ) ) );
	}

	public function test_a_value_chosen_for_any_reaches_the_cart_on_the_line_that_the_form_would_make() {
		[ $shirt, $choice ] = $this->shirt();
		foreach ( [ '10"', 'A & B', '10"' ] as $size ) {
			$notices = $this->press( $this->ticked( [ $shirt => $choice( 'Red', $size ) ] ) );
			$this->assertArrayNotHasKey( 'error', $notices );
		}

		$this->assertEquals(
			[ $choice( 'Red', '10"' ), $choice( 'Red', 'A & B' ) ],
			array_column( WC()->cart->get_cart(), 'variation' )
		);
		$this->assertSame( [ 1, 1 ], $this->quantities() );
	}

	public function test_a_partial_refusal_names_each_product_and_a_second_press_doubles_nothing() {
		[ $shirt, $choice ]            = $this->shirt();
		[ $a, $gone, $rule, $skipped ] = array_map( $this->product( ... ), [ 'A & "Co"', 'Gone', 'Rule', 'Skipped' ] );
		change_product( $gone, [ 'stock_status' => 'outofstock' ] );
		$refuse = fn( $is_valid, $id ) => $id === $rule ? (bool) wc_add_notice( 'Members only.', 'error' ) : $is_valid;
		add_filter( 'woocommerce_add_to_cart_validation', $refuse, 10, 2 );
		$items  = [ $skipped => [ 'quantity' => '' ] ] + $this->ticked(
			[
				$gone             => [],
				$a                => [ 'quantity' => '2' ],
				$rule             => [],
				$shirt            => $choice( 'Red', '' ),
				make_secrets()[0] => [],
			]
		);

		$this->assertEquals(
			[
				'success' => [ 'Added to your cart: A & "Co".' ],
				'error'   => [
					'Not added: Gone. It is sold out.',
					'Not added: Rule. Members only.',
					'Not added: Shirt. Please choose an option for “Размер”.',
					'One of the products was not added, as it is no longer sold.',
				],
			],
			$this->press( $items )
		);

		remove_filter( 'woocommerce_add_to_cart_validation', $refuse );
		$again = $this->press( $items );
		$this->assertSame( [ 'Added to your cart: Rule.' ], $again['success'] );
		$this->assertSame( [ 'Already in your cart: A & "Co".' ], $again['notice'] );
		$this->assertSame( [ 2, 1 ], $this->quantities() );
	}

	public function test_too_much_too_many_and_nothing_are_refused_with_the_reason() {
		$few = $this->product(
			'Few',
			[
				'manage_stock'   => true,
				'stock_quantity' => 2,
			]
		);

		foreach ( [
			'Not added: Few. No more than 2 can be bought.' => $this->ticked( [ $few => [ 'quantity' => '3' ] ] ),
			'Please tick at least one product.'         => [ $few => [ 'quantity' => '' ] ],
			'Give up to 9 products, each under its ID.' => $this->ticked( array_fill_keys( range( 1, 10 ), [] ) ),
		] as $reason => $items ) {
			$this->assertSame( [ 'error' => [ $reason ] ], $this->press( $items ) );
		}
		$this->assertSame( [], $this->quantities() );
	}

	public function test_the_owners_field_keeps_the_order_refuses_too_many_and_purges_pages() {
		require_once WC_ABSPATH . 'includes/admin/class-wc-admin-meta-boxes.php';
		$ids  = array_map( fn() => make_product(), range( 0, 9 ) );
		$own  = array_pop( $ids );
		$save = function ( $posted ) use ( $own ) {
			$_POST   = null === $posted ? [] : [ 'vitrin_together_ids' => [ '', ...array_map( 'strval', $posted ) ] ];
			$product = wc_get_product( $own );
			( new CompanionsField() )->save( $product );
			$product->save();
			return CompanionLists::own( $own, CompanionLists::CHOSEN );
		};
		$told = did_action( CompanionLists::CHANGED );

		$this->assertSame( [ $ids[1], $ids[0] ], $save( [ $ids[1], $own, $ids[0], $ids[1], 99999999 ] ) );
		$this->assertSame( [ $ids[1], $ids[0] ], $save( null ) );
		$this->assertSame( [ $ids[1], $ids[0] ], $save( $ids ) );
		$this->assertStringContainsString( 'up to 8', array_pop( WC_Admin_Meta_Boxes::$meta_box_errors ) );
		$this->assertSame( [], $save( [] ) );
		$this->assertSame( $told + 2, did_action( CompanionLists::CHANGED ) );
	}
}
