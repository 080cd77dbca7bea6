<?php
declare(strict_types=1);

namespace Vitrin\CardBlocks;

use Closure;
use Vitrin\Blocks\BlockAttributes;
use Vitrin\Catalog\Card;
use Vitrin\Swatches\AttributePicker;

/**
 * What one block shows of a card.
 *
 * @phpstan-type Painter Closure(Card<AttributePicker>): string
 *
 * @internal
 */
final class CardPart {
	/**
	 * @param list<string>                      $needs   What the card must have for it: see `CardOptions::shows()`.
	 * @param Closure(BlockAttributes): Painter $prepare Runs once for a list. What it returns gives the HTML inside the
	 *        block's wrapper for each card, or '' to leave the block out.
	 */
	public function __construct( public readonly array $needs, public readonly Closure $prepare ) {}
}
