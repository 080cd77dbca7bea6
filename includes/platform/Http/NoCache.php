<?php
declare(strict_types=1);

namespace Vitrin\Http;

/**
 * Keeps this answer out of page caches: by its headers, and by the constant that caching plugins look for.
 *
 * @internal
 */
final class NoCache {
	public static function mark(): void {
		nocache_headers();
		if ( ! defined( 'DONOTCACHEPAGE' ) ) {
			define( 'DONOTCACHEPAGE', true ); // phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- Theirs.
		}
	}
}
