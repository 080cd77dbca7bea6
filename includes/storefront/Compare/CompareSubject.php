<?php
declare(strict_types=1);

namespace Vitrin\Compare;

use Vitrin\Access\AccessSubject;
use Vitrin\Assets\AssetsSubject;
use Vitrin\CardBlocks\CardBlocksSubject;
use Vitrin\Cards\CardsSubject;
use Vitrin\Catalog\CatalogSubject;
use Vitrin\Pricing\PricingSubject;
use Vitrin\Product\ProductSubject;
use Vitrin\Settings\SettingsSubject;
use Vitrin\Wiring\SubjectWithBlocks;

/**
 * Products side by side.
 *
 * @internal
 */
final class CompareSubject implements SubjectWithBlocks {
	public function __construct(
		private readonly CardsSubject $cards,
		private readonly CardBlocksSubject $designs,
		private readonly CatalogSubject $catalog,
		private readonly PricingSubject $pricing,
		private readonly ProductSubject $product,
		private readonly AccessSubject $access,
		private readonly AssetsSubject $assets,
		private readonly SettingsSubject $settings,
	) {}

	public function register(): void {}

	public function blocks(): array {
		return [];
	}
}
