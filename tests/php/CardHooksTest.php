<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use RuntimeException;
use Vitrin\Account\LoginForm;
use Vitrin\Cards\CardsSubject;
use Vitrin\Plugin;

/**
 * The manual's list of WooCommerce's hooks for the card, the mini cart and the login, and what plugins do with them.
 */
final class CardHooksTest extends ShopTestCase {
	private const TEMPLATES = [
		'templates/content-product.php',
		'templates/loop/add-to-cart.php',
		'templates/loop/price.php',
		'templates/loop/rating.php',
		'templates/loop/sale-flash.php',
		'templates/cart/mini-cart.php',
		'templates/cart/cart-item-data.php',
		'templates/myaccount/form-login.php',
	];

	public function test_the_manual_lists_all_that_woocommerces_templates_and_scripts_have() {
		$list = new HookList( 'woocommerce-hooks.md' );

		$this->assertSame( [], $list->lacks( HookList::hooks_in( ...self::TEMPLATES ) ) );
		// The login's classes need no list, since its form is WooCommerce's own template.
		$this->assertSame( [], $list->lacks( HookList::classes_in( ...array_slice( self::TEMPLATES, 0, -1 ) ) ) );
		$this->assertSame(
			[],
			$list->lacks(
				HookList::events_in( 'assets/js/frontend/add-to-cart.js', 'assets/js/frontend/cart-fragments.js' )
			)
		);
	}

	public function test_every_hook_that_the_manual_says_works_is_fired() {
		update_option( 'vitrin_settings', [ 'eu_price_rule' => false ] );
		add_filter( 'woocommerce_cart_item_thumbnail', fn( $html ) => $html );
		$id    = make_product( [ 'sale_price' => '40' ] );
		$fired = HookList::fired_by( fn() => [ $this->card( $id ), $this->add( $id ), LoginForm::render( false ) ] );

		$this->assertSame(
			[],
			array_values(
				array_diff( ( new HookList( 'woocommerce-hooks.md' ) )->working( 'action', 'filter' ), $fired )
			)
		);
	}

	public function test_a_callback_that_throws_in_a_card_leaves_hooks_globals_and_output_as_they_were() {
		add_action( 'woocommerce_after_shop_loop_item_title', fn() => throw new RuntimeException( 'Broken plugin' ) );
		$level = ob_get_level();
		try {
			\Vitrin\Markup\Html::capture(
				fn() => Plugin::subject( CardsSubject::class )->renderer->render(
					[ wc_get_product( make_product() ) ],
					new \Vitrin\Catalog\CardOptions( 'minimal', [], '' )
				)
			);
			$this->fail( 'The callback did not run.' );
		} catch ( RuntimeException $error ) {
			$this->assertSame( 'Broken plugin', $error->getMessage() );
		}

		$this->assertSame(
			10,
			has_action( 'woocommerce_after_shop_loop_item', 'woocommerce_template_loop_add_to_cart' )
		);
		$this->assertFalse( Plugin::subject( CardsSubject::class )->renderer->is_rendering() );
		$this->assertNull( $GLOBALS['product'] );
		$this->assertSame( $level, ob_get_level() );
	}

	public function test_plugins_reword_the_sale_badge_but_claim_no_figure_under_the_eu_rule() {
		$id     = make_with_past(
			[
				60 => [],
				1  => [ 'sale_price' => '40' ],
			],
			[ 'date_created' => time() - 60 * DAY_IN_SECONDS ]
		);
		$badges = fn() => $this->texts( $this->card( $id ), '.vitrin-badge' );

		add_filter( 'woocommerce_sale_flash', fn() => '<span class="onsale">Deal &amp; more</span>' );
		$this->assertSame( [ 'Deal & more' ], $badges() );
		add_filter( 'woocommerce_sale_flash', fn() => '-70%', 20 );
		$this->assertSame( [ 'Sale' ], $badges() );
		add_filter( 'woocommerce_sale_flash', '__return_empty_string', 30 );
		$this->assertSame( [], $badges() );
	}

	public function test_a_plugin_can_take_the_button_away_or_have_it_post_the_page() {
		$id     = make_product( [ 'sku' => 'cup' ] );
		$button = fn( $attribute ) => $this->texts( $this->card( $id ), ".add_to_cart_button/@$attribute" );
		$this->assertSame(
			[ [ 'cart:add' ], [ 'cup' ] ],
			[ $button( 'data-vitrin-action' ), $button( 'data-product_sku' ) ]
		);
		$this->assertStringNotContainsString( 'ajax_add_to_cart', $this->card( $id ) );

		add_filter(
			'woocommerce_loop_add_to_cart_args',
			fn( $args ) => [
				'class'    => 'add_to_cart_button',
				'quantity' => 6,
			] + $args
		);
		$this->assertSame( [ [], [ '6' ] ], [ $button( 'data-vitrin-action' ), $button( 'data-quantity' ) ] );

		add_filter( 'woocommerce_loop_add_to_cart_link', '__return_empty_string' );
		$this->assertSame( [], $button( 'name' ) );
	}

	public function test_plugins_print_on_the_same_side_of_the_button_as_in_woocommerce() {
		add_action( 'woocommerce_after_shop_loop_item', fn() => print '<i>Tax</i>', 9 );
		add_action( 'woocommerce_after_shop_loop_item', fn() => print '<i>Compare</i>' );

		$this->assertSame(
			[ 'Tax', 'Add to cart: Test product', 'Compare' ],
			$this->texts( $this->card( make_product() ), '//i | //button[@name]' )
		);
	}

	public function test_a_catalogue_mode_that_unhooks_woocommerces_button_takes_ours_away() {
		$buttons = function () {
			Plugin::subject( CardsSubject::class )->renderer->notice_catalogue_mode();
			return $this->texts( $this->card( id_of( 'woo-beanie' ) ), '.vitrin-card__button' );
		};
		remove_action( 'woocommerce_after_shop_loop_item', 'woocommerce_template_loop_add_to_cart' );
		$without = $buttons();
		add_action( 'woocommerce_after_shop_loop_item', 'woocommerce_template_loop_add_to_cart' );

		$this->assertSame( [ [], [ 'Add to cart: Beanie' ] ], [ $without, $buttons() ] );
	}

	public function test_a_login_form_with_another_hosts_script_needs_a_page() {
		$this->assertFalse( LoginForm::render( false )->needs_a_page() );

		add_action( 'woocommerce_login_form', fn() => wp_print_script_tag( [ 'src' => '//captcha.example/api.js' ] ) );
		$this->assertTrue( LoginForm::render( false )->needs_a_page() );
	}
}
