<?php
declare(strict_types=1);

namespace Vitrin\Product;

use Vitrin\Access\AccessSubject;
use Vitrin\Assets\AssetsSubject;
use Vitrin\Pricing\PricingSubject;
use Vitrin\Settings\SettingsSubject;
use Vitrin\Swatches\SwatchesSubject;
use Vitrin\Variations\VariationsSubject;
use Vitrin\Wiring\SubjectWithBlocks;

/**
 * The product page's blocks, and quick view.
 *
 * @internal
 */
final class ProductSubject implements SubjectWithBlocks {
	public readonly ProductFormRenderer $forms;
	public readonly QuickView $quick_view;
	public readonly ProductFacts $facts;
	private readonly GalleryRenderer $galleries;

	public function __construct(
		SwatchesSubject $swatches,
		private readonly VariationsSubject $variations,
		private readonly PricingSubject $pricing,
		private readonly AccessSubject $access,
		private readonly AssetsSubject $assets,
		SettingsSubject $settings,
	) {
		$tables = $variations->tables;
		$loader = $assets->loader;
		$values = $settings->values;

		$this->facts      = new ProductFacts( $values, $pricing->prices );
		$this->forms      = new ProductFormRenderer( $tables, $swatches->pickers, $this->facts, $values, $loader );
		$this->galleries  = new GalleryRenderer( $tables, $values, $loader );
		$this->quick_view = new QuickView( $this->galleries, $this->forms, $loader, $values );
	}

	public function register(): void {
		( new ProductFormPost( $this->variations->tables ) )->register();
		( new SingleProductTemplate() )->register();
		( new ProductRoutes( $this->access->routes, $this->quick_view, $this->facts, $this->galleries ) )->register();
		( new StickyColumns() )->register();
		( new VideoField() )->register();
	}

	public function blocks(): array {
		return [
			'add-to-cart'        => [ 'forms' => $this->forms ],
			'product-gallery'    => [ 'galleries' => $this->galleries ],
			'product-tabs'       => [ 'loader' => $this->assets->loader ],
			'sticky-product-bar' => [
				'prices' => $this->pricing->prices,
				'loader' => $this->assets->loader,
			],
			'quick-view'         => [ 'quick_view' => $this->quick_view ],
			'lowest-price'       => [
				'forms'  => $this->forms,
				'prices' => $this->pricing->prices,
			],
		];
	}
}
