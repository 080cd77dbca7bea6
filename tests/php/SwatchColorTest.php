<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Swatches\CssColor;
use Vitrin\Swatches\SwatchTermScreen;
use Vitrin\Swatches\TermLook;

final class SwatchColorTest extends ShopTestCase {
	protected function tearDown(): void {
		$_POST = [];
		parent::tearDown();
	}

	public function test_a_colour_is_a_name_a_code_or_a_function() {
		foreach ( [
			'navy',
			'#1a2b3c',
			'#abc',
			'rgb(1, 2, 3)',
			'rgba(1,2,3,.5)',
			'rgb(1 2 3 / 50%)',
			'hsl(210deg 40% 20%)',
		] as $color ) {
			$this->assertSame( $color, CssColor::parse( $color ) );
		}
		$this->assertSame(
			[ 'lightblue', '#abc123' ],
			array_map( CssColor::parse( ... ), [ ' Light Blue ', 'ABC123' ] )
		);
		foreach ( [
			'',
			'#12345',
			'marinblå',
			'navyy',
			'rgb(1)',
			'rgb(1,2,3,4,5)',
			'red;position:fixed',
			'url(x)',
			'inherit',
		] as $text ) {
			$this->assertNull( CssColor::parse( $text ), $text );
		}
	}

	public function test_the_term_screen_keeps_a_name_and_says_what_it_refuses() {
		wp_set_current_user( 1 );
		$screen = new SwatchTermScreen();
		$screen->attach();
		$blue = term_id( 'Blue', 'pa_color' );
		$save = function ( $color ) use ( $blue, $screen ) {
			$_POST = [
				'vitrin_swatch_nonce'            => wp_create_nonce( 'vitrin_swatch_nonce' ),
				'vitrin_product_attribute_color' => $color,
			];
			wp_update_term( $blue, 'pa_color' );
			ob_start();
			$screen->show_refusal();
			return [ TermLook::colors( $blue ), wp_strip_all_tags( ob_get_clean() ) ];
		};

		$this->assertSame( [ [ 'navy' ], '' ], $save( 'Navy' ) );
		$this->assertContains(
			'background-color:navy',
			$this->texts( $this->block( 'add-to-cart', [ 'productId' => id_of( 'woo-hoodie' ) ] ), '//@style' )
		);

		[ $kept, $notice ] = $save( '#12345' );
		$this->assertSame( [ 'navy' ], $kept );
		$this->assertStringStartsWith( 'The colour was not changed. “#12345” is not a colour.', $notice );
		$this->assertStringStartsWith(
			'“#12345” is not a colour.',
			wp_insert_term( 'Ink', 'pa_color' )->get_error_message()
		);
	}
}
