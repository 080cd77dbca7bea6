<?php
declare(strict_types=1);

namespace Vitrin\Product;

use Vitrin\Assets\Loader;
use Vitrin\Blocks\Attributes;
use Vitrin\Markup\Icon;
use Vitrin\Markup\View;
use Vitrin\Settings\Settings;
use WC_Product;

/** The inside of the quick view: the product page's own gallery and form. */
final class QuickView {
	public function __construct(
		private readonly Galleries $galleries,
		private readonly Forms $forms,
		private readonly Loader $loader,
		private readonly Settings $settings,
	) {}

	/** The page has something that opens it. Nothing is fetched before the shopper shows interest. */
	public function offer(): void {
		$this->loader->need( 'quick-view', [ 'vitrin-block-product-gallery', 'vitrin-block-add-to-cart', 'vitrin-block-wishlist-button' ] );
		foreach ( [ 'cart', 'product', 'gallery', 'lightbox', 'wishlist' ] as $feature ) {
			$this->loader->need( $feature );
		}
	}

	/** The eye on a product's picture. */
	public static function render_link( WC_Product $product, string $url, string $class_name ): void {
		printf(
			'<a class="%s no-prefetch" href="%s" data-vitrin-action="quick-view:open" data-product="%d" aria-haspopup="dialog" aria-label="%s">',
			esc_attr( $class_name ),
			esc_url( $url ),
			(int) $product->get_id(),
			/* translators: %s: a product's name. */
			esc_attr( sprintf( __( 'Quick view: %s', 'vitrin' ), $product->get_title() ) )
		);
		Icon::render( 'eye' );
		echo '</a>';
	}

	public function html( WC_Product $product ): string {
		ob_start();
		Current::with(
			$product,
			fn() => ( new View( 'quick-view' ) )->render(
				[
					'product' => $product,
					'gallery' => fn() => $this->galleries->render( $product, new Attributes( [ 'thumbnails' => 'none' ] ) ),
					'form'    => fn() => $this->forms->render( $product, 'quick-view', [ 'price', 'quantity', 'buyNow', ...$this->settings->is_on( 'quick_view_lowest_price' ) ? [ 'lowestPrice' ] : [] ] ),
				]
			)
		);
		return (string) ob_get_clean();
	}
}
