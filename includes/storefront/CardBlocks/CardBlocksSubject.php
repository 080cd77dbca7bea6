<?php
declare(strict_types=1);

namespace Vitrin\CardBlocks;

use Vitrin\Access\AccessSubject;
use Vitrin\Assets\AssetsSubject;
use Vitrin\Cards\CardsSubject;
use Vitrin\Product\ProductSubject;
use Vitrin\Swatches\SwatchesSubject;
use Vitrin\Variations\VariationsSubject;
use Vitrin\Wiring\SubjectWithBlocks;

/**
 * A card that the editor designs from blocks.
 *
 * @internal
 */
final class CardBlocksSubject implements SubjectWithBlocks {
	private const BLOCKS = [
		'card-badges',
		'card-button',
		'card-excerpt',
		'card-image',
		'card-price',
		'card-rating',
		'card-stock',
		'card-swatches',
		'card-terms',
		'card-title',
	];

	public readonly CardParts $parts;
	public readonly CardDesigns $designs;
	public readonly PartBlockRenderer $alone;
	private readonly SizeRoute $sizes;

	public function __construct(
		CardsSubject $cards,
		ProductSubject $product,
		SwatchesSubject $swatches,
		VariationsSubject $variations,
		AccessSubject $access,
		AssetsSubject $assets,
	) {
		$this->parts   = new CardParts( $product->facts );
		$this->designs = new CardDesigns( $this->parts, $product->quick_view, $assets->loader );
		$this->sizes   = new SizeRoute( $access->routes, $swatches->pickers, $variations->tables );
		$this->alone   = new PartBlockRenderer( $this->parts, $this->designs, $cards->renderer );
	}

	public function register(): void {
		$this->sizes->register();
		$this->alone->register();
		( new ShopCardRoutes() )->register();
	}

	public function blocks(): array {
		return array_fill_keys( self::BLOCKS, [ 'part_blocks' => $this->alone ] );
	}
}
