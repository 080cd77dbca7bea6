<?php
declare(strict_types=1);

namespace Vitrin\Health;

use Vitrin\Filters\FiltersSubject;
use Vitrin\Pricing\PricingSubject;
use Vitrin\Search\SearchSubject;
use Vitrin\Wiring\Subject;
use Vitrin\Wishlist\WishlistSubject;

/** Mends tables that are missing or damaged. */
final class HealthSubject implements Subject {
	public readonly TableRepairs $repairs;

	public function __construct(
		PricingSubject $pricing,
		WishlistSubject $wishlist,
		FiltersSubject $filters,
		SearchSubject $search,
	) {
		$this->repairs = new TableRepairs(
			[ $pricing->history->table, $wishlist->lists->table, $filters->index->table, $search->index->table ]
		);
	}

	public function register(): void {
		$this->repairs->register();
	}
}
