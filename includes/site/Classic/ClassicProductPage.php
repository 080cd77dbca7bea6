<?php
declare(strict_types=1);

namespace Vitrin\Classic;

use Vitrin\Access\CurrentProduct;
use Vitrin\Assets\FeatureLoader;
use Vitrin\Product\ProductFormRenderer;
use Vitrin\Product\ProductSummary;
use Vitrin\Product\ProductTypeForm;
use Vitrin\Settings\Settings;
use Vitrin\Wishlist\Buttons;

/**
 * Adds swatches and a wishlist button to WooCommerce's classic product page.
 *
 * @internal
 */
final class ClassicProductPage {
	/** False where a plugin has taken the price off the page. */
	private bool $has_price = true;

	public function __construct(
		private readonly Settings $settings,
		private readonly ProductFormRenderer $forms,
		private readonly Buttons $hearts,
		private readonly FeatureLoader $loader,
	) {}

	public function register(): void {
		add_action( 'woocommerce_before_single_product', [ $this, 'adopt' ] );
	}

	/** Swatches come with Vitrin's form, which takes the place of WooCommerce's and of the price above it. */
	public function adopt(): void {
		$product = wp_is_block_theme() || did_action( FramedPage::BEGUN )
			? null
			: CurrentProduct::find( (int) get_the_ID() );
		if ( ! $product ) {
			return;
		}
		$is_ours = 'variable' === $product->get_type()
			&& $this->settings->is_on( 'classic_product_swatches' )
			&& ! ProductTypeForm::has_plugins_template( 'variable' );
		if ( $is_ours && remove_action( 'woocommerce_variable_add_to_cart', 'woocommerce_variable_add_to_cart', 30 ) ) {
			add_action( ProductSummary::HOOK, [ $this, 'take_price' ], PHP_INT_MIN );
			add_action( 'woocommerce_variable_add_to_cart', [ $this, 'render_form' ], 30 );
		}
		if ( $this->settings->is_on( 'classic_product_wishlist' ) ) {
			add_action( 'woocommerce_single_product_summary', [ $this, 'render_heart' ], 31 );
		}
	}

	/** Where a plugin has taken the form away, WooCommerce's price stays. */
	public function take_price(): void {
		$removed         = ProductSummary::removed();
		$this->has_price = ! in_array( 'price', $removed, true );
		if ( ! in_array( 'form', $removed, true ) ) {
			// Themes call for the price from hooks of their own, so it is its template that is silenced.
			add_action( 'woocommerce_before_template_part', [ $this, 'silence_price' ] );
			add_action( 'woocommerce_after_template_part', [ $this, 'silence_price' ] );
		}
	}

	public function silence_price( mixed $template ): void {
		if ( 'single-product/price.php' === $template && get_queried_object_id() === get_the_ID() ) {
			'woocommerce_before_template_part' === current_action() ? ob_start() : ob_end_clean();
		}
	}

	public function render_form(): void {
		$product = CurrentProduct::find( (int) get_the_ID() );
		if ( $product ) {
			array_map( 'wp_enqueue_style', [ 'vitrin-controls', 'vitrin-block-add-to-cart' ] );
			$this->loader->need( 'classic-gallery' );
			echo '<div class="wp-block-vitrin-add-to-cart" data-vitrin="classic-gallery">';
			$this->forms->render(
				$product,
				'page',
				$this->has_price ? [ 'price', 'quantity', 'lowestPrice' ] : [ 'quantity' ]
			);
			echo '</div>';
		}
	}

	public function render_heart(): void {
		$product = CurrentProduct::find( (int) get_the_ID() );
		if ( $product ) {
			wp_enqueue_style( 'vitrin-block-wishlist-button' );
			$this->hearts->offer();
			echo '<p>';
			Buttons::render( $product, 'vitrin-save', true );
			echo '</p>';
		}
	}
}
