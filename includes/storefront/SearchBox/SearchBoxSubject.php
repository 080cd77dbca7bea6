<?php
declare(strict_types=1);

namespace Vitrin\SearchBox;

use Vitrin\Access\AccessSubject;
use Vitrin\Archive\ArchiveSubject;
use Vitrin\Assets\AssetsSubject;
use Vitrin\Catalog\CatalogSubject;
use Vitrin\Search\SearchSubject;
use Vitrin\Settings\SettingsSubject;
use Vitrin\Wiring\SubjectWithBlocks;

/**
 * The search field, its suggestions and the page of results.
 *
 * @internal
 */
final class SearchBoxSubject implements SubjectWithBlocks {
	public readonly Suggestions $suggestions;
	public readonly SuggestionRoute $route;
	public readonly ResultsPage $results_page;

	public function __construct(
		ArchiveSubject $archive,
		private readonly SearchSubject $search,
		CatalogSubject $catalog,
		AccessSubject $access,
		private readonly AssetsSubject $assets,
		private readonly SettingsSubject $settings,
	) {
		$this->suggestions  = new Suggestions( $catalog->catalog );
		$this->route        = new SuggestionRoute( $access->routes, $this->suggestions );
		$this->results_page = new ResultsPage( $search->searches, $catalog->catalog, $archive->listings );
	}

	public function register(): void {
		$this->route->register();
		$this->results_page->register();
	}

	public function blocks(): array {
		return [
			'product-search' => [
				'searches'      => $this->search->searches,
				'loader'        => $this->assets->loader,
				'site_settings' => $this->settings->values,
			],
		];
	}
}
