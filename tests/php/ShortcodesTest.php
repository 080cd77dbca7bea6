<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Blocks\BlockRegistrar;

final class ShortcodesTest extends ShopTestCase {
	public function test_every_block_has_one_that_prints_what_the_block_does() {
		$GLOBALS['post'] = get_post( id_of( 'straw-sun-hat' ) ); // phpcs:ignore WordPress.WP.GlobalVariablesOverride
		// WordPress counts images, and loads only the first ones eagerly.
		add_filter( 'pre_wp_get_loading_optimization_attributes', '__return_empty_array' );
		$without_ids = fn( $html ) => preg_replace( '/\b(id|for|aria-\w+)="[^"]*"/', '', $html );

		$this->assertSame(
			[],
			array_diff( array_map( 'basename', glob( \Vitrin\DIR . '/blocks/*' ) ), BlockRegistrar::names() )
		);
		foreach ( BlockRegistrar::names() as $name ) {
			$this->assertSame(
				$without_ids( $this->block( $name ) ),
				$without_ids( do_shortcode( '[vitrin_' . strtr( $name, '-', '_' ) . ']' ) ),
				$name
			);
		}
		unset( $GLOBALS['post'] );
	}

	public function test_attributes_get_their_types_however_they_are_spelled() {
		$ids  = [ id_of( 'milk-bottle' ), id_of( 'ribbed-vase' ), id_of( 'woo-cap' ) ];
		$html = do_shortcode(
			sprintf( '[vitrin_product_grid kind="handpicked" productIds="%s" per_page="2" show-price="no" heading="Wool &amp; linen" class="mine" colour="red" columns="many"]', implode( ', ', $ids ) )
		);

		$this->assertSame( [ 'Milk Bottle', 'Ribbed Vase' ], $this->texts( $html, '.vitrin-card__title' ) );
		$this->assertSame( [], $this->texts( $html, '.vitrin-card__price' ) );
		$this->assertSame( [ 'Wool & linen' ], $this->texts( $html, '.mine//h2' ) );
	}

	public function test_one_holds_text_and_other_shortcodes_as_the_classic_editor_saves_them() {
		$html = apply_filters( 'the_content', "[vitrin_campaign_bar]\n\nEnds in [vitrin_countdown ends_at=\"2099-01-01T00:00:00\"]\n\n[/vitrin_campaign_bar]\n\n[vitrin_popup]Hello[/vitrin_popup]" );

		$this->assertCount( 1, $this->texts( $html, '.vitrin-campaign__message//*[@data-vitrin="countdown"]' ) );
		$this->assertSame( [ 'Hello' ], $this->texts( $html, '.vitrin-popup' ) );
		$this->assertStringNotContainsString( '[', wp_strip_all_tags( $html ) );
	}

	private function note( $shortcode ) {
		return implode( '', $this->texts( do_shortcode( $shortcode ), '.vitrin-shortcode-note' ) );
	}

	public function test_whoever_may_edit_is_told_what_was_not_understood() {
		wp_set_current_user( 1 );
		$told = [
			'[vitrin_product_grid knd="sale"]'          => 'knd="sale": There is no such attribute. Did you mean kind?',
			'[vitrin_product_grid sale]'                => 'sale: There is no such attribute.',
			'[vitrin_product_grid kind]'                => 'kind: It needs a value.',
			'[vitrin_product_grid kind="sael"]'         => 'kind="sael": Here it can be: new, handpicked,',
			'[vitrin_product_grid kind="sale" order_by="x"]' => 'order_by="x": Here it can be: date,',
			'[vitrin_product_grid columns="many"]'      => 'Write a number',
			'[vitrin_product_grid per_page="500"]'      => 'Write a whole number from 1 to 100.',
			'[vitrin_product_grid show_price="nej"]'    => 'Write yes or no.',
			'[vitrin_product_grid kind="category" term_ids="hoodies"]' => 'Write IDs',
			'[vitrin_product_grid align="middle"]'      => 'Here it can be: left,',
			'[vitrin_product_grid style="color:red"]'   => 'only be set on the block',
			'[vitrin_product_filters filters="price,colour"]' => 'attribute:color',
			'[vitrin_category_tiles layout="carousel"]' => 'grid, slider.',
			'[vitrin_mini_cart icon="trolley"]'         => 'bag, basket, cart.',
			'[vitrin_counter]500[/vitrin_counter]'      => 'between its tags',
			'[vitrin_countdown]'                        => 'It needs ends_at.',
			'[vitrin_countdown ends_at="2099-02-31"]'   => 'That date does not exist',
			'[vitrin_countdown ends_at="2099-01-01" units="weeks"]' => 'days, hours',
			'[vitrin_counter starts_at="2099-02-02" ends_at="2099-01-01"]' => 'It ends before it starts',
			'[vitrin_popup starts_at="2099-01-01" trigger="leave"]A[/vitrin_popup]' => 'delay, scroll, exit, link.',
			'[vitrin_popup][vitrin_counter valeu="5"][/vitrin_popup]' => 'vitrin_counter valeu="5"',
			'[vitrin_counter x="&lt;b&gt;&#91;gallery&#93;"]' => 'x="<b>[gallery]"',
		];
		foreach ( $told as $shortcode => $words ) {
			$this->assertStringContainsString( $words, $this->note( $shortcode ), $shortcode );
		}
		$this->assertTrue( DONOTCACHEPAGE );

		$right = '[vitrin_product_grid kind="sale" per-page="2" layout="slider" show_rating paging="none"
				class="a" align="wide" /]
			[vitrin_product_grid kind="archive" perPage="2" paging="links"]
			[vitrin_post_list layout="list" columns="2" term_ids="1, 2,"]
			[vitrin_product_filters filters="price,attribute:color"]
			[vitrin_counter value="2.5" decimals="1" starts_at=""]
			[vitrin_popup starts_at="28 March 2037 9am" delay="5000"]A
			[vitrin_countdown ends_at="2099-01-01"][/vitrin_popup]';
		$this->assertSame( '', $this->note( $right ) );
	}

	public function test_nobody_else_sees_a_note() {
		$wrong           = '[vitrin_counter valeu="5"]';
		$author          = make_user( 'author' );
		$post_of         = fn( $user ) => get_post(
			wp_insert_post(
				[
					'post_title'  => 'A',
					'post_author' => $user,
				]
			)
		);
		$GLOBALS['post'] = $post_of( 1 ); // phpcs:ignore WordPress.WP.GlobalVariablesOverride

		foreach ( [ 0, make_user( 'customer' ), $author ] as $user ) {
			wp_set_current_user( $user );
			$this->assertSame( do_shortcode( '[vitrin_counter]' ), do_shortcode( $wrong ) );
		}

		$GLOBALS['post'] = $post_of( $author ); // phpcs:ignore WordPress.WP.GlobalVariablesOverride
		$this->assertNotSame( '', $this->note( $wrong ) );
		add_filter( 'wp_doing_cron', '__return_true' );
		$this->assertSame( '', $this->note( $wrong ) );
		unset( $GLOBALS['post'] );
	}

	public function test_a_campaign_whose_dates_are_not_understood_is_not_shown() {
		$slips = [
			'start="2099-01-01"',
			'starts="tomorrow"',
			'strats_at="next week"',
			'when="1/1/2099"',
			'starts_at',
			'starts_at=2020-01-01 12:00',
			'starts_at=“2099-01-01”',
			'until="friday"',
		];
		foreach ( $slips as $slip ) {
			$this->assertSame( '', do_shortcode( "[vitrin_campaign_bar $slip]EARLY50[/vitrin_campaign_bar]" ), $slip );
		}
		$this->assertStringContainsString(
			'Sale',
			do_shortcode( '[vitrin_campaign_bar colour="red"]Sale[/vitrin_campaign_bar]' )
		);
	}

	public function test_a_menu_takes_the_panels_that_it_encloses() {
		$html = do_shortcode( '[vitrin_menu][vitrin_mega_panel item="Interior"]Vases [vitrin_counter][/vitrin_mega_panel][/vitrin_menu]' );

		$this->assertSame( [ 'Vases 100' ], $this->texts( $html, '//li[a="Interior"]/div' ) );
	}
}
