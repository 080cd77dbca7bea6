<?php
declare(strict_types=1);

namespace Vitrin\Checkout;

use Vitrin\Assets\AssetsSubject;
use Vitrin\Settings\SettingsSubject;
use Vitrin\Wiring\Subject;

/**
 * Touches to WooCommerce's own cart and checkout pages.
 *
 * @internal
 */
final class CheckoutSubject implements Subject {
	public function __construct(
		private readonly AssetsSubject $assets,
		private readonly SettingsSubject $settings,
	) {}

	public function register(): void {
		( new CheckoutStyling( $this->settings->values, $this->assets->loader ) )->register();
		( new TermsPopup( $this->settings->values, $this->assets->loader ) )->register();
	}
}
