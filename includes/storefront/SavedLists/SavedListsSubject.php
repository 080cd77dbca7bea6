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
	public readonly SavedItemVisibility $visibility;
	public readonly CardsRoute $route;

	public function __construct( CatalogSubject $catalog, AccessSubject $access ) {
		$this->visibility = new SavedItemVisibility( $catalog->catalog );
		$this->route      = new CardsRoute( $this->visibility, $access->routes );
	}

	public function register(): void {
		$this->route->register();
	}
}
