<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Blocks\BlockFinder;
use WP_Block_Type_Registry;
use WP_Translation_File;
use const Vitrin\DIR;

/** Work that a request does once, or not at all, and that the answers stay true. */
final class RepeatedWorkTest extends PriceTestCase {
	public function test_the_build_lists_every_class_with_the_file_that_declares_it() {
		$listed = require DIR . '/build/classes.php';

		$this->assertCount( 1 + count( glob( DIR . '/includes/*/*/{,*/}*.php', GLOB_BRACE ) ), $listed );
		foreach ( $listed as $name => $file ) {
			$code = implode( '', file( DIR . $file ) );
			preg_match( '/^namespace (.+?);.*?^(?:\w+ )?(?:class|interface|enum|trait) (\w+)/ms', $code, $found );
			$this->assertSame( "$found[1]\\$found[2]", $name );
		}
		$this->assertFalse( class_exists( 'Vitrin\Cart\Missing' ) );
	}

	public function test_the_swedish_that_opcache_keeps_is_that_of_the_mo_file() {
		$php = WP_Translation_File::create( DIR . '/languages/vitrin-sv_SE.l10n.php' );
		$mo  = WP_Translation_File::create( DIR . '/languages/vitrin-sv_SE.mo' );

		$this->assertGreaterThan( 500, count( $php->entries() ) );
		$this->assertEquals( $mo->entries(), $php->entries() );
		$this->assertSame( $mo->headers()['plural-forms'], $php->headers()['plural-forms'] );
	}

	public function test_the_blocks_are_registered_after_those_of_woocommerce() {
		$places = array_flip( array_keys( WP_Block_Type_Registry::get_instance()->get_all_registered() ) );

		$this->assertGreaterThan( $places['woocommerce/product-collection'], $places['vitrin/header'] );
	}

	public function test_a_template_part_is_built_once_until_it_is_edited() {
		$id     = get_block_template( 'twentytwentyfive//footer', 'wp_template_part' )->wp_id;
		$page   = '<!-- wp:template-part {"slug":"footer"} /-->';
		$search = fn() => array_column( BlockFinder::in( $page ), 'blockName' );
		$search();
		$built  = did_filter( 'get_block_template' );
		$search();
		$this->assertSame( $built, did_filter( 'get_block_template' ) );

		wp_update_post(
			[
				'ID'           => $id,
				'post_content' => '<!-- wp:vitrin/counter /-->',
			]
		);
		$this->assertSame( [ 'vitrin/counter' ], $search() );
	}

	public function test_a_reduction_is_shared_until_a_plugin_changes_the_price() {
		$id         = make_with_past(
			[
				60 => [ 'regular_price' => '100' ],
				1  => [ 'sale_price' => '80' ],
			]
		);
		$product    = wc_get_product( $id );
		$reductions = $this->pricing->reductions;
		$seen       = [];

		$reductions->about(
			$product,
			function () use ( $reductions, $product, $id, &$seen ) {
				$seen[] = $reductions->of( $product )[ $id ];
				$seen[] = $reductions->of( $product )[ $id ];
				add_filter( 'woocommerce_product_get_price', fn() => '70' );
				$seen[] = $reductions->of( $product )[ $id ];
			}
		);

		$this->assertSame( $seen[0], $seen[1] );
		$this->assertSame( [ 80.0, 80.0, 70.0 ], array_column( $seen, 'price' ) );
		$this->assertNotSame( $seen[2], $reductions->of( $product )[ $id ] );
	}
}
