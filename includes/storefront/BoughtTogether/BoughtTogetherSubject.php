<?php
declare(strict_types=1);

namespace Vitrin\BoughtTogether;

use Vitrin\Access\AccessSubject;
use Vitrin\Assets\AssetsSubject;
use Vitrin\Catalog\CatalogSubject;
use Vitrin\Pricing\PricingSubject;
use Vitrin\Product\ProductSubject;
use Vitrin\Settings\SettingsSubject;
use Vitrin\Swatches\SwatchesSubject;
use Vitrin\Variations\VariationsSubject;
use Vitrin\Wiring\SubjectWithBlocks;

/**
 * Products that go with a product, chosen by the owner or learnt from orders.
 *
 * @internal
 */
final class BoughtTogetherSubject implements SubjectWithBlocks {
	public readonly Baskets $baskets;

	private readonly Items $items;

	private readonly OfferRenderer $offers;

	public function __construct(
		CatalogSubject $catalog,
		ProductSubject $product,
		SwatchesSubject $swatches,
		VariationsSubject $variations,
		PricingSubject $pricing,
		private readonly AccessSubject $access,
		AssetsSubject $assets,
		private readonly SettingsSubject $settings,
	) {
		$this->baskets = new Baskets();
		$this->items   = new Items( $variations->tables, $swatches->pickers, $product->facts );
		$this->offers  = new OfferRenderer(
			$catalog->catalog,
			$this->items,
			$pricing->prices,
			$settings->values,
			$assets->loader
		);
	}

	public function register(): void {
		$this->offers->register();
		( new CompanionsField() )->register();
		( new LearningJobs( new Learner( $this->baskets ), $this->baskets, $this->settings->values ) )->register();
		( new OfferPost( $this->items ) )->register();
		( new OfferRoute( $this->access->routes, $this->items ) )->register();
	}

	public function blocks(): array {
		return [ 'bought-together' => [ 'offers' => $this->offers ] ];
	}
}
