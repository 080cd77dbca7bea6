<?php
declare(strict_types=1);

namespace Vitrin\Tests;

require_once __DIR__ . '/ManualPage.php';

/** Runs the manual's longer PHP samples as they are printed, with the demo's products for their IDs. */
final class ManualSamplesTest extends ArchiveTestCase {
	/** `$id` is in the sample's scope. */
	private function run_sample( $page, $words, $replacements = [], $id = 0 ) {
		// phpcs:ignore Squiz.PHP.Eval -- The project's own manual.
		eval( strtr( ManualPage::open( $page )->sample( $words ), $replacements ) );
	}

	private static function products() {
		return [
			42 => id_of( 'woo-cap' ),
			17 => id_of( 'woo-belt' ),
		];
	}

	public function test_a_grid_kind() {
		$this->run_sample( 'catalogue.md', 'vitrin_grid_kinds', self::products() );

		$this->assertSame( array_values( self::products() ), $this->listed( [ 'kind' => 'staff-picks' ] ) );
	}

	public function test_a_search_engine() {
		$this->run_sample( 'search.md', 'vitrin_search_engine', self::products() );

		$this->assertSame( array_values( self::products() ), $this->ids( $this->open( '/?s=zzz&post_type=product' ) ) );
	}

	public function test_assigning_a_size_guide() {
		$guide    = wp_insert_post(
			[
				'post_type'    => 'vitrin_content',
				'post_status'  => 'publish',
				'post_title'   => 'Waists',
				'post_content' => 'Measure around the waist.',
			]
		);
		$category = wc_get_product( id_of( 'woo-cap' ) )->get_category_ids()[0];
		$this->run_sample( 'shared-content.md', '_vitrin_assignment', [ 12 => $category ], $guide );

		$link = fn( $sku ) => $this->block( 'size-guide', [ 'productId' => id_of( $sku ) ] );
		$this->assertStringContainsString( 'vitrin-guide-link', $link( 'woo-cap' ) );
		$this->assertStringNotContainsString( 'vitrin-guide-link', $link( 'woo-hoodie' ) );
	}

	public function test_purging_another_cache() {
		$purged = [];
		add_filter(
			'pre_http_request',
			function ( $answer, $request, $url ) use ( &$purged ) {
				$purged[] = "$request[method] $url";
				return new \WP_Error();
			},
			10,
			3
		);
		$this->run_sample( 'caching.md', 'vitrin_purge_pages' );

		do_action( 'vitrin_purge_pages', [ id_of( 'woo-cap' ) ] );
		do_action( 'vitrin_purge_pages', null );

		$this->assertSame( [ 'PURGE ' . get_permalink( id_of( 'woo-cap' ) ), 'PURGE ' . home_url( '/' ) ], $purged );
	}

	public function test_the_shortcodes_are_understood() {
		preg_match_all( '/^\[vitrin_.+/m', ManualPage::open( 'classic-themes.md' )->text, $samples );
		$this->assertNotEmpty( $samples[0] );
		wp_set_current_user( 1 );
		$ids = [ '12,34' => implode( ',', self::products() ) ];

		foreach ( $samples[0] as $sample ) {
			$for_editor = do_shortcode( strtr( $sample, $ids ) );
			$this->assertStringContainsString( 'wp-block-vitrin-', $for_editor, $sample );
			$this->assertStringNotContainsString( 'vitrin-shortcode-note', $for_editor, $sample );
		}
	}
}
