<?php
declare(strict_types=1);

namespace Vitrin\Pricing;

use Vitrin\Settings\SettingsSubject;
use Vitrin\Wiring\Subject;

/**
 * Prices as they are shown, and the history behind "lowest price in 30 days".
 *
 * @internal
 */
final class PricingSubject implements Subject {
	public readonly PriceHistory $history;
	public readonly Prices $prices;

	public function __construct( SettingsSubject $settings ) {
		$this->history = new PriceHistory();
		$this->prices  = new Prices( new ReductionFinder( $this->history ), $settings->values );
	}

	public function register(): void {
		( new ChargedSales() )->register();
		( new PluginPrices() )->register();
		( new RateHistory() )->register();
		( new PriceRecorder( $this->history ) )->register();
		( new PriceHistorySweep( $this->history ) )->register();
	}
}
