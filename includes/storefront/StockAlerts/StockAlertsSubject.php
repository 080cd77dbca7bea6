<?php
declare(strict_types=1);

namespace Vitrin\StockAlerts;

use Vitrin\Access\AccessSubject;
use Vitrin\Assets\AssetsSubject;
use Vitrin\Indexing\IndexingSubject;
use Vitrin\Product\ProductSubject;
use Vitrin\Settings\SettingsSubject;
use Vitrin\Variations\VariationsSubject;
use Vitrin\Wiring\SubjectWithBlocks;

/**
 * E-mails to shoppers who wait for a sold-out product.
 *
 * @internal
 */
final class StockAlertsSubject implements SubjectWithBlocks {
	public readonly Alerts $alerts;

	public function __construct(
		private readonly ProductSubject $product,
		private readonly VariationsSubject $variations,
		private readonly IndexingSubject $indexing,
		private readonly AccessSubject $access,
		private readonly AssetsSubject $assets,
		private readonly SettingsSubject $settings,
	) {
		$this->alerts = new Alerts();
	}

	public function register(): void {}

	public function blocks(): array {
		return [];
	}
}
