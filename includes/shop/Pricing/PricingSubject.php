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
	public readonly PerishableCategories $perishables;
	public readonly SaleJudge $judge;
	public readonly ReductionFinder $reductions;
	public readonly Prices $prices;

	public function __construct( private readonly SettingsSubject $settings ) {
		$this->history     = new PriceHistory();
		$this->perishables = new PerishableCategories();
		$this->judge       = new SaleJudge( $this->history, $this->perishables, $settings->values );
		$this->reductions  = new ReductionFinder( $this->judge );
		$this->prices      = new Prices( $this->reductions, $settings->values );
	}

	public function register(): void {
		// Another site of a network has other products under the same IDs.
		add_action( 'switch_blog', [ $this->history, 'unload' ] );
		( new ChargedSales() )->register();
		( new PluginPrices() )->register();
		( new RateHistory() )->register();
		( new PriceRecorder( $this->history ) )->register();
		( new RuleChanges( $this->history, $this->perishables, $this->settings->values ) )->register();
		( new PriceHistorySweep( $this->history ) )->register();
	}
}
