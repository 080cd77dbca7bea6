<?php
declare(strict_types=1);

namespace Vitrin\Network;

/**
 * The sites of a multisite network. Without a network there are no others, and nothing needs telling apart.
 *
 * @internal
 */
final class Sites {
	/**
	 * What this site adds to the names of its cookies and storage keys, such as `-2`. Sites in subdirectories share a
	 * host, and so a browser's storage. The main site and a site with a host of its own add nothing.
	 */
	public static function suffix(): string {
		return is_multisite() && '/' !== get_site()?->path && ! is_main_site( null, get_main_network_id() )
			? '-' . get_current_blog_id()
			: '';
	}

	/** For `src/shared/site-name.ts`, ahead of the inline scripts that read storage. */
	public static function print_suffix(): void {
		if ( '' !== self::suffix() ) {
			printf( '<meta id="vitrin-site" name="vitrin-site" content="%s">', esc_attr( self::suffix() ) );
		}
	}

	/** Whether `switch_to_blog()` has left the site whose plugins, taxonomies and languages this request has loaded. */
	public static function is_switched(): bool {
		return is_multisite() && get_current_blog_id() !== $GLOBALS['current_blog']->id;
	}

	/**
	 * Does the work in each site in turn, or in the only one.
	 *
	 * @param callable(): mixed    $work
	 * @param array<string, mixed> $query Narrows the sites, as for `get_sites()`.
	 */
	public static function each( callable $work, array $query = [] ): void {
		if ( ! is_multisite() ) {
			$work();
			return;
		}
		/** @var list<int> $ids */
		$ids = get_sites(
			[
				'fields' => 'ids',
				'number' => 0,
			] + $query
		);
		foreach ( $ids as $id ) {
			switch_to_blog( $id );
			try {
				$work();
			} finally {
				restore_current_blog();
			}
			// The options of a large network's sites do not all fit in memory.
			if ( wp_cache_supports( 'flush_runtime' ) ) {
				wp_cache_flush_runtime();
			}
		}
	}
}
