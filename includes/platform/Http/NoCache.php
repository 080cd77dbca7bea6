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
		self::tell_plugins();
	}

	/** The browser may still keep it for its Back button. */
	public static function mark_private(): void {
		if ( ! headers_sent() && ! preg_grep( '/^cache-control:.*no-store/i', headers_list() ) ) {
			header( 'Cache-Control: private, no-cache' );
		}
		self::tell_plugins();
	}

	private static function tell_plugins(): void {
		if ( ! defined( 'DONOTCACHEPAGE' ) ) {
			define( 'DONOTCACHEPAGE', true ); // phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- Theirs.
		}
	}
}
