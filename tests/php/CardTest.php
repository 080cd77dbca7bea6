<?php
declare(strict_types=1);

namespace Vitrin\Tests;

final class CardTest extends ShopTestCase {
	private function badges( $id ) {
		return $this->texts( $this->card( $id ), '.vitrin-badge' );
	}

	public function test_has_the_right_button_for_each_type() {
		$button = fn( $sku ) => $this->texts( $this->card( id_of( $sku ) ), '.vitrin-card__button' )[0];
		$href   = fn( $sku ) => $this->texts( $this->card( id_of( $sku ) ), '.vitrin-card__button/@href' );

		$this->assertSame( 'Add to cart: Beanie', $button( 'woo-beanie' ) );
		$this->assertSame( [], $href( 'woo-beanie' ) );
		$this->assertSame( 'Select options: Hoodie', $button( 'woo-hoodie' ) );
		$this->assertSame( [ get_permalink( id_of( 'woo-hoodie' ) ) ], $href( 'woo-hoodie' ) );
		$this->assertSame( 'View products: Logo Collection', $button( 'logo-collection' ) );
		$this->assertSame( [ wc_get_product( id_of( 'wp-pennant' ) )->get_product_url() ], $href( 'wp-pennant' ) );
		$this->assertSame( 'Read more: Twin-Lens Camera', $button( 'twin-lens-camera' ) );
	}

	public function test_badges_sale_new_and_sold_out() {
		update_option( 'vitrin_settings', [ 'eu_price_rule' => false ] );
		$this->assertSame( [ 'Sale', 'New' ], $this->badges( make_product( [ 'sale_price' => '40' ] ) ) );
		$this->assertSame(
			[ 'Sold out' ],
			$this->badges(
				make_product(
					[
						'sale_price'   => '40',
						'stock_status' => 'outofstock',
					]
				)
			)
		);
		$this->assertSame( [], $this->badges( make_product( [ 'date_created' => time() - 31 * DAY_IN_SECONDS ] ) ) );
	}

	public function test_a_percentage_never_promises_too_much() {
		update_option(
			'vitrin_settings',
			[
				'eu_price_rule'  => false,
				'sale_badge'     => 'percent',
				'new_badge_days' => 0,
			]
		);

		$this->assertSame(
			[ '−29%' ],
			$this->badges(
				make_product(
					[
						'regular_price' => '100',
						'sale_price'    => '70.1',
					]
				)
			)
		);
		$this->assertSame(
			[ '−10%' ],
			$this->badges(
				make_product(
					[
						'regular_price' => '100',
						'sale_price'    => '90',
					]
				)
			)
		);
		$this->assertSame(
			[ '−50%' ],
			$this->badges( make_variable( [ [ 'sale_price' => '40' ], [ 'sale_price' => '40' ] ] ) )
		);
		$this->assertSame( [ 'Sale' ], $this->badges( make_variable( [ [ 'sale_price' => '40' ], [] ] ) ) );
		$this->assertSame( [ 'Sale' ], $this->badges( id_of( 'logo-collection' ) ) );
	}

	public function test_a_changed_price_or_stock_shows_at_once() {
		$simple   = make_product();
		$variable = make_variable( [ [] ] );
		$shown    = fn( $id ) => $this->texts( $this->card( $id ), '.vitrin-card__price' )[0];
		$this->assertSame( [ '100,00 kr', '100,00 kr' ], [ $shown( $simple ), $shown( $variable ) ] );

		change_product(
			$simple,
			[
				'regular_price' => '160',
				'stock_status'  => 'outofstock',
			]
		);
		change_product( wc_get_product( $variable )->get_children()[0], [ 'regular_price' => '240' ] );

		$this->assertSame( [ '200,00 kr', '300,00 kr' ], [ $shown( $simple ), $shown( $variable ) ] );
		$this->assertSame( [ 'Sold out' ], $this->badges( $simple ) );
	}

	public function test_has_a_responsive_image_and_a_lazy_second_one() {
		$html = $this->card( id_of( 'ribbed-vase' ) );

		$this->assertCount( 2, $this->texts( $html, '//img[@srcset][@sizes][@width][@height]' ) );
		$this->assertSame( [ 'lazy' ], $this->texts( $html, '.vitrin-card__image--hover/@loading' ) );
		$this->assertStringContainsString(
			'placeholder',
			$this->texts( $this->card( id_of( 'hard-no-photo' ) ), '//img/@src' )[0]
		);
	}

	public function test_each_part_can_be_left_out() {
		$parts = [
			'showImage'      => 'media',
			'showHoverImage' => 'image--hover',
			'showBadges'     => 'badges',
			'showTitle'      => 'title',
			'showPrice'      => 'price',
			'showRating'     => 'rating',
			'showButton'     => 'action',
			'showQuickView'  => 'quick-view',
		];
		$id    = id_of( 'butterfly-chair' );
		foreach ( $parts as $attribute => $class ) {
			$this->assertCount( 1, $this->texts( $this->card( $id ), ".vitrin-card__$class" ), $attribute );
			$this->assertCount(
				0,
				$this->texts( $this->card( $id, [ $attribute => false ] ), ".vitrin-card__$class" ),
				$attribute
			);
		}
		$this->assertSame(
			[ 'Butterfly Chair' ],
			$this->texts( $this->card( $id, [ 'showTitle' => false ] ), '.vitrin-card__picture/@aria-label' )
		);
	}

	public function test_fires_the_loop_hooks_for_plugins_without_a_second_card() {
		add_action(
			'woocommerce_after_shop_loop_item_title',
			fn() => printf( '<i>%d %d</i>', (int) $GLOBALS['product']->get_id(), (int) get_the_ID() )
		);
		add_action( 'vitrin_card_end', fn( $product ) => printf( '<b>%s</b>', esc_html( $product->get_sku() ) ) );
		$id   = id_of( 'woo-beanie' );
		$html = $this->card( $id );

		$this->assertSame( [ "$id $id" ], $this->texts( $html, '//i' ) );
		$this->assertSame( [ 'woo-beanie' ], $this->texts( $html, '//b' ) );
		$this->assertStringNotContainsString( 'woocommerce-loop-product', $html );
		$this->assertSame(
			10,
			has_action( 'woocommerce_after_shop_loop_item', 'woocommerce_template_loop_add_to_cart' )
		);
		$this->assertNull( $GLOBALS['product'] );
	}

	public function test_a_theme_can_override_the_template() {
		global $wp_stylesheet_path;

		wp_set_template_globals();
		$wp_stylesheet_path = __DIR__ . '/fixtures/theme'; // phpcs:ignore WordPress.WP.GlobalVariablesOverride
		$html               = $this->card( id_of( 'woo-beanie' ) );
		wp_set_template_globals();

		$this->assertSame( [ 'Themed Beanie' ], $this->texts( $html, '//li' ) );
	}

	public function test_columns_shrink_at_the_breakpoints() {
		$style = fn( $attributes ) => implode(
			' ',
			preg_match_all(
				'/columns-\w+:(\d)/',
				$this->block( 'product-grid', $attributes + [ 'perPage' => 1 ] ),
				$found
			)
				? $found[1]
				: []
		);

		$this->assertSame( '8 6 4 3 2 2', $style( [ 'columns' => 8 ] ) );
		$this->assertSame( '1 1 1 1 1 1', $style( [ 'columns' => 1 ] ) );
		$this->assertSame(
			'4 4 4 2 2 1',
			$style(
				[
					'columnsTablet' => 2,
					'columnsMobile' => 1,
				]
			)
		);
	}
}
