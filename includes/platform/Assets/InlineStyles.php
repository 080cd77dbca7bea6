<?php
declare(strict_types=1);

namespace Vitrin\Assets;

/**
 * Has WordPress print all of a page's Vitrin styles in the page. They are many and small: together they compress to a
 * fifth less than as files, and no request holds up the first paint.
 *
 * @internal
 */
final class InlineStyles {
	public function register(): void {
		add_filter( 'styles_inline_size_limit', [ $this, 'make_room' ], PHP_INT_MAX );
	}

	/** Adds their size to the limit, so that they use none of the room of others' styles. A limit of 0 stands. */
	public function make_room( mixed $limit ): mixed {
		return is_numeric( $limit ) && $limit > 0 ? $limit + array_sum( self::sizes( wp_styles()->queue ) ) : $limit;
	}

	/**
	 * @param array<string> $handles
	 * @return array<string, int> Of those that are ours and still files, and of what they depend on.
	 */
	private static function sizes( array $handles ): array {
		$sizes = [];
		foreach ( $handles as $handle ) {
			$style = str_starts_with( $handle, 'vitrin-' ) ? wp_styles()->registered[ $handle ] ?? null : null;
			if ( $style?->src && isset( $style->extra['path'] ) ) {
				// WordPress inlines only what is in the queue, where a mere dependency is not.
				wp_enqueue_style( $handle );
				$sizes += [ $handle => wp_filesize( $style->extra['path'] ) ] + self::sizes( $style->deps );
			}
		}
		return $sizes;
	}
}
