<?php
declare(strict_types=1);

namespace Vitrin\Product;

use Vitrin\Access\CurrentProduct;
use Vitrin\Assets\FeatureLoader;
use Vitrin\Blocks\BlockAttributes;
use Vitrin\Languages\Languages;
use Vitrin\Markup\Icon;
use Vitrin\Markup\View;
use Vitrin\Settings\Settings;
use WC_Product;

/**
 * The inside of the quick view: the product page's own gallery and form.
 *
 * @internal
 */
final class QuickView {
	public function __construct(
		private readonly GalleryRenderer $galleries,
		private readonly ProductFormRenderer $forms,
		private readonly FeatureLoader $loader,
		private readonly Settings $settings,
	) {}

	/** Call this on a page that has a quick view link. Nothing is fetched until the shopper points at one. */
	public function offer(): void {
		$this->loader->need(
			'quick-view',
			[ 'vitrin-block-product-gallery', 'vitrin-block-add-to-cart', 'vitrin-block-wishlist-button' ]
		);
		foreach ( [ 'cart', 'product', 'gallery', 'lightbox', 'wishlist' ] as $feature ) {
			$this->loader->need( $feature );
		}
		// Once for the page, however many cards ask.
		if ( ! has_filter( 'vitrin_config', [ $this, 'configure' ] ) ) {
			add_filter( 'vitrin_config', [ $this, 'configure' ] );
			// Called for its side effect: plugins load their variation scripts when that template is looked up.
			ProductTypeForm::has_plugins_template( 'variable' );
		}
	}

	/**
	 * Tells the script when a catalogue mode has removed the form. Some do that only on real pages, so the quick view's
	 * REST request could not tell.
	 *
	 * @param array<string, mixed> $config
	 * @return array<string, mixed>
	 */
	public function configure( array $config ): array {
		return in_array( 'form', ProductSummary::removed(), true ) ? $config + [ 'isCatalogue' => true ] : $config;
	}

	/** Prints the eye icon that opens the quick view. Themes' copies of `card.php` call it. */
	public static function render_link( WC_Product $product, string $url, string $class_name ): void {
		printf(
			'<a class="%s no-prefetch" href="%s" data-vitrin-action="quick-view:open" data-product="%d" aria-haspopup="dialog" aria-label="%s">',
			esc_attr( $class_name ),
			esc_url( $url ),
			(int) $product->get_id(),
			/* translators: %s: a product's name. */
			esc_attr( sprintf( __( 'Quick view: %s', 'vitrin' ), Languages::text( $product->get_title() ) ) )
		);
		Icon::render( 'eye' );
		echo '</a>';
	}

	public static function render_button( WC_Product $product, string $url, string $label ): void {
		printf(
			'<a class="vitrin-button vitrin-button--outline no-prefetch" href="%s" data-vitrin-action="quick-view:open" data-product="%d" aria-haspopup="dialog">%s<span class="vitrin-hidden">: <bdi>%s</bdi></span></a>',
			esc_url( $url ),
			(int) $product->get_id(),
			esc_html( $label ),
			esc_html( $product->get_name() )
		);
	}

	public function html( WC_Product $product, bool $has_form = true ): string {
		$parts = [
			'price'       => true,
			'quantity'    => true,
			'buyNow'      => true,
			'lowestPrice' => $this->settings->is_on( 'quick_view_lowest_price' ),
			'noForm'      => ! $has_form,
		];
		ob_start();
		CurrentProduct::with(
			$product,
			fn() => ( new View( 'quick-view' ) )->render(
				[
					'product' => $product,
					'gallery' => fn() =>
						$this->galleries->render( $product, new BlockAttributes( [ 'thumbnails' => 'none' ] ) ),
					'form'    => fn() =>
						$this->forms->render( $product, 'quick-view', array_keys( array_filter( $parts ) ) ),
				]
			)
		);
		return (string) ob_get_clean();
	}
}
