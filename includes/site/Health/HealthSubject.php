<?php
declare(strict_types=1);

namespace Vitrin\Health;

use Vitrin\BoughtTogether\BoughtTogetherSubject;
use Vitrin\Catalog\CatalogSubject;
use Vitrin\Compat\PluginClashes;
use Vitrin\Indexing\IndexingSubject;
use Vitrin\OpenSearch\OpenSearchSubject;
use Vitrin\Pricing\PricingSubject;
use Vitrin\SearchBox\SearchBoxSubject;
use Vitrin\Settings\SettingsSubject;
use Vitrin\Setup\SetupSubject;
use Vitrin\StockAlerts\StockAlertsSubject;
use Vitrin\Wiring\Subject;
use Vitrin\Wishlist\WishlistSubject;

/**
 * Mends tables that are missing or damaged, and reports to Site Health.
 *
 * @internal
 */
final class HealthSubject implements Subject {
	public readonly TableRepairs $repairs;

	public function __construct(
		PricingSubject $pricing,
		WishlistSubject $wishlist,
		SearchBoxSubject $search_box,
		private readonly OpenSearchSubject $cluster,
		private readonly IndexingSubject $indexing,
		StockAlertsSubject $alerts,
		BoughtTogetherSubject $together,
		private readonly CatalogSubject $catalog,
		private readonly SettingsSubject $settings,
		private readonly SetupSubject $setup,
	) {
		$this->repairs = new TableRepairs(
			[
				$pricing->history->table,
				$wishlist->lists->table,
				$search_box->counts->table,
				$alerts->alerts->table,
				$together->baskets->table,
				...$indexing->tables,
			]
		);
	}

	public function register(): void {
		$this->repairs->register();
		add_filter( 'site_status_tests', fn( array $tests ): array => $this->status_tab()->add( $tests ) );
		add_filter( 'debug_information', fn( array $sections ): array => $this->info_tab()->add( $sections ) );
	}

	private function status_tab(): StatusTab {
		$settings = $this->settings->values;

		return new StatusTab(
			new TableCheck( $this->repairs ),
			new IndexCheck( $this->indexing, $this->catalog->catalog ),
			new ClashCheck( new PluginClashes( $settings, $this->setup->storefront ), $settings ),
			$this->cluster->status
		);
	}

	private function info_tab(): InfoTab {
		return new InfoTab(
			$this->settings->values,
			$this->indexing->status,
			$this->setup->storefront,
			$this->repairs->tables
		);
	}
}
