<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Blocks\Registrar;

final class ShortcodesTest extends ShopTestCase {
	public function test_every_block_has_one_that_prints_what_the_block_does() {
		$GLOBALS['post'] = get_post( id_of( 'straw-sun-hat' ) ); // phpcs:ignore WordPress.WP.GlobalVariablesOverride
		// WordPress counts images, and loads only the first ones eagerly.
		add_filter( 'pre_wp_get_loading_optimization_attributes', '__return_empty_array' );
		$without_ids = fn( $html ) => preg_replace( '/\b(id|for|aria-\w+)="[^"]*"/', '', $html );

		$this->assertSame( [], array_diff( array_map( 'basename', glob( \Vitrin\DIR . '/blocks/*' ) ), Registrar::names() ) );
		foreach ( Registrar::names() as $name ) {
			$this->assertSame( $without_ids( $this->block( $name ) ), $without_ids( do_shortcode( '[vitrin_' . strtr( $name, '-', '_' ) . ']' ) ), $name );
		}
		unset( $GLOBALS['post'] );
	}

	public function test_attributes_get_their_types_however_they_are_spelled() {
		$ids  = [ id_of( 'milk-bottle' ), id_of( 'ribbed-vase' ), id_of( 'woo-cap' ) ];
		$html = do_shortcode( sprintf( '[vitrin_product_grid kind="handpicked" productIds="%s" per_page="2" show-price="no" heading="Wool &amp; linen" class="mine" colour="red" columns="many"]', implode( ', ', $ids ) ) );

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
}
