<?php
declare(strict_types=1);

namespace Vitrin\Product;

use Vitrin\Blocks\BlockFinder;
use WC_Product;

/**
 * Which blocks the page has about a product. What shows by default asks this, to give way to a block of its own.
 *
 * @internal
 */
final class PageBlocks {
	/** Loading these takes longer than the rest of the search, and they are not about the product. */
	private const FRAME = '#<!-- wp:template-part \{[^>]*"slug":"(header|footer)"[^>]*-->#';

	/** @param string $name Such as `vitrin/unit-price`. One on a grid's cards does not count. */
	public static function has( string $name, WC_Product $product ): bool {
		$template = (string) preg_replace( self::FRAME, '', self::template() );
		// A classic theme has no template of blocks, and prints the post's content.
		$blocks   = BlockFinder::in( '' === $template ? '<!-- wp:post-content /-->' : $template );
		$is_about = static fn( array $block ): bool => $name === $block['blockName'] && (
			empty( $block['attrs']['productId'] )
				? is_single( $product->get_id() )
				: $product->get_id() === (int) $block['attrs']['productId']
		);

		$count = count( array_filter( $blocks, $is_about ) );
		foreach ( $count ? wp_list_filter( $blocks, [ 'blockName' => 'vitrin/product-grid' ] ) : [] as $grid ) {
			$count -= count( array_filter( BlockFinder::in( serialize_blocks( $grid['innerBlocks'] ) ), $is_about ) );
		}
		return $count > 0;
	}

	/** Empty on a classic theme's own page. */
	public static function template(): string {
		return (string) ( $GLOBALS['_wp_current_template_content'] ?? '' );
	}
}
