<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

use Vitrin\Context\ShopContext;

/**
 * What finds and counts products. It knows nothing of the visitor's rights: Catalog has narrowed the selection to
 * those.
 *
 * @internal
 */
interface CatalogEngine {
	/** @return Answer|null Null while it cannot answer. */
	public function answer( Selection $selection, ShopContext $context ): ?Answer;
}
