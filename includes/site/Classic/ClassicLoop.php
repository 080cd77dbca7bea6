<?php
declare(strict_types=1);

namespace Vitrin\Classic;

use Vitrin\Assets\FeatureLoader;
use Vitrin\Cards\CardRenderer;
use Vitrin\Cards\ProductLoader;
use Vitrin\Product\QuickView;
use Vitrin\Settings\Settings;
use Vitrin\Wishlist\Buttons;
use WC_Product;

/**
 * Adds swatches, the quick view and a heart to the products of WooCommerce's classic loop.
 *
 * @internal
 */
final class ClassicLoop {
	public function __construct(
		private readonly Settings $settings,
		private readonly CardRenderer $cards,
		private readonly QuickView $quick_view,
		private readonly Buttons $hearts,
		private readonly FeatureLoader $loader,
	) {}

	public function register(): void {
		add_action( 'woocommerce_before_shop_loop', [ $this, 'prime' ] );
		// Last, outside the elements that themes open on this hook and then hide or lay over the picture.
		add_action( 'woocommerce_after_shop_loop_item', [ $this, 'render' ], 1000 );
	}

	/** So that the swatches cost no query for each product. */
	public function prime(): void {
		if (
			! wp_is_block_theme()
			&& ( is_shop() || is_product_taxonomy() )
			&& $this->settings->is_on( 'classic_loop_swatches' )
		) {
			ProductLoader::load( array_map( 'intval', array_column( $GLOBALS['wp_query']->posts, 'ID' ) ) );
		}
	}

	public function render(): void {
		$product = $GLOBALS['product'] ?? null;
		// In a block theme, WooCommerce's blocks fire this hook too, in markup of another shape.
		if (
			! $product instanceof WC_Product
			|| $this->cards->is_rendering()
			|| ( wp_is_block_theme() && ! wc_get_loop_prop( 'is_shortcode' ) )
			|| post_password_required( $product->get_id() )
		) {
			return;
		}
		$has_colors = $this->settings->is_on( 'classic_loop_swatches' );
		$has_heart  = $this->settings->is_on( 'classic_loop_wishlist' );
		$has_eye    = $this->settings->is_on( 'classic_loop_quick_view' );
		if ( ! $has_colors && ! $has_heart && ! $has_eye ) {
			return;
		}
		wp_enqueue_style( 'vitrin-classic-loop' );
		echo '<div class="vitrin-loop">';
		if ( $has_colors ) {
			$this->loader->need( 'card-swatches' );
			$this->cards->render_swatches( $product );
		}
		if ( $has_heart ) {
			$this->hearts->offer();
			Buttons::render( $product, 'vitrin-loop__button vitrin-loop__save' );
		}
		if ( $has_eye ) {
			$this->quick_view->offer();
			QuickView::render_link( $product, $product->get_permalink(), 'vitrin-loop__button' );
		}
		echo '</div>';
	}
}
