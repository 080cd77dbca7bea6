<?php
declare(strict_types=1);

namespace Vitrin\Grids;

use Vitrin\Archive\ArchiveSubject;
use Vitrin\Assets\AssetsSubject;
use Vitrin\CardBlocks\CardBlocksSubject;
use Vitrin\Cards\CardsSubject;
use Vitrin\Catalog\CatalogSubject;
use Vitrin\SavedLists\SavedListsSubject;
use Vitrin\Settings\SettingsSubject;
use Vitrin\Wiring\SubjectWithBlocks;

/**
 * Grids and sliders of products, and category tiles.
 *
 * @internal
 */
final class GridsSubject implements SubjectWithBlocks {
	private readonly GridRenderer $renderer;
	private readonly RecentlyViewed $viewed;

	public function __construct(
		ArchiveSubject $archive,
		CardsSubject $cards,
		CardBlocksSubject $card_blocks,
		private readonly CatalogSubject $catalog,
		private readonly AssetsSubject $assets,
		private readonly SettingsSubject $settings,
		private readonly SavedListsSubject $saved,
	) {
		$this->renderer = new GridRenderer(
			$catalog->catalog,
			$archive->listings,
			$cards->renderer,
			$card_blocks->designs,
			$assets->loader,
			$settings->values
		);
		$this->viewed   = new RecentlyViewed( $this->renderer, $catalog->catalog, $assets->loader );
	}

	public function register(): void {
		$this->viewed->register();
		$this->saved->route->print_with( 'vitrin/product-grid', $this->viewed->print_list( ... ) );
		( new PickNotes( $this->catalog->catalog ) )->register();
		( new PickerData() )->register();
		( new SubcategoryTiles( $this->catalog->catalog ) )->register();
	}

	public function blocks(): array {
		return [
			'product-grid'   => [
				'grids'  => $this->renderer,
				'viewed' => $this->viewed,
			],
			'category-tiles' => [
				'catalog'       => $this->catalog->catalog,
				'loader'        => $this->assets->loader,
				'site_settings' => $this->settings->values,
			],
		];
	}
}
