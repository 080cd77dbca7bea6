<?php
declare(strict_types=1);

namespace Vitrin\Health;

use Vitrin\BoughtTogether\BoughtTogetherSubject;
use Vitrin\Indexing\IndexingSubject;
use Vitrin\OpenSearch\OpenSearchSubject;
use Vitrin\Pricing\PricingSubject;
use Vitrin\SearchBox\SearchBoxSubject;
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
		IndexingSubject $indexing,
		StockAlertsSubject $alerts,
		BoughtTogetherSubject $together,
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
		( new ClusterHealthTest( $this->cluster->status ) )->register();
	}
}
