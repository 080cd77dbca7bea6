<?php
declare(strict_types=1);

namespace Vitrin\Tracking;

use Vitrin\Assets\AssetsSubject;
use Vitrin\Product\ProductSubject;
use Vitrin\Settings\SettingsSubject;
use Vitrin\Wiring\Subject;

/**
 * The data layer: GA4's shop events, for a tag manager.
 *
 * @internal
 */
final class TrackingSubject implements Subject {
	public function __construct(
		private readonly ProductSubject $product,
		private readonly AssetsSubject $assets,
		private readonly SettingsSubject $settings,
	) {}

	public function register(): void {
		( new DataLayer( $this->settings->values, $this->assets->loader, $this->product->forms ) )->register();
		( new ContainerGuard() )->register();
	}
}
