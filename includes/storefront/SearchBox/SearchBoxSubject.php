<?php
declare(strict_types=1);

namespace Vitrin\SearchBox;

use Vitrin\Access\AccessSubject;
use Vitrin\Archive\ArchiveSubject;
use Vitrin\Assets\AssetsSubject;
use Vitrin\Catalog\CatalogSubject;
use Vitrin\Pricing\Prices;
use Vitrin\Pricing\PricingSubject;
use Vitrin\Settings\SettingsSubject;
use Vitrin\Wiring\SubjectWithBlocks;

/**
 * The search field, its suggestions, the page of results, and what the owner sees and decides about searches.
 *
 * @internal
 */
final class SearchBoxSubject implements SubjectWithBlocks {
	public readonly Suggestions $suggestions;
	public readonly SuggestionRoute $route;
	public readonly ResultsPage $results_page;
	public readonly SearchCounts $counts;
	public readonly CategorySuggestions $categories;
	public readonly PageSuggestions $pages;
	public readonly Prices $prices;

	public function __construct(
		ArchiveSubject $archive,
		CatalogSubject $catalog,
		AccessSubject $access,
		private readonly AssetsSubject $assets,
		private readonly SettingsSubject $settings,
		PricingSubject $pricing,
	) {
		$this->prices       = $pricing->prices;
		$this->counts       = new SearchCounts();
		$this->categories   = new CategorySuggestions( $catalog->catalog );
		$this->pages        = new PageSuggestions( $settings->values );
		$this->suggestions  = new Suggestions( $catalog->catalog, $this->categories, $this->pages, $this->prices );
		$this->route        = new SuggestionRoute( $access->routes, $this->suggestions );
		$this->results_page = new ResultsPage(
			$settings->values,
			$this->counts,
			$catalog->catalog,
			$archive->listings
		);
	}

	public function register(): void {
		$this->route->register();
		$this->results_page->register();
		$this->pages->register();
		( new ResultsChoice( $this->settings->values ) )->register();
		( new SearchReport( $this->counts, $this->suggestions, $this->settings->values ) )->register();
		( new RulesRoute() )->register();
	}

	public function blocks(): array {
		return [
			'product-search' => [
				'loader'        => $this->assets->loader,
				'site_settings' => $this->settings->values,
			],
		];
	}
}
