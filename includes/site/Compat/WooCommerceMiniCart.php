<?php
declare(strict_types=1);

namespace Vitrin\Compat;

use WP_Block_Template;
use WP_Post;

/**
 * WooCommerce inserts its mini cart into block headers. Beside ours, that would be two carts.
 *
 * @internal
 */
final class WooCommerceMiniCart {
	private const OURS   = 'vitrin/mini-cart';
	private const THEIRS = 'woocommerce/mini-cart';

	private bool $page_has_ours = false;

	public function register(): void {
		add_filter( 'hooked_block_types', [ $this, 'prevent_insertion' ], 20, 4 );
		add_action( 'render_block_core_template_part_post', [ $this, 'look_ahead' ], 10, 4 );
		add_action( 'render_block_core_template_part_file', [ $this, 'look_ahead' ], 10, 4 );
		add_filter( 'pre_render_block', [ $this, 'skip_theirs' ], 10, 2 );
	}

	/**
	 * @param string[] $types   The blocks about to be inserted.
	 * @param mixed    $context The template, post or pattern they go into.
	 * @return string[]
	 */
	public function prevent_insertion( array $types, mixed $position, mixed $anchor, mixed $context ): array {
		if ( ! in_array( self::THEIRS, $types, true ) ) {
			return $types;
		}
		$content = match ( true ) {
			$context instanceof WP_Block_Template => $context->content,
			$context instanceof WP_Post => $context->post_content,
			default => is_array( $context ) ? $context['content'] ?? '' : '',
		};
		return has_block( self::OURS, (string) $content )
			? array_values( array_diff( $types, [ self::THEIRS ] ) )
			: $types;
	}

	/**
	 * Notes that a template part has our mini cart before it renders. WooCommerce's may come first in it, where the
	 * site editor has saved it.
	 */
	public function look_ahead( mixed $id, mixed $attributes, mixed $source, mixed $content ): void {
		$this->page_has_ours = $this->page_has_ours || ( is_string( $content ) && has_block( self::OURS, $content ) );
	}

	/** @param array{blockName?: string|null} $block */
	public function skip_theirs( mixed $html, array $block ): mixed {
		$name                = $block['blockName'] ?? null;
		$this->page_has_ours = $this->page_has_ours || self::OURS === $name;
		return self::THEIRS === $name && $this->page_has_ours ? '' : $html;
	}
}
