<?php
declare(strict_types=1);

namespace Vitrin\Compare;

use Vitrin\Assets\AssetsSubject;
use Vitrin\CardBlocks\CardBlocksSubject;
use Vitrin\Cards\CardsSubject;
use Vitrin\Catalog\CatalogSubject;
use Vitrin\SavedLists\SavedListsSubject;
use Vitrin\Wiring\SubjectWithBlocks;

/**
 * Products side by side.
 *
 * @internal
 */
final class CompareSubject implements SubjectWithBlocks {
	private readonly CompareButtons $buttons;
	private readonly CompareBlock $block;

	public function __construct(
		CardsSubject $cards,
		private readonly CardBlocksSubject $designs,
		CatalogSubject $catalog,
		AssetsSubject $assets,
		private readonly SavedListsSubject $saved,
	) {
		$this->buttons = new CompareButtons( $assets->loader );
		$this->block   = new CompareBlock(
			new ComparisonBuilder( $cards->renderer, $designs->parts, $catalog->catalog ),
			$saved->visibility,
			$catalog->catalog,
			$assets->loader
		);
	}

	public function register(): void {
		( new ComparePage() )->register();
		$this->buttons->register();
		$this->designs->parts->add( 'vitrin/compare-button', $this->buttons->on_card() );
		$this->saved->route->print_with( 'vitrin/compare', $this->block->print_list( ... ) );
	}

	public function blocks(): array {
		return [
			'compare'        => [ 'compare' => $this->block ],
			'compare-button' => [ 'buttons' => $this->buttons ],
		];
	}
}
