<?php
declare(strict_types=1);

namespace Vitrin\Admin;

use Vitrin\Commerce\CommerceSubject;
use Vitrin\Pricing\PricingSubject;
use Vitrin\Settings\SettingsSubject;
use Vitrin\Wiring\Subject;

/**
 * The settings screen, notices to the owner, and the price history on the screen that edits a product.
 *
 * @internal
 */
final class AdminSubject implements Subject {
	public function __construct(
		private readonly PricingSubject $pricing,
		private readonly CommerceSubject $commerce,
		private readonly SettingsSubject $settings,
	) {}

	public function register(): void {
		( new FaultNotice() )->register();
		( new OutdatedViewsNotice() )->register();
		( new SettingsRoute( $this->settings->values ) )->register();
		( new SettingsScreen( $this->settings->values ) )->register();
		if ( $this->commerce->status->is_usable() ) {
			( new PriceHistoryBox( $this->pricing->history ) )->register();
		}
	}
}
