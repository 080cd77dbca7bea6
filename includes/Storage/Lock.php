<?php
declare(strict_types=1);

namespace Vitrin\Storage;

use WP_Upgrader;

/** Lets one request at a time do a piece of work, on any number of servers. */
final class Lock {
	/**
	 * @param callable(): mixed $work
	 * @param int               $seconds After this, the lock of a request that died is taken over.
	 * @return bool False if another request is at it.
	 */
	public static function run( string $name, callable $work, int $seconds = 60 ): bool {
		require_once ABSPATH . 'wp-admin/includes/class-wp-upgrader.php';

		if ( ! WP_Upgrader::create_lock( $name, $seconds ) ) {
			return false;
		}
		try {
			// What was read before the lock may be out of date.
			wp_cache_delete( 'alloptions', 'options' );
			wp_cache_delete( 'notoptions', 'options' );
			$work();
		} finally {
			WP_Upgrader::release_lock( $name );
		}
		return true;
	}
}
