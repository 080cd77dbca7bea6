<?php
declare(strict_types=1);

namespace Vitrin\Classic;

use Vitrin\Cards\CardRenderer;
use Vitrin\Pricing\Prices;
use Vitrin\Settings\Settings;
use WC_Product;

/**
 * States the lowest price before a sale in a classic theme's own lists and product page, where Vitrin has other parts
 * on them. Themes move the price between hooks, but all print it with WooCommerce's template.
 *
 * @internal
 */
final class ClassicPrices {
	/** By template: the settings that put Vitrin's parts beside it. */
	private const PLACES = [
		'loop/price.php'           => [ 'classic_loop_swatches', 'classic_loop_quick_view', 'classic_loop_wishlist' ],
		'single-product/price.php' => [ 'classic_product_swatches', 'classic_product_wishlist' ],
	];

	public function __construct(
		private readonly Settings $settings,
		private readonly Prices $prices,
		private readonly CardRenderer $cards,
	) {}

	public function register(): void {
		add_action( 'woocommerce_after_template_part', [ $this, 'state_lowest' ], 9 );
	}

	public function state_lowest( mixed $template ): void {
		$product = $this->product_for( $template );
		// What the EU rule requires is in the price's own markup already.
		$lowest = $product && ! $this->prices->required_prior( $product ) ? $this->prices->lowest_html( $product ) : '';
		if ( '' !== $lowest ) {
			wp_enqueue_style( 'vitrin-classic-loop' );
			// phpcs:ignore WordPress.Security.EscapeOutput -- Escaped by Prices.
			echo "<span class=\"vitrin-loop__lowest\">$lowest</span>";
		}
	}

	private function product_for( mixed $template ): ?WC_Product {
		$settings = is_string( $template ) ? self::PLACES[ $template ] ?? [] : [];
		$product  = $GLOBALS['product'] ?? null;

		return $product instanceof WC_Product
			&& array_filter( $settings, $this->settings->is_on( ... ) )
			&& ! $this->cards->is_rendering()
			&& ! did_action( FramedPage::BEGUN )
			&& $product->is_on_sale() ? $product : null;
	}
}
