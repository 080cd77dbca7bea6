<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Patterns\PatternLibrary;

final class CardBlocksTest extends ShopTestCase {
	private const TITLE = '<!-- wp:vitrin/card-title /-->';

	private function grid( $card, $skus = [ 'straw-sun-hat', 'woo-hoodie' ], $more = [] ) {
		$picked = [
			'kind'       => 'handpicked',
			'productIds' => array_map( fn( $sku ) => is_int( $sku ) ? $sku : id_of( $sku ), $skus ),
		];
		return do_blocks( get_comment_delimited_block_content( 'vitrin/product-grid', $picked + $more, $card ) );
	}

	private function sizes( $id, $choice = [] ) {
		return $this->rest( 'GET', "/vitrin/v1/products/$id/sizes", null, compact( 'choice' ) )->get_data();
	}

	public function test_the_gallery_design_says_what_the_usual_card_does() {
		$skus  = [ 'straw-sun-hat', 'woo-hoodie', 'harbour-parka', 'twin-lens-camera', 'hard-markup', 'hard-no-photo' ];
		$usual = $this->grid( '', $skus, [ 'showLowestPrice' => true ] );
		$ours  = $this->grid( PatternLibrary::content( 'card-gallery' ), $skus );

		$this->assertCount( 6, $this->texts( $ours, '.vitrin-card--blocks' ) );
		$parts = [ '.vitrin-badge', '//h2', '.vitrin-card__price', '.vitrin-card__lowest', '.vitrin-card__rating' ];
		foreach ( [ ...$parts, '//img/@src', '//a/@href', '//button/@value' ] as $path ) {
			$this->assertNotEmpty( $this->texts( $usual, $path ), $path );
			$this->assertEqualsCanonicalizing( $this->texts( $usual, $path ), $this->texts( $ours, $path ), $path );
		}
	}

	public function test_blocks_keep_their_order_and_styles_and_what_is_the_same_is_rendered_once() {
		$rendered = [];
		add_filter(
			'render_block',
			function ( $html, $block ) use ( &$rendered ) {
				$rendered[] = $block['blockName'];
				return $html;
			},
			10,
			2
		);
		$html = $this->grid(
			'<!-- wp:group {"layout":{"type":"flex"}} --><div class="wp-block-group"><!-- wp:vitrin/card-terms /-->'
			. '<!-- wp:paragraph --><p>by</p><!-- /wp:paragraph --></div><!-- /wp:group -->'
			. '<!-- wp:vitrin/card-title {"level":4,"style":{"color":{"text":"#123456"}}} /--><!-- wp:post-terms {"term":"product_cat"} /-->'
			. '<!-- wp:vitrin/card-rating /--><!-- wp:vitrin/card-stock {"metadata":{"blockVisibility":false}} /-->',
			[ 'straw-sun-hat', 'apothecary-jars' ]
		);

		$this->assertSame( 'NorrskenbyStraw Sun HatAccessories', $this->texts( $html, '//li' )[0] );
		$this->assertStringStartsWith( 'HemmabyApothecary JarsHome', $this->texts( $html, '//li' )[1] );
		$this->assertCount( 2, $this->texts( $html, '//*[contains(@style,"#123456")]/h4' ) );
		$this->assertCount( 1, $this->texts( $html, '.wp-block-vitrin-card-rating' ) );
		$counts = array_count_values( array_filter( $rendered ) );
		$this->assertSame(
			[ 1, 1, 1, 2 ],
			array_map(
				fn( $name ) => $counts[ $name ],
				[ 'core/group', 'core/paragraph', 'vitrin/card-title', 'core/post-terms' ]
			)
		);
	}

	public function test_every_hook_of_a_card_fires_once_whatever_the_design() {
		$hooks = [
			'woocommerce_before_shop_loop_item',
			'woocommerce_before_shop_loop_item_title',
			'woocommerce_shop_loop_item_title',
			'vitrin_card_after_price',
			'woocommerce_after_shop_loop_item_title',
			'woocommerce_after_shop_loop_item',
			'vitrin_card_end',
		];
		foreach ( $hooks as $hook ) {
			add_action( $hook, fn() => print '<i>' . esc_html( $hook ) . '</i>' );
		}
		$designs = array_map(
			PatternLibrary::content( ... ),
			[ 'card-gallery', 'card-editorial', 'card-framed', 'card-detailed' ]
		);
		foreach ( [ ...$designs, '<!-- wp:vitrin/card-image /-->', self::TITLE . self::TITLE ] as $design ) {
			$this->assertSame( $hooks, $this->texts( $this->grid( $design, [ 'ribbed-vase' ] ), '//i' ) );
		}
	}

	public function test_the_shops_card_is_used_by_each_list_without_one_of_its_own() {
		$card = '<!-- wp:paragraph --><p class="ours">Ours</p><!-- /wp:paragraph -->'
			. self::TITLE . '<!-- wp:vitrin/product-grid /-->';
		$save = fn() => $this->rest( 'PUT', '/vitrin/v1/card', [ 'content' => $card ] )->get_status();
		wp_set_current_user( make_user( 'editor' ) );
		$this->assertSame( 403, $save() );
		wp_set_current_user( 1 );
		$this->assertSame( 200, $save() );

		$ids      = (string) id_of( 'woo-cap' );
		$wishlist = $this->rest( 'GET', '/vitrin/v1/wishlist/cards', null, compact( 'ids' ) )->get_data();
		$this->assertStringContainsString( 'Ours', wp_json_encode( $wishlist ) );
		$this->assertStringContainsString( 'vitrin-wishlist__remove', wp_json_encode( $wishlist ) );
		$this->assertSame(
			[ 2, 2, 0, 0, 0 ],
			array_map(
				fn( $html ) => count( $this->texts( $html, '.ours' ) ),
				[
					$this->grid( '' ),
					$this->grid( '', more: [ 'showLowestPrice' => true ] ),
					$this->grid( '', more: [ 'cardStyle' => 'boxed' ] ),
					$this->grid( '', more: [ 'showRating' => false ] ),
					$this->grid( self::TITLE ),
				]
			)
		);
	}

	public function test_a_card_can_be_made_of_shortcodes() {
		$html = do_shortcode( '[vitrin_product_grid kind="sale" per_page="2"][vitrin_card_image][vitrin_card_badges][/vitrin_card_image]<br />[vitrin_card_title][/vitrin_product_grid]' );

		$this->assertSame( [ 'Sale', 'Sale' ], $this->texts( $html, '.vitrin-card__overlay' ) );
		$this->assertCount( 2, $this->texts( $html, '//li/div/h2' ) );
	}

	public function test_terms_stock_and_excerpt_show_only_what_is_public() {
		$note = new \WC_Product_Attribute();
		$note->set_id( wc_attribute_taxonomy_id_by_name( 'color' ) );
		$note->set_name( 'pa_color' );
		$note->set_options( [ term_id( 'Red', 'pa_color' ) ] );
		$id = make_product(
			[
				'attributes'        => [ $note ],
				'short_description' => '<p>One &amp; <b>two</b> [gallery] three four five</p>',
			]
		);

		$html = $this->grid(
			'<!-- wp:vitrin/card-terms {"taxonomy":"pa_color"} /--><!-- wp:vitrin/card-terms {"taxonomy":"product_type"} /-->'
			. '<!-- wp:vitrin/card-stock /--><!-- wp:vitrin/card-excerpt {"words":4} /-->',
			[ $id, 'hard-last-three', 'twin-lens-camera', 'woo-cap' ]
		);
		$this->assertSame( [ 'Yellow' ], $this->texts( $html, '.vitrin-card__terms' ) );
		$this->assertSame(
			[ 'In stock', 'Only 3 left', 'Sold out', 'In stock' ],
			$this->texts( $html, '.vitrin-card__stock' )
		);
		$this->assertSame( 'One & two three…', $this->texts( $html, '.vitrin-card__excerpt' )[0] );
	}

	public function test_sizes_are_asked_for_one_attribute_at_a_time_and_only_what_can_be_bought_is_offered() {
		$id        = id_of( 'hard-diagonal' );
		$available = fn( $step ) => array_column( $step['options'], 'isAvailable', 'label' );
		$this->assertEquals( array_fill_keys( [ 'Red', 'Blue' ], true ), $available( $this->sizes( $id ) ) );

		$step = $this->sizes( $id, [ 'attribute_pa_color' => 'red' ] );
		$this->assertSame( [ 'Red' ], $step['chosen'] );
		$this->assertSame( [ 'Small' ], array_keys( array_filter( $available( $step ) ) ) );

		$gap = $this->sizes( id_of( 'hard-price-gap' ) )['options'];
		$this->assertEquals( [ '10,00 kr', '90,00 kr' ], str_replace( "\u{a0}", ' ', array_column( $gap, 'price' ) ) );

		$any  = $this->sizes( id_of( 'hard-any-size' ), [ 'attribute_pa_color' => 'blue' ] )['options'][1];
		$line = $this->cart( '/add-item', $any['item'] )['items'][0];
		$this->assertEqualsCanonicalizing( [ 'Blue', $any['label'] ], array_column( $line['variation'], 'value' ) );

		add_filter( 'woocommerce_variation_is_active', '__return_false' );
		$this->assertSame( [], array_filter( $available( $this->sizes( id_of( 'harbour-parka' ) ) ) ) );
	}

	public function test_a_product_that_needs_its_form_has_no_sizes_on_the_card() {
		$button = fn() => $this->grid( '<!-- wp:vitrin/card-button /-->', [ 'harbour-parka' ] );
		$this->assertStringContainsString( 'card-sizes:open', $button() );

		add_filter( 'woocommerce_product_supports', '__return_false' );
		$this->assertStringNotContainsString( 'card-sizes:open', $button() );
		$this->assertSame( [], $this->sizes( id_of( 'harbour-parka' ) )['options'] );
	}
}
