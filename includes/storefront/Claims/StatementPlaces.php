<?php
declare(strict_types=1);

namespace Vitrin\Claims;

use Vitrin\Blocks\BlockAttributes;
use Vitrin\Blocks\BlockFinder;
use Vitrin\Pricing\Prices;
use Vitrin\Pricing\PriorPrice;
use Vitrin\Product\ProductFormRenderer;
use WC_Product;
use WP_Block;

/**
 * Decides where a page states a prior price: under the price, unless the owner has given it a place of its own.
 *
 * @phpstan-import-type Parsed from BlockFinder
 *
 * @internal
 */
final class StatementPlaces {
	/** The blocks whose inner blocks are about another product than the page's. */
	private const LOOPS = [ 'woocommerce/product-template', 'woocommerce/single-product', 'core/post-template' ];

	public function __construct( private readonly Prices $prices ) {}

	public function register(): void {
		add_filter( ProductFormRenderer::PARTS, [ $this, 'complete_form' ], 10, 3 );
		add_filter( 'render_block_woocommerce/product-price', [ $this, 'yield_to_page' ], 10, 3 );
		foreach ( self::LOOPS as $name ) {
			add_filter( "render_block_$name", [ $this, 'yield_to_loop' ], 10, 2 );
		}
	}

	/**
	 * @param list<string> $parts
	 * @return list<string>
	 */
	public function complete_form( array $parts, WC_Product $product, string $place ): array {
		// Each row of a group states its own.
		if ( $product->is_type( 'grouped' ) ) {
			return array_values( array_diff( $parts, [ 'lowestPrice' ] ) );
		}
		$is_missing = in_array( 'price', $parts, true )
			&& ! in_array( 'lowestPrice', $parts, true )
			&& $this->prices->required_prior( $product )
			&& ! ( 'page' === $place && self::is_stated_on_page( $product->get_id() ) );

		return $is_missing ? [ ...$parts, 'lowestPrice' ] : $parts;
	}

	public function yield_to_page( string $html, mixed $parsed, WP_Block $block ): string {
		$id = (int) ( $block->context['postId'] ?? 0 );

		return str_contains( $html, PriorPrice::CSS_CLASS ) && is_single( $id ) && self::is_stated_on_page( $id )
			? PriceClaims::without_statements( $html )
			: $html;
	}

	/** @param Parsed $loop */
	public function yield_to_loop( string $html, array $loop ): string {
		$inner = str_contains( $html, PriorPrice::CSS_CLASS ) ? serialize_blocks( $loop['innerBlocks'] ) : '';

		return self::is_stated( static fn(): array => BlockFinder::in( $inner ), [ 0 ] )
			? PriceClaims::without_statements( $html )
			: $html;
	}

	private static function is_stated_on_page( int $id ): bool {
		return self::is_stated( BlockFinder::on_page( ... ), is_single( $id ) ? [ 0, $id ] : [ $id ] );
	}

	/**
	 * @param callable(): list<Parsed> $find
	 * @param list<int>                $ids  The values of `productId` that mean this product.
	 */
	private static function is_stated( callable $find, array $ids ): bool {
		$skip_loops = static fn( mixed $is_hidden, array $block ): bool =>
			$is_hidden || in_array( $block['blockName'], [ ...self::LOOPS, 'vitrin/product-grid' ], true );

		add_filter( 'vitrin_block_is_hidden', $skip_loops, 10, 2 );
		$blocks = $find();
		remove_filter( 'vitrin_block_is_hidden', $skip_loops );

		foreach ( $blocks as [ 'blockName' => $name, 'attrs' => $attrs ] ) {
			$settings = new BlockAttributes( $attrs );
			$states   = 'vitrin/lowest-price' === $name
				|| ( 'vitrin/add-to-cart' === $name && $settings->flag( 'showLowestPrice' ) );
			if ( $states && in_array( $settings->number( 'productId', 0, 0, PHP_INT_MAX >> 16 ), $ids, true ) ) {
				return true;
			}
		}
		return false;
	}
}
