<?php
declare(strict_types=1);

namespace Vitrin\Admin;

use Vitrin\Commerce\CommerceSubject;
use Vitrin\Compat\OmnibusLog;
use Vitrin\Compat\WcPriceHistoryLog;
use Vitrin\Pricing\PricingSubject;
use Vitrin\Pricing\SaleList;
use Vitrin\Settings\SettingsSubject;
use Vitrin\Wiring\Subject;

/**
 * The settings screen, notices to the owner, and the screens about reduced prices.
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
		( new ImportHeadingsNotice() )->register();
		add_action( 'admin_init', fn() => ( new PrivacyPolicy( $this->settings->values ) )->suggest() );
		( new SettingsRoute( $this->settings->values ) )->register();
		( new SettingsScreen( $this->settings->values ) )->register();
		if ( $this->commerce->status->is_usable() ) {
			$this->register_prices();
		}
	}

	private function register_prices(): void {
		$history = $this->pricing->history;
		$sales   = new SaleList( $history, $this->pricing->judge );
		$earlier = new EarlierPricesTab(
			$history,
			[
				'omnibus'          => new OmnibusLog(),
				'wc-price-history' => new WcPriceHistoryLog(),
			]
		);
		$earlier->backfill->register();
		if ( ! is_admin() ) {
			return;
		}
		$tabs = [
			'sales'       => new SalesTab( $sales ),
			'earlier'     => $earlier,
			'perishables' => new PerishablesTab( $this->pricing->perishables ),
			'history'     => new ProductHistoryTab( $history, $sales ),
		];
		( new PricesScreen( $tabs, $this->settings->values ) )->register();
		( new PriceHistoryBox( $history, $sales ) )->register();
		( new PriceHistoryExport( $history ) )->register();
		( new SaleWarnings( $sales, $this->settings->values ) )->register();
	}
}
