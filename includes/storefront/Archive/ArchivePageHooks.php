<?php
declare(strict_types=1);

namespace Vitrin\Archive;

use Vitrin\Blocks\BlockFinder;
use Vitrin\Commerce\TemplateHooks;
use Vitrin\Lists\ArchiveBlocks;

/**
 * Fires the actions that WooCommerce's archive has around its content and under its title. WooCommerce does so in
 * a block template only for its own list, so we put a placeholder for each into a template that has ours.
 *
 * @phpstan-import-type Parsed from BlockFinder
 *
 * @internal
 */
final class ArchivePageHooks {
	private const PLACEHOLDER = 'vitrin/archive-hooks';

	private const ACTIONS = [
		'before' => [ 'woocommerce_before_main_content' ],
		'header' => [ 'woocommerce_shop_loop_header', 'woocommerce_archive_description' ],
		'after'  => [ 'woocommerce_after_main_content' ],
	];

	/** The template has blocks for these. */
	private const DEFAULTS = '/^woocommerce_(output_content_wrapper(_end)?|breadcrumb|product_taxonomy_archive_header|(taxonomy|product)_archive_description)$/';

	public function register(): void {
		add_filter( 'template_include', [ $this, 'add_placeholders' ], PHP_INT_MAX - 1 );
		add_filter( 'render_block_' . self::PLACEHOLDER, [ $this, 'fire' ], 10, 2 );
	}

	public function add_placeholders( mixed $template ): mixed {
		global $_wp_current_template_content;

		if (
			( is_shop() || is_product_taxonomy() )
			&& array_filter( BlockFinder::on_page(), ArchiveBlocks::is_archive_grid( ... ) )
		) {
			// phpcs:ignore WordPress.WP.GlobalVariablesOverride, WordPress.NamingConventions.PrefixAllGlobals -- WordPress has no filter for the chosen template's blocks.
			$_wp_current_template_content = serialize_blocks(
				self::with_placeholders( parse_blocks( $_wp_current_template_content ), false )
			);
		}
		return $template;
	}

	/** @param Parsed $block */
	public function fire( mixed $html, array $block ): string {
		$place   = $block['attrs']['place'] ?? '';
		$actions = is_string( $place ) ? self::ACTIONS[ $place ] ?? [] : [];

		ob_start();
		try {
			TemplateHooks::without( $actions, self::DEFAULTS, static fn() => array_map( 'do_action', $actions ) );
		} finally {
			$printed = trim( (string) ob_get_clean() );
		}
		return '' === $printed ? '' : "<div class=\"vitrin-archive-hooks alignwide\">$printed</div>";
	}

	/**
	 * The content is all of the `main` element, or in a template without one, the blocks that hold ours.
	 *
	 * @param array<Parsed> $blocks
	 * @return array<Parsed>
	 */
	private static function with_placeholders( array $blocks, bool $is_main ): array {
		$holders = array_keys(
			array_filter(
				$blocks,
				static fn( array $block ): bool => (bool) array_filter(
					BlockFinder::in( serialize_block( $block ) ),
					ArchiveBlocks::is_browsing( ... )
				)
			)
		);
		$first   = (int) reset( $holders );
		$outer   = $blocks[ $first ];

		if ( ! $is_main && 'main' === ( $outer['attrs']['tagName'] ?? '' ) && $outer['innerBlocks'] ) {
			$outer['innerBlocks'] = self::with_placeholders( $outer['innerBlocks'], true );
			// Each null stands for the next inner block.
			array_splice(
				$outer['innerContent'],
				(int) array_search( null, $outer['innerContent'], true ),
				0,
				array_fill( 0, count( self::ACTIONS ), null )
			);
			return array_replace( $blocks, [ $first => $outer ] );
		}

		$places = [
			'after'  => $is_main ? count( $blocks ) : (int) end( $holders ) + 1,
			'header' => $first,
			'before' => $is_main ? 0 : $first,
		];
		foreach ( $places as $place => $index ) {
			array_splice(
				$blocks,
				$index,
				0,
				parse_blocks( get_comment_delimited_block_content( self::PLACEHOLDER, compact( 'place' ), '' ) )
			);
		}
		return $blocks;
	}
}
