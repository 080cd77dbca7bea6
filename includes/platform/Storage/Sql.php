<?php
declare(strict_types=1);

namespace Vitrin\Storage;

/**
 * Lists for `IN ( … )`, which `$wpdb->prepare()` has no placeholder for. An empty list matches nothing.
 *
 * @internal
 */
final class Sql {
	/** @param array<int> $numbers */
	public static function numbers( array $numbers ): string {
		return $numbers ? implode( ', ', array_map( 'intval', $numbers ) ) : 'NULL';
	}

	/** @param array<string> $texts */
	public static function texts( array $texts ): string {
		global $wpdb;

		return $texts
			? implode( ', ', array_map( static fn( string $text ): string => $wpdb->prepare( '%s', $text ), $texts ) )
			: 'NULL';
	}
}
