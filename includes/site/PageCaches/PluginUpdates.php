<?php
declare(strict_types=1);

namespace Vitrin\PageCaches;

use Vitrin\Storage\Migrations;
use const Vitrin\FILE;

/**
 * Purges every page when Vitrin is updated, since a cached page is made for the scripts that the update has replaced.
 *
 * @internal
 */
final class PluginUpdates {
	public function __construct( private readonly PageCachePurge $purge ) {}

	public function register(): void {
		add_filter( 'upgrader_post_install', [ $this, 'notice_install' ], 10, 3 );
		// The filter is not there for files that are copied in by hand, nor for an update from the first release.
		add_action( Migrations::DONE, [ $this->purge, 'everything' ], 10, 0 );
	}

	/** @param array<string, mixed> $installed */
	public function notice_install( mixed $outcome, mixed $extra, array $installed ): mixed {
		if ( dirname( plugin_basename( FILE ) ) === ( $installed['destination_name'] ?? null ) ) {
			$this->purge->everything();
		}
		return $outcome;
	}
}
