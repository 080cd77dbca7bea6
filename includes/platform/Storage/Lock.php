<?php
declare(strict_types=1);

namespace Vitrin\Storage;

use WP_Upgrader;

/**
 * Lets one request at a time do a piece of work, on any number of servers.
 *
 * @internal
 */
final class Lock {
	/**
	 * @param callable(): mixed $work
	 * @param int               $seconds After this, the lock of a request that was killed is taken over.
	 * @return bool False if another request is at it.
	 */
	public static function run( string $name, callable $work, int $seconds = 60 ): bool {
		require_once ABSPATH . 'wp-admin/includes/class-wp-upgrader.php';

		self::clear_if_damaged( $name, $seconds );
		if ( ! WP_Upgrader::create_lock( $name, $seconds ) ) {
			return false;
		}
		// A fatal error or the time limit skips `finally`, but not this.
		$release = static fn() => WP_Upgrader::release_lock( $name );
		add_action( 'shutdown', $release, 0 );
		try {
			// Another request may have changed options between our reading them and getting the lock.
			self::forget_options();
			$work();
		} finally {
			remove_action( 'shutdown', $release, 0 );
			$release();
		}
		return true;
	}

	/**
	 * Waits for another request to finish its work.
	 *
	 * @param int $seconds Counted from when it took the lock, so one that was killed holds nobody up for longer.
	 */
	public static function await( string $name, int $seconds ): void {
		while ( abs( time() - StoredValue::number( self::taken_at( $name ) ) ) < $seconds ) {
			usleep( 100000 );
		}
		self::forget_options();
	}

	/**
	 * A lock's option holds the time when it was taken. With any other value in it, WordPress would never let it
	 * expire.
	 */
	private static function clear_if_damaged( string $name, int $seconds ): void {
		$since = self::taken_at( $name );
		if ( null !== $since && ( ! StoredValue::number( $since ) || $since > time() + $seconds ) ) {
			WP_Upgrader::release_lock( $name );
		}
	}

	/** Read from the database, past any cache. Null if the lock is free. */
	private static function taken_at( string $name ): ?string {
		global $wpdb;

		$values = $wpdb->get_col(
			$wpdb->prepare( "SELECT option_value FROM $wpdb->options WHERE option_name = %s", "$name.lock" )
		);
		return $values ? (string) $values[0] : null;
	}

	private static function forget_options(): void {
		wp_cache_delete( 'alloptions', 'options' );
		wp_cache_delete( 'notoptions', 'options' );
	}
}
