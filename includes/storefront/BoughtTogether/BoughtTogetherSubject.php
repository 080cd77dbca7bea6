<?php
declare(strict_types=1);

namespace Vitrin\BoughtTogether;

use Vitrin\Access\AccessSubject;
use Vitrin\Assets\AssetsSubject;
use Vitrin\Cards\CardsSubject;
use Vitrin\Cart\CartSubject;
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

	public function __construct(
		private readonly CardsSubject $cards,
		private readonly CatalogSubject $catalog,
		private readonly ProductSubject $product,
		private readonly SwatchesSubject $swatches,
		private readonly VariationsSubject $variations,
		private readonly PricingSubject $pricing,
		private readonly CartSubject $cart,
		private readonly AccessSubject $access,
		private readonly AssetsSubject $assets,
		private readonly SettingsSubject $settings,
	) {
		$this->baskets = new Baskets();
	}

	public function register(): void {}

	public function blocks(): array {
		return [];
	}
}
