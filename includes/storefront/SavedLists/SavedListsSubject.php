<?php
declare(strict_types=1);

namespace Vitrin\SavedLists;

use Vitrin\Access\AccessSubject;
use Vitrin\Catalog\CatalogSubject;
use Vitrin\Wiring\Subject;

/**
 * What the wishlist, the comparison and the recently viewed products share.
 *
 * @internal
 */
final class SavedListsSubject implements Subject {
	public function __construct( public readonly CatalogSubject $catalog, public readonly AccessSubject $access ) {}

	public function register(): void {}
}
