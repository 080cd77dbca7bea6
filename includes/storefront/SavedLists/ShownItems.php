<?php
declare(strict_types=1);

namespace Vitrin\SavedLists;

/**
 * What the shop shows this visitor of a list's items. An item that is neither shown nor gone is hidden for now.
 *
 * @internal
 */
final class ShownItems {
	/**
	 * @param array<int|string, SavedItem> $items       In the visitor's language, by the key that was asked for.
	 * @param array<int|string, int>       $product_ids By the same keys: each item's product, or its variation's.
	 * @param list<int>                    $gone        The IDs that are deleted.
	 * @param list<int>                    $asked       Every item's ID, as it was asked for.
	 */
	public function __construct(
		public readonly array $items,
		public readonly array $product_ids,
		public readonly array $gone,
		public readonly array $asked,
	) {}
}
