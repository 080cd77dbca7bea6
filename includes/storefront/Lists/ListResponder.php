<?php
declare(strict_types=1);

namespace Vitrin\Lists;

use Vitrin\Blocks\BlockFinder;

/**
 * With `?vitrin-part=<list>`, a page answers with that list alone. It is the page's own request, so
 * language, currency and other plugins' conditions all apply, and a page cache may keep it.
 *
 * @internal
 */
final class ListResponder {
	/** The archive's list with its toolbar and filters. */
	private const BROWSE = 'browse';

	/** The archive's filters alone, for more of a long list of options. */
	private const FILTERS = 'filters';

	public function register(): void {
		add_filter( 'template_include', [ $this, 'answer' ], PHP_INT_MAX );
	}

	/** Where the blocks are not found the whole page answers, and the browser takes what it needs from that. */
	public function answer( mixed $template ): mixed {
		$key = $_GET['vitrin-part'] ?? null; // phpcs:ignore WordPress.Security -- It is only compared.
		if ( ! is_string( $key ) || is_404() ) {
			return $template;
		}

		header( 'X-Robots-Tag: noindex' );
		$blocks = array_filter(
			BlockFinder::on_page(),
			static fn( array $block ): bool => match ( $key ) {
				self::BROWSE => ArchiveBlocks::is_browsing( $block ),
				self::FILTERS => 'vitrin/product-filters' === $block['blockName'],
				default => self::is_list( $block ) && Pager::key_of( $block['attrs'], $block['innerBlocks'] ) === $key,
			}
		);
		if ( ! $blocks ) {
			return $template;
		}

		if ( is_singular() ) {
			the_post();
		}
		// phpcs:ignore WordPress.Security.EscapeOutput -- Rendered blocks.
		echo implode( '', array_map( 'render_block', $blocks ) );
		exit;
	}

	/** @param array{blockName: string|null, attrs: array<string, mixed>} $block */
	private static function is_list( array $block ): bool {
		return in_array( $block['blockName'], [ 'vitrin/product-grid', 'vitrin/post-list' ], true );
	}
}
