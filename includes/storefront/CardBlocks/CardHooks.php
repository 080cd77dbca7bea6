<?php
declare(strict_types=1);

namespace Vitrin\CardBlocks;

/**
 * The places in a card of blocks where the actions of `templates/card.php` fire.
 *
 * @internal
 */
enum CardHooks {
	case BeforeTitle;
	case AfterTitle;
	case AfterPrice;
}
