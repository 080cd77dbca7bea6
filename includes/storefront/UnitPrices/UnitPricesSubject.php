<?php
declare(strict_types=1);

namespace Vitrin\UnitPrices;

use Vitrin\Access\AccessSubject;
use Vitrin\Assets\AssetsSubject;
use Vitrin\CardBlocks\CardBlocksSubject;
use Vitrin\Pricing\PricingSubject;
use Vitrin\Product\ProductSubject;
use Vitrin\Settings\SettingsSubject;
use Vitrin\Wiring\SubjectWithBlocks;

/**
 * The price per kilogram, litre or other unit.
 *
 * @internal
 */
final class UnitPricesSubject implements SubjectWithBlocks {
	public function __construct(
		private readonly CardBlocksSubject $designs,
		private readonly ProductSubject $product,
		private readonly PricingSubject $pricing,
		private readonly AccessSubject $access,
		private readonly AssetsSubject $assets,
		private readonly SettingsSubject $settings,
	) {}

	public function register(): void {}

	public function blocks(): array {
		return [];
	}
}
