<?php
declare(strict_types=1);

namespace Vitrin\Lists;

/**
 * Recognises the parsed blocks that show the page's own product list: its grid, toolbar and filters.
 *
 * @internal
 */
final class ArchiveBlocks {
	/** @param array{blockName: string|null, attrs: array<string, mixed>} $block */
	public static function is_archive_grid( array $block ): bool {
		return 'vitrin/product-grid' === $block['blockName'] && 'archive' === ( $block['attrs']['kind'] ?? '' );
	}

	/** @param array{blockName: string|null, attrs: array<string, mixed>} $block */
	public static function is_browsing( array $block ): bool {
		return self::is_archive_grid( $block )
			|| in_array( $block['blockName'], [ 'vitrin/shop-toolbar', 'vitrin/product-filters' ], true );
	}
}
