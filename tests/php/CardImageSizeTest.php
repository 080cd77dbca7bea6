<?php
declare(strict_types=1);

namespace Vitrin\Tests;

final class CardImageSizeTest extends ShopTestCase {
	private function quality_at( $width ) {
		$file = get_temp_dir() . uniqid( 'vitrin-' ) . '.jpg';
		imagejpeg( imagecreatetruecolor( 900, 900 ), $file );
		$editor = wp_get_image_editor( $file );
		$editor->resize( $width, null );
		wp_delete_file( $file );

		return $editor->get_quality();
	}

	/** @requires extension gd */
	public function test_only_the_cards_size_is_compressed_harder_and_a_sites_own_quality_stands() {
		$this->assertSame( [ 72, 82 ], [ $this->quality_at( 400 ), $this->quality_at( 600 ) ] );

		add_filter( 'wp_editor_set_quality', fn() => 95 );
		$this->assertSame( 95, $this->quality_at( 400 ) );
	}
}
