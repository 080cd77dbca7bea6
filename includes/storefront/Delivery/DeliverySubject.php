<?php
declare(strict_types=1);

namespace Vitrin\Delivery;

use Vitrin\Access\AccessSubject;
use Vitrin\Assets\AssetsSubject;
use Vitrin\Product\ProductSubject;
use Vitrin\Settings\SettingsSubject;
use Vitrin\Variations\VariationsSubject;
use Vitrin\Wiring\SubjectWithBlocks;

/**
 * When an order placed now would arrive.
 *
 * @internal
 */
final class DeliverySubject implements SubjectWithBlocks {
	public function __construct(
		private readonly ProductSubject $product,
		private readonly VariationsSubject $variations,
		private readonly AccessSubject $access,
		private readonly AssetsSubject $assets,
		private readonly SettingsSubject $settings,
	) {}

	public function register(): void {}

	public function blocks(): array {
		return [];
	}
}
