<?php
declare(strict_types=1);

namespace Vitrin\PageCaches;

use Vitrin\Settings\SettingsSubject;
use Vitrin\Wiring\Subject;

/**
 * Has page caches follow the catalogue and the settings.
 *
 * @internal
 */
final class PageCachesSubject implements Subject {
	public readonly PageCachePurge $purge;

	public function __construct( private readonly SettingsSubject $settings ) {
		$this->purge = new PageCachePurge();
	}

	public function register(): void {
		$stock = new StockInLists( $this->settings->values );

		$this->purge->register();
		$stock->register();
		( new PageChanges( $this->purge, $stock ) )->register();
		( new PluginUpdates( $this->purge ) )->register();
	}
}
