<?php
declare(strict_types=1);

namespace Vitrin\LeanPages;

use WP_Dependencies;

/**
 * Finds who builds on some scripts or styles, among those that the page has printed.
 *
 * @internal
 */
final class Dependents {
	/**
	 * @param list<string> $handles
	 * @return string|null Another handle that depends on one of them, or one of them that has inline code added to it.
	 */
	public static function first( WP_Dependencies $registry, array $handles ): ?string {
		foreach ( array_intersect_key( $registry->registered, array_flip( $registry->done ) ) as $item ) {
			$builds_on = in_array( $item->handle, $handles, true )
				? [ ...$item->extra['before'] ?? [], ...$item->extra['after'] ?? [] ]
				: array_intersect( $item->deps, $handles );
			if ( array_filter( $builds_on ) ) {
				return $item->handle;
			}
		}
		return null;
	}
}
