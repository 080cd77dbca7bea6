<?php
declare(strict_types=1);

namespace Vitrin\PageCaches;

use Vitrin\Wiring\Subject;

/**
 * Has page caches follow the catalogue and the settings.
 *
 * @internal
 */
final class PageCachesSubject implements Subject {
	public readonly PageCachePurge $purge;

	public function __construct() {
		$this->purge = new PageCachePurge();
	}

	public function register(): void {
		$this->purge->register();
		( new PageChanges( $this->purge ) )->register();
	}
}
