<?php
declare(strict_types=1);

namespace Vitrin\Grids;

use Vitrin\Archive\ArchiveSubject;
use Vitrin\Assets\AssetsSubject;
use Vitrin\CardBlocks\CardBlocksSubject;
use Vitrin\Cards\CardsSubject;
use Vitrin\Catalog\CatalogSubject;
use Vitrin\Settings\SettingsSubject;
use Vitrin\Wiring\SubjectWithBlocks;

/**
 * Grids and sliders of products, and category tiles.
 *
 * @internal
 */
final class GridsSubject implements SubjectWithBlocks {
	private readonly GridRenderer $renderer;

	public function __construct(
		ArchiveSubject $archive,
		CardsSubject $cards,
		CardBlocksSubject $card_blocks,
		private readonly CatalogSubject $catalog,
		private readonly AssetsSubject $assets,
		private readonly SettingsSubject $settings,
	) {
		$this->renderer = new GridRenderer(
			$catalog->catalog,
			$archive->listings,
			$cards->renderer,
			$card_blocks->designs,
			$assets->loader,
			$settings->values
		);
	}

	public function register(): void {
		( new PickNotes( $this->catalog->catalog ) )->register();
		( new PickerData() )->register();
		( new SubcategoryTiles( $this->catalog->catalog ) )->register();
	}

	public function blocks(): array {
		return [
			'product-grid'   => [ 'grids' => $this->renderer ],
			'category-tiles' => [
				'catalog'       => $this->catalog->catalog,
				'loader'        => $this->assets->loader,
				'site_settings' => $this->settings->values,
			],
		];
	}
}
