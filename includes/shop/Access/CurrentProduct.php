<?php
declare(strict_types=1);

namespace Vitrin\Access;

use Vitrin\Blocks\BlockAttributes;
use Vitrin\Catalog\ComingSoon;
use WC_Product;
use WP_Block;

/**
 * Which product a block or request is about, if this visitor may see it.
 *
 * @internal
 */
final class CurrentProduct {
	public static function of_block( WP_Block $block ): ?WC_Product {
		$chosen = ( new BlockAttributes( $block->attributes ) )->number( 'productId', 0, 0, PHP_INT_MAX >> 16 );
		$id     = $chosen ? $chosen : (int) ( $block->context['postId'] ?? get_the_ID() );

		return ! $chosen && 'product' !== get_post_type( $id ) && self::is_editor_preview()
			? self::sample()
			: self::find( $id );
	}

	/** Whether a block has its product from a card or a loop, rather than from the page or the editor's choice. */
	public static function is_listed( WP_Block $block, WC_Product $product ): bool {
		return ( $block->context['postId'] ?? 0 ) === $product->get_id()
			&& ! is_single( $product->get_id() )
			&& empty( $block->attributes['productId'] );
	}

	public static function find( int $id ): ?WC_Product {
		if ( ! self::is_open( $id ) || ComingSoon::hides_shop() ) {
			return null;
		}
		$product = ( $GLOBALS['product'] ?? null ) instanceof WC_Product && $GLOBALS['product']->get_id() === $id
			? $GLOBALS['product']
			: wc_get_product( $id );
		return $product ? $product : null;
	}

	public static function is_open( int $id ): bool {
		$post = $id > 0 ? get_post( $id ) : null;
		return 'product' === $post?->post_type
			&& ! post_password_required( $post )
			&& (
				'publish' === $post->post_status
				|| ( 'trash' !== $post->post_status && current_user_can( 'read_post', $id ) )
			);
	}

	/**
	 * Runs a view with the globals that plugins on WooCommerce's hooks read.
	 *
	 * @template T
	 * @param callable(): T $render
	 * @return T
	 */
	public static function with( WC_Product $product, callable $render ): mixed {
		$post = get_post( $product->get_id() );
		// `the_content()` reads the last three, and would print the page that the product is shown on.
		$globals = compact( 'post', 'product' ) + [
			'pages'     => [ $post->post_content ?? '' ],
			'page'      => 1,
			'multipage' => 0,
		];

		// phpcs:disable WordPress.WP.GlobalVariablesOverride, WordPress.NamingConventions.PrefixAllGlobals -- They are restored.
		$before = [];
		foreach ( $globals as $name => $value ) {
			[ $before[ $name ], $GLOBALS[ $name ] ] = [ $GLOBALS[ $name ] ?? null, $value ];
		}
		try {
			return $render();
		} finally {
			foreach ( $before as $name => $value ) {
				$GLOBALS[ $name ] = $value;
			}
		}
		// phpcs:enable
	}

	public static function is_editor_preview(): bool {
		$route = (string) ( $GLOBALS['wp']->query_vars['rest_route'] ?? '' );

		return wp_is_rest_endpoint() && preg_match( '#^/(wp/v2/block-renderer/|vitrin/v1/card/preview)#', $route );
	}

	/** A template has no product of its own, so its preview borrows the newest, with a picture if any has one. */
	private static function sample(): ?WC_Product {
		$args = [
			'post_type'    => 'product',
			'has_password' => false,
			'numberposts'  => 1,
			'fields'       => 'ids',
		];
		$ids  = get_posts( $args + [ 'meta_key' => '_thumbnail_id' ] );
		$ids  = $ids ? $ids : get_posts( $args );
		return self::find( (int) ( $ids[0] ?? 0 ) );
	}
}
