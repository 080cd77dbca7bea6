<?php
declare(strict_types=1);

namespace Vitrin\Tests;

/** The price filter goes by the prices that other plugins show. */
final class PluginPricesTest extends ArchiveTestCase {
	private function priced( $min, $max ) {
		return $this->ids( $this->open( "/product-category/repriced/?min_price=$min&max_price=$max" ) );
	}

	private function props() {
		return [ 'category_ids' => [ term_id( 'Repriced', 'product_cat' ) ] ];
	}

	private function post_as( $user ) {
		wp_set_current_user( $user );
		$_SERVER['REQUEST_METHOD'] = 'POST';
		( new \Vitrin\Pricing\PluginPrices() )->note_edit();
		$_SERVER['REQUEST_METHOD'] = 'GET';
		wp_set_current_user( 0 );
	}

	public function test_a_discount_in_the_markup_of_one_product_or_one_variation_counts() {
		[ $cut, $plain ] = [ make_product( $this->props() ), make_product( $this->props() ) ];
		$family          = make_variable( [ [], [ 'regular_price' => '160' ] ], $this->props() );
		$shown           = [
			$cut                                         => 59.5,
			wc_get_product( $family )->get_children()[1] => 150,
		];
		add_filter(
			'woocommerce_get_price_html',
			fn( $html, $product ) => isset( $shown[ $product->get_id() ] )
				? "<del>$html</del> <ins>" . wc_price( $shown[ $product->get_id() ] ) . '</ins>'
				: $html,
			10,
			2
		);

		$this->assertSame( [ $cut ], $this->priced( 59.5, 59.5 ) );
		$this->assertEqualsCanonicalizing( [ $plain, $family ], $this->priced( 100, 100 ) );
		$this->assertSame( [ [ $family ], [] ], [ $this->priced( 150, 150 ), $this->priced( 151, 999 ) ] );
		$this->assertStringContainsString(
			'attribute_size=V1',
			$this->open( '/product-category/repriced/?min_price=150' )
		);
	}

	public function test_a_roles_price_is_not_given_to_guests_and_a_hidden_price_cannot_be_probed() {
		[ $open, $hidden ] = [ make_product( $this->props() ), make_product( $this->props() ) ];
		add_filter(
			'woocommerce_product_get_price',
			fn( $price, $product ) => is_user_logged_in() && $open === $product->get_id() ? $price / 2 : $price,
			10,
			2
		);
		add_filter(
			'woocommerce_get_price_html',
			fn( $html, $product ) => $hidden === $product->get_id() ? 'Ask us' : $html,
			10,
			2
		);

		wp_set_current_user( make_user( 'customer' ) );
		$this->assertSame( [ $open ], $this->priced( 50, 50 ) );
		wp_set_current_user( 0 );
		$this->assertSame( [ [], [ $open ] ], [ $this->priced( 50, 50 ), $this->priced( 100, 100 ) ] );
	}

	public function test_answers_are_kept_until_a_manager_has_saved_something() {
		$id    = make_product( $this->props() );
		$price = 70;
		add_filter(
			'woocommerce_get_price_html',
			function ( $html, $product ) use ( $id, &$price ) {
				return $id === $product->get_id() ? wc_price( $price ) : $html;
			},
			10,
			2
		);
		$this->assertSame( [ $id ], $this->priced( 70, 70 ) );
		$price = 60;
		$this->post_as( make_user( 'customer' ) );
		$this->assertSame( [], $this->priced( 60, 60 ) );

		$this->post_as( 1 );
		$this->assertSame( [ $id ], $this->priced( 60, 60 ) );
	}
}
