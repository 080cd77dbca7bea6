<?php
declare(strict_types=1);

namespace Vitrin\Classic;

use Closure;
use Vitrin\Cards\CardRenderer;
use Vitrin\Pricing\Prices;
use Vitrin\Settings\Settings;
use WC_Product;

/**
 * Gives a classic theme's own lists and product page our prices, with the lowest before a sale, where Vitrin has other
 * parts on them. Themes move the price between hooks, but all print it with WooCommerce's template.
 *
 * @internal
 */
final class ClassicPrices {
	/** By template: the settings that put Vitrin's parts beside it. */
	private const PLACES = [
		'loop/price.php'           => [ 'classic_loop_swatches', 'classic_loop_quick_view', 'classic_loop_wishlist' ],
		'single-product/price.php' => [ 'classic_product_swatches', 'classic_product_wishlist' ],
	];

	private ?Closure $filter = null;

	public function __construct(
		private readonly Settings $settings,
		private readonly Prices $prices,
		private readonly CardRenderer $cards,
	) {}

	public function register(): void {
		add_action( 'woocommerce_before_template_part', [ $this, 'before' ], 11 );
		add_action( 'woocommerce_after_template_part', [ $this, 'after' ], 9 );
		add_filter( 'woocommerce_sale_flash', [ $this, 'check_badge' ], PHP_INT_MAX, 3 );
	}

	public function before( mixed $template ): void {
		$product = $this->product_for( $template );
		if ( $product ) {
			$ours         = $this->prices->html( $product );
			$this->filter = static fn( mixed $html, mixed $asked ): mixed => $asked === $product ? $ours : $html;
			add_filter( 'woocommerce_get_price_html', $this->filter, PHP_INT_MAX, 2 );
		}
	}

	public function after( mixed $template ): void {
		$product = $this->product_for( $template );
		if ( $product && $this->filter ) {
			remove_filter( 'woocommerce_get_price_html', $this->filter, PHP_INT_MAX );
			$lowest = $this->prices->lowest_html( $product );
			wp_enqueue_style( 'vitrin-classic-loop' );
			// phpcs:ignore WordPress.Security.EscapeOutput -- Escaped by Prices.
			echo '' === $lowest ? '' : "<span class=\"vitrin-loop__lowest\">$lowest</span>";
		}
	}

	/** A sale that the price rule denies gets no badge. */
	public function check_badge( mixed $html, mixed $post, mixed $product ): mixed {
		$template = is_product() && get_queried_object_id() === get_the_ID() ? 'single-product' : 'loop';

		return $product instanceof WC_Product
			&& $this->product_for( "$template/price.php" )
			&& ! $this->prices->is_reduced( $product ) ? '' : $html;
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
