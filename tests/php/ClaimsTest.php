<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Access\CurrentProduct;
use Vitrin\Cards\OwnBadges;
use Vitrin\Markup\Html;

require_once __DIR__ . '/ClaimsTestCase.php';

// phpcs:disable WordPress.WP.GlobalVariablesOverride -- It plays the page.

/** Every place that can call a price reduced, under the EU rule. */
final class ClaimsTest extends ClaimsTestCase {
	private const BADGES = '//*[contains(@class, "vitrin-badge--") or contains(@class, "onsale")'
		. ' or contains(@class, "wp-block-woocommerce-product-sale-badge")]';

	protected function tearDown(): void {
		unset( $GLOBALS['_wp_current_template_content'], $GLOBALS['current_screen'], $_SERVER['HTTP_REFERER'] );
		parent::tearDown();
	}

	/** Whether some markup has a badge, what it strikes, and the prior prices that it states. */
	private function said( $html ) {
		$html = preg_replace( '#<(script|style)\b.*?</\1>#s', '', $html );
		preg_match_all( '/before the sale:? ?([\d,]+)/u', $this->texts( $html, '//body' )[0] ?? '', $stated );

		return [ (bool) $this->texts( $html, self::BADGES ), $this->texts( $html, '//del' ), $stated[1] ];
	}

	private function template( $id, ...$names ) {
		return CurrentProduct::with(
			wc_get_product( $id ),
			fn() => Html::capture( fn() => array_map( 'wc_get_template', $names ) )
		);
	}

	private function designed( $id, $blocks ) {
		return do_blocks(
			"<!-- wp:vitrin/product-grid {\"kind\":\"handpicked\",\"productIds\":[$id]} -->$blocks<!-- /wp:vitrin/product-grid -->"
		);
	}

	private function collection( $query, $blocks ) {
		$query += [
			'perPage'                  => 100,
			'postType'                 => 'product',
			'isProductCollectionBlock' => true,
		];
		return do_blocks(
			get_comment_delimited_block_content(
				'woocommerce/product-collection',
				[
					'queryId'       => 1,
					'query'         => $query,
					'displayLayout' => [ 'type' => 'list' ],
				],
				"<div><!-- wp:woocommerce/product-template -->$blocks<!-- /wp:woocommerce/product-template --></div>"
			)
		);
	}

	/** By place: whether it has badges, whether it has a price, and its markup. */
	private function places( $id ) {
		$badges = '<!-- wp:vitrin/card-badges /-->';
		$price  = '<!-- wp:vitrin/card-price {"showLowestPrice":false} /-->';
		$theirs = '<!-- wp:woocommerce/product-sale-badge /--><!-- wp:woocommerce/product-price /-->';
		$lowest = '<!-- wp:vitrin/lowest-price /-->';
		$picked = [ 'woocommerceHandPickedProducts' => [ $id ] ];
		$about  = [ 'productId' => $id ];
		$data   = fn( $path, $query = [] ) => $this->rest( 'GET', $path, null, $query )->get_data();
		$saved  = $data( '/vitrin/v1/wishlist/cards', [ 'ids' => "$id" ] )['cards'][0];

		return [
			'card'                 => [ true, true, $this->card( $id ) ],
			'card without a price' => [ true, false, $this->card( $id, [ 'showPrice' => false ] ) ],
			'card of blocks'       => [ true, true, $this->designed( $id, $badges . $price ) ],
			'card of badges'       => [ true, false, $this->designed( $id, $badges ) ],
			'card of their blocks' => [ true, true, $this->designed( $id, $theirs ) ],
			'form'                 => [ false, true, $this->block( 'add-to-cart', $about ) ],
			'sticky bar'           => [ false, true, $this->block( 'sticky-product-bar', $about ) ],
			'quick view'           => [ false, true, $data( "/vitrin/v1/products/$id/quick-view" )['html'] ],
			'get_price_html'       => [ false, true, wc_get_product( $id )->get_price_html() ],
			'classic list'         => [ true, true, $this->template( $id, 'loop/sale-flash.php', 'loop/price.php' ) ],
			'classic page'         => [
				true,
				true,
				$this->template( $id, 'single-product/sale-flash.php', 'single-product/price.php' ),
			],
			'shortcode'            => [ true, true, do_shortcode( "[products ids=$id]" ) ],
			'Product Collection'   => [ true, true, $this->collection( $picked, $theirs ) ],
			'Hand-picked Products' => [
				true,
				true,
				do_blocks( "<!-- wp:woocommerce/handpicked-products {\"products\":[$id]} /-->" ),
			],
			'Store API'            => [ false, true, $data( "/wc/store/v1/products/$id" )['price_html'] ],
		] + array_map(
			fn( $html ) => [ true, true, $html, 'states any sale' ],
			[
				'wishlist'                => $saved['html'],
				'card that asks'          => $this->card( $id, [ 'showLowestPrice' => true ] ),
				'card with the block'     => $this->designed( $id, $badges . $price . $lowest ),
				'their list with a block' => $this->collection( $picked, $theirs . $lowest ),
			]
		);
	}

	public function test_every_place_makes_the_same_claim_and_states_its_prior_price_once() {
		// The product, whether it is reduced, what is struck, and its prior price.
		$cases = [
			'a reduction'       => [ $this->raised_then( '60' ), true, [ '100,00 kr' ], [ '100,00' ] ],
			'no reduction'      => [ $this->raised_then( '90' ), false, [], [ '100,00' ] ],
			'unknown history'   => [ $this->unknown(), false, [], [] ],
			'one of five'       => [ $this->one_of_five( [ 'sale_price' => '60' ] ), true, [], [ '100,00' ] ],
			'none of five'      => [ $this->one_of_five( [ 'sale_price' => '90' ] ), false, [], [ '100,00' ] ],
			'no sale, no claim' => [ make_product(), false, [], [] ],
		];
		foreach ( $cases as $case => [ $id, $is_reduced, $struck, $prior ] ) {
			foreach ( $this->places( $id ) as $name => $place ) {
				$this->assertSame(
					[
						$place[0] && $is_reduced,
						$place[1] ? $struck : [],
						$is_reduced || isset( $place[3] ) ? $prior : [],
					],
					$this->said( $place[2] ),
					"$case: $name"
				);
			}

			$lists = [
				'sale grid'          => $this->listed(
					[
						'kind'    => 'sale',
						'perPage' => 100,
					]
				),
				'filter'             => $this->ids( $this->open( '/shop/?on_sale=1&orderby=date' ) ),
				'WooCommerce’s IDs'  => wc_get_product_ids_on_sale(),
				'Product Collection' => array_map(
					fn( $name ) => (int) preg_replace( '/.*post-(\d+).*/', '$1', $name ),
					$this->texts(
						$this->collection( [ 'woocommerceOnSale' => true ], '<!-- wp:post-title /-->' ),
						'//li/@class'
					)
				),
				'Store API'          => array_column(
					$this->rest(
						'GET',
						'/wc/store/v1/products',
						null,
						[
							'on_sale'  => true,
							'per_page' => 100,
						]
					)->get_data(),
					'id'
				),
				'class'              => in_array( 'sale', wc_get_product_class( '', $id ), true ) ? [ $id ] : [],
			];
			foreach ( $lists as $name => $ids ) {
				$this->assertSame( $is_reduced, in_array( $id, $ids, true ), "$case: $name" );
			}
		}
	}

	public function test_without_the_rule_every_place_counts_from_the_regular_price_and_states_nothing_unasked() {
		$id = $this->raised_then( '90' );
		$this->set_settings( [ 'eu_price_rule' => false ] );

		foreach ( $this->places( $id ) as $name => $place ) {
			$this->assertSame(
				[ $place[0], $place[1] ? [ '150,00 kr' ] : [], isset( $place[3] ) ? [ '100,00' ] : [] ],
				$this->said( $place[2] ),
				$name
			);
		}
		$line = $this->add( $id )['items'][0];
		$this->assertSame( [ '15000', [] ], [ $line['prices']['regular_price'], $line['item_data'] ] );
		$this->assertContains( $id, wc_get_product_ids_on_sale() );
	}

	public function test_one_reduced_variation_has_its_prior_price_though_anothers_is_unknown() {
		$id = $this->one_of_five( [ 'sale_price' => '60' ] );
		make_product(
			[
				'parent_id'  => $id,
				'sale_price' => '70',
			],
			\WC_Product_Variation::class
		);
		\WC_Product_Variable::sync( $id );

		$this->assertSame( [ true, [], [ '100,00' ] ], $this->said( $this->card( $id ) ) );
	}

	public function test_a_group_states_its_reduced_childs_prior_price_on_its_card_and_in_that_row() {
		$children = [ $this->raised_then( '60' ), $this->raised_then( '90' ), $this->unknown() ];
		$group    = $this->group_of( ...$children );
		$form     = $this->block(
			'add-to-cart',
			[
				'productId'       => $group,
				'showLowestPrice' => true,
			]
		);

		$this->assertSame( [ true, [], [ '100,00' ] ], $this->said( $this->card( $group ) ) );
		$this->assertSame( [ false, [ '100,00 kr' ], [ '100,00' ] ], $this->said( $form ) );
		$this->assertCount( 1, $this->texts( $form, "//*[@data-child=$children[0]]//small" ) );
		$this->assertSame(
			[ false, [], [] ],
			$this->said( $this->card( $this->group_of( $children[1], $children[2] ) ) )
		);
	}

	public function test_carts_strike_the_prior_price_or_nothing_and_charge_as_before() {
		$variation = wc_get_product( $this->one_of_five( [ 'sale_price' => '60' ] ) )->get_children()[0];
		foreach ( [ $this->raised_then( '60' ), $variation, $this->raised_then( '90' ), $this->unknown() ] as $id ) {
			$cart = $this->add( $id );
		}
		$stated = [ 'Lowest price in the 30 days before the sale', '100,00 kr' ];
		$seen   = fn( $line ) => [
			$line['prices']['price'],
			$line['prices']['regular_price'],
			$line['prices']['raw_prices']['regular_price'] / 10 ** $line['prices']['raw_prices']['precision'],
			array_values( $line['item_data'][0] ?? [] ),
			array_values( $line['extensions']['vitrin']['details'][0] ?? [] ),
		];

		$this->assertEquals(
			[
				[ '7500', '10000', 100, $stated, $stated ],
				[ '7500', '10000', 100, $stated, $stated ],
				[ '11250', '11250', 112.5, [], [] ],
				[ '7500', '7500', 75, [], [] ],
			],
			array_map( $seen, $cart['items'] )
		);
		$this->assertSame( '27000', $cart['totals']['total_items'] );
		$this->assertSame(
			[ false, [], [ '100,00', '100,00' ] ],
			$this->said( Html::capture( fn() => wc_get_template( 'cart/cart.php' ) ) )
		);

		// As WooCommerce prints it into the cart's page, and with another tax than the shop's.
		update_option( 'woocommerce_tax_display_cart', 'excl' );
		$line = \Automattic\WooCommerce\Blocks\Package::container()
			->get( \Automattic\WooCommerce\Blocks\Domain\Services\Hydration::class )
			->get_rest_api_response_data( '/wc/store/v1/cart' )['body']['items'][0];
		$this->assertSame( [ '6000', '8000' ], [ $line['prices']->price, $line['prices']->regular_price ] );
		$this->assertStringStartsWith( '80,00', $line['item_data'][0]['value'] );
	}

	public function test_a_line_that_an_add_on_lifts_above_the_prior_price_saves_nothing() {
		add_action(
			'woocommerce_before_calculate_totals',
			fn( $cart ) => array_map( fn( $line ) => $line['data']->set_price( '110' ), $cart->get_cart() )
		);
		$line = $this->add( $this->raised_then( '60' ) )['items'][0];

		$this->assertSame( [ '13750', [] ], [ $line['prices']['regular_price'], $line['item_data'] ] );
	}

	public function test_coupons_and_discount_plugins_still_see_a_sale_that_is_no_reduction() {
		$id = $this->raised_then( '90' );
		make_coupon(
			'notonsale',
			[
				'discount_type'      => 'percent',
				'amount'             => 50,
				'exclude_sale_items' => true,
			]
		);
		$listed = [];
		add_action(
			'woocommerce_before_calculate_totals',
			function () use ( &$listed ) {
				$listed = wc_get_product_ids_on_sale();
			}
		);
		$this->add( $id );
		$this->cart( '/apply-coupon', [ 'code' => 'notonsale' ] );

		$this->assertSame( '0', $this->cart()['totals']['total_discount'] );
		$this->assertContains( $id, $listed );
	}

	public function test_the_store_api_gives_the_prior_price_and_the_owner_gets_the_stored_one() {
		[ $real, $none ] = [ $this->raised_then( '60' ), $this->raised_then( '90' ) ];
		$store           = function ( $id ) {
			$product = $this->rest( 'GET', "/wc/store/v1/products/$id" )->get_data();
			return [ $product['on_sale'], $product['prices']->price, $product['prices']->regular_price ];
		};
		$this->assertSame( [ true, '7500', '10000' ], $store( $real ) );
		$this->assertSame( [ false, '11250', '11250' ], $store( $none ) );

		$as_stored = [ false, [ '150,00 kr' ], [] ];
		wp_set_current_user( make_user( 'administrator' ) );
		$listed = $this->rest(
			'GET',
			'/wc/v3/products',
			null,
			[
				'on_sale'  => true,
				'per_page' => 100,
			]
		)->get_data();
		$listed = array_column( $listed, null, 'id' )[ $none ];
		$this->assertSame(
			[ true, '120', $as_stored ],
			[ $listed['on_sale'], $listed['regular_price'], $this->said( $listed['price_html'] ) ]
		);

		$GLOBALS['current_screen'] = new class() {
			public function in_admin() {
				return true;
			}
		};
		$this->assertSame( $as_stored, $this->said( wc_get_product( $none )->get_price_html() ) );

		add_filter( 'wp_doing_ajax', '__return_true' );
		$_SERVER['HTTP_REFERER'] = admin_url( 'edit.php' );
		$this->assertSame( $as_stored, $this->said( wc_get_product( $none )->get_price_html() ) );
		$_SERVER['HTTP_REFERER'] = home_url( '/shop/' );
		$this->assertSame( [ false, [], [] ], $this->said( wc_get_product( $none )->get_price_html() ) );
	}

	public function test_search_engines_are_given_the_prior_price_to_strike_or_none() {
		$amounts = function ( $id ) {
			$data = new \WC_Structured_Data();
			$data->generate_product_data( wc_get_product( $id ) );
			// Older versions of WooCommerce state a simple product's amounts as they were entered, without VAT.
			return array_map(
				fn( $amount ) => $amount['valueAddedTaxIncluded'] || wc_get_product( $id )->is_type( 'grouped' )
					? $amount['price']
					: wc_format_decimal( $amount['price'] * 1.25, 2 ),
				$data->get_data()[0]['offers'][0]['priceSpecification']
			);
		};
		$none    = $this->raised_then( '90' );

		$this->assertSame( [ '75.00', '100.00' ], $amounts( $this->raised_then( '60' ) ) );
		$this->assertSame( [ '112.50' ], $amounts( $none ) );
		$this->assertSame( [ '112.50' ], $amounts( $this->group_of( $none ) ) );
		$this->set_settings( [ 'eu_price_rule' => false ] );
		$this->assertSame( [ '112.50', '150.00' ], $amounts( $none ) );
	}

	public function test_a_suggestion_claims_nothing_whatever_a_plugin_adds_to_a_sale() {
		$this->raised_then( '60', [ 'name' => 'Zither' ] );
		$price = fn() => str_replace( "\u{a0}", ' ', $this->suggestions( 'zither' )[0]['price'] );
		$this->assertSame( '75,00 kr', $price() );

		add_filter(
			'woocommerce_get_price_html',
			fn( $html, $product ) => $html . ( $product->is_on_sale() ? ' Save 50%' : '' ),
			10,
			2
		);
		$this->assertSame( '75,00 kr', $price() );
	}

	public function test_a_themes_figure_stays_only_if_the_prior_price_bears_it_out() {
		$id = $this->raised_then( '60' );
		foreach ( [
			'-50%'       => 'Sale',
			'Save 75 kr' => 'Sale',
			'-25%'       => '-25%',
			'Bargain'    => 'Bargain',
		] as $theirs => $shown ) {
			add_filter( 'woocommerce_sale_flash', fn() => "<span class=\"onsale\" data-id=\"7\">$theirs</span>" );
			$this->assertSame( [ $shown ], $this->texts( $this->template( $id, 'loop/sale-flash.php' ), '.onsale' ) );
		}
	}

	public function test_the_owners_badge_needs_a_reduction_and_brings_the_prior_price() {
		update_option( OwnBadges::OPTION, [ [ 'text' => 'Outlet' ] ], true );
		add_filter( 'woocommerce_sale_flash', '__return_empty_string' );
		$said = fn( $id ) => $this->said( $this->card( $id, [ 'showPrice' => false ] ) );

		$this->assertSame( [ true, [], [ '100,00' ] ], $said( $this->raised_then( '60' ) ) );
		$this->assertSame( [ false, [], [] ], $said( $this->raised_then( '90' ) ) );
	}

	public function test_a_price_that_a_plugin_hides_is_not_given_away() {
		$id = $this->raised_then( '60' );
		add_filter( 'woocommerce_get_price_html', fn() => 'Log in to see prices' );

		foreach ( $this->places( $id ) as $name => $place ) {
			$this->assertSame( [ false, [], [] ], $this->said( $place[2] ), $name );
		}
	}

	public function test_a_page_with_the_lowest_price_block_states_it_there_alone() {
		$id     = $this->raised_then( '60' );
		$lowest = '<!-- wp:vitrin/lowest-price /-->';
		$this->open( "/?post_type=product&p=$id" );
		$page = function ( $template ) use ( $id ) {
			$GLOBALS['_wp_current_template_content'] = $template;
			return $this->said( CurrentProduct::with( wc_get_product( $id ), fn() => do_blocks( $template ) ) )[2];
		};

		foreach ( [ '<!-- wp:vitrin/add-to-cart /-->', '<!-- wp:woocommerce/product-price /-->' ] as $price ) {
			$others = '<!-- wp:vitrin/product-grid {"kind":"handpicked","productIds":[' . make_product()
				. "]} -->$lowest<!-- /wp:vitrin/product-grid -->";

			$this->assertSame( [ '100,00' ], $page( $price ) );
			$this->assertSame( [ '100,00' ], $page( $price . $lowest ) );
			$this->assertSame( [ '100,00' ], $page( $lowest . $price ) );
			$this->assertSame( [ '100,00' ], $page( $price . $others ), 'A card’s block is about its own product.' );
		}
	}

	public function test_lists_of_sales_read_the_history_once() {
		$ids   = array_map( fn() => $this->raised_then( '60' ), range( 1, 4 ) );
		$lists = [
			fn() => $this->collection(
				[ 'woocommerceHandPickedProducts' => $ids ],
				'<!-- wp:woocommerce/product-price /-->'
			),
			fn() => do_shortcode( '[products ids=' . implode( ',', $ids ) . ']' ),
			fn() => $this->rest( 'GET', '/wc/store/v1/products', null, [ 'include' => $ids ] ),
			fn() => $this->cart(),
		];
		array_map( $this->add( ... ), $ids );
		// The Store API of older versions loads its products one at a time.
		if ( version_compare( WC()->version, '10.9', '<' ) ) {
			unset( $lists[2] );
		}

		foreach ( $lists as $at => $list ) {
			\Vitrin\Plugin::subject( \Vitrin\Pricing\PricingSubject::class )->history->unload();
			$this->assertCount( 1, preg_grep( '/vitrin_prices/', $this->queries( $list ) ), "List $at" );
		}
	}
}
