<?php
declare(strict_types=1);

namespace Vitrin\Tests;

/** What other plugins say of a cart's lines reaches the mini cart. */
final class CartLinesTest extends ShopTestCase {
	private function line() {
		return $this->cart()['items'][0]['extensions']['vitrin'];
	}

	private function details() {
		return array_map( fn( $detail ) => implode( '|', $detail ), $this->line()['details'] );
	}

	public function test_line_data_is_text_without_what_is_hidden_or_empty() {
		$this->add( make_product() );
		$row = fn( $key, $value, $more = [] ) => compact( 'key', 'value' ) + $more;
		add_filter(
			'woocommerce_get_item_data',
			fn() => is_cart() ? [
				$row( 'Engraving:', 'Åsa &amp; Bo, I <3 you' ),
				$row( 'Wrap', 7, [ 'display' => '<b>Gold</b><br>paper<img src=x onerror=alert(1)><script>alert(1)</script>' ] ),
				$row( 'Internal', '42', [ 'hidden' => true ] ),
				$row( 'Note', '' ),
				$row( 'Floor', 0 ),
				$row( 'Broken', [ 'list' ] ),
			] : []
		);

		$this->assertSame( [ 'Engraving|Åsa & Bo, I <3 you', 'Wrap|Gold paper', 'Floor|0' ], $this->details() );
		$this->assertFalse( is_cart() );
	}

	public function test_words_after_a_price_stay_with_it_and_another_amount_gets_a_row() {
		$this->add( make_product(), 2 );
		add_filter( 'woocommerce_cart_item_subtotal', fn( $html ) => "$html / month" );
		add_filter( 'woocommerce_cart_item_price', fn( $html ) => "$html<p>" . wc_price( 200 ) . ' / kg</p>' );
		add_filter( 'woocommerce_cart_item_name', fn( $name ) => "<a href='#'>$name (gift)</a><p>Ships in May</p>" );

		$this->assertSame(
			[ 'Test product (gift)', '100,00 kr', '200,00 kr / month' ],
			array_values( array_slice( $this->line(), 0, 3 ) )
		);
		$this->assertSame( [ '|200,00 kr / kg', '|Ships in May' ], $this->details() );
	}

	public function test_a_plugin_can_lock_a_line_and_change_its_picture() {
		$this->add( make_product() );
		$asked = fn() =>
			array_map( fn( $field ) => $this->line()[ $field ], [ 'removable', 'editable', 'image', 'className' ] );
		$this->assertSame( [ true, true, null, '' ], $asked() );

		add_filter( 'woocommerce_cart_item_remove_link', '__return_empty_string' );
		add_filter( 'woocommerce_cart_item_quantity', fn() => '1 <input type="hidden" value="1">' );
		add_filter( 'woocommerce_cart_item_thumbnail', fn() => '<img src="/design.png">' );
		add_filter( 'woocommerce_mini_cart_item_class', fn( $classes ) => "$classes is-gift" );
		$this->assertSame( [ false, false, '/design.png', 'is-gift' ], $asked() );
	}

	public function test_a_line_that_names_an_earlier_one_is_its_part() {
		$whole = WC()->cart->add_to_cart( make_product() );
		WC()->cart->add_to_cart( make_product(), 1, 0, [], [ 'bundled_by' => $whole ] );

		$this->assertSame(
			[ null, $whole ],
			array_map( fn( $line ) => $line['extensions']['vitrin']['partOf'], $this->cart()['items'] )
		);
	}

	public function test_what_plugins_print_in_the_mini_cart_comes_without_woocommerces_own_buttons() {
		add_action( 'woocommerce_before_mini_cart', fn() => print '<p>Points</p>' );
		add_action( 'woocommerce_widget_shopping_cart_buttons', fn() => print '<a>Ask for a quote</a>' );
		$this->assertSame(
			[ '<p>Points</p>', '', '', '' ],
			array_values( $this->cart()['extensions']['vitrin']['slots'] )
		);

		$this->assertSame(
			[ '<p>Points</p>', '', '', '<a>Ask for a quote</a>' ],
			array_values( $this->add( make_product() )['extensions']['vitrin']['slots'] )
		);
	}

	public function test_an_add_names_the_address_that_a_plugin_wants_if_it_is_this_sites() {
		$id = make_product();
		$this->assertSame( '', $this->add( $id )['extensions']['vitrin']['redirect'] );

		add_filter(
			'woocommerce_add_to_cart_redirect',
			fn( $url, $product ) => home_url( "/offer/{$product->get_id()}/" ),
			10,
			2
		);
		$this->assertSame( home_url( "/offer/$id/" ), $this->add( $id )['extensions']['vitrin']['redirect'] );
		$this->assertSame( '', $this->cart()['extensions']['vitrin']['redirect'] );

		add_filter( 'woocommerce_add_to_cart_redirect', fn() => 'https://example.com/', 20 );
		$this->assertSame( '', $this->add( $id )['extensions']['vitrin']['redirect'] );
	}
}
