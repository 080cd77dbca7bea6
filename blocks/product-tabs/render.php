<?php
declare(strict_types=1);

use Vitrin\Access\CurrentProduct;
use Vitrin\Blocks\BlockAttributes;

defined( 'ABSPATH' ) || exit;

/**
 * @var WP_Block                    $block
 * @var Vitrin\Assets\FeatureLoader $loader
 */
$settings = new BlockAttributes( $block->attributes );
$product  = CurrentProduct::of_block( $block );
if ( ! $product ) {
	return;
}

CurrentProduct::with(
	$product,
	static function () use ( $settings, $loader ): void {
		$tabs = array_filter( (array) apply_filters( 'woocommerce_product_tabs', [] ), 'is_array' );
		if ( $tabs ) {
			$loader->need( 'tabs' );
			echo '<div ' . wp_kses_data( get_block_wrapper_attributes() ) . '>';
			$args = [
				'tabs'       => $tabs,
				'layout'     => $settings->choice( 'layout', [ 'tabs', 'accordion' ] ),
				'open_first' => $settings->flag( 'openFirst' ),
			];
			Vitrin\Product\RatingField::during( static fn() => ( new Vitrin\Markup\View( 'tabs' ) )->render( $args ) );
			Vitrin\Assets\AssetBundles::print_style_for_no_script( 'tabs' );
			echo '</div>';
		}

		// WooCommerce fires these beside its own tabs only. On a block template it has unhooked its defaults by now.
		if (
			is_product()
			&& ! has_action( 'woocommerce_after_single_product_summary', 'woocommerce_output_product_data_tabs' )
		) {
			foreach ( [ 'woocommerce_share', 'woocommerce_after_single_product_summary' ] as $hook ) {
				if ( ! did_action( $hook ) ) {
					Vitrin\Product\StandInCallbacks::fire( $hook, [ 'woocommerce_upsell_display' => '__return_null' ] );
				}
			}
		}
	}
);
