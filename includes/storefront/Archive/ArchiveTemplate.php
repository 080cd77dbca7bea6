<?php
declare(strict_types=1);

namespace Vitrin\Archive;

use Vitrin\Blocks\BlockFinder;

/**
 * The block template of a product archive.
 *
 * @phpstan-import-type Parsed from BlockFinder
 *
 * @internal
 */
final class ArchiveTemplate {
	/** A filter that gives the blocks of a classic theme's shop, if the welcome screen has put some there. */
	public const OF_CLASSIC_THEME = 'vitrin_classic_archive';

	/**
	 * WordPress chooses the template after the query has run, and the query needs to know sooner. This follows its
	 * order.
	 *
	 * @return list<Parsed> Our blocks in it, or in a classic theme's widgets.
	 */
	public static function blocks(): array {
		global $_wp_current_template_content, $_wp_current_template_id;

		if ( ! wp_is_block_theme() ) {
			// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It has the prefix.
			$content = apply_filters( self::OF_CLASSIC_THEME, null );
			return is_string( $content ) ? BlockFinder::in( $content ) : BlockFinder::in_widgets();
		}

		$before = [ $_wp_current_template_content, $_wp_current_template_id ];
		$found  = ( is_search() && get_search_template() )
			|| ( is_front_page() && get_front_page_template() )
			|| ( is_post_type_archive() && get_post_type_archive_template() )
			|| ( is_tax() && get_taxonomy_template() )
			|| get_archive_template();
		$blocks = $found ? BlockFinder::on_page() : [];

		// phpcs:ignore WordPress.WP.GlobalVariablesOverride, WordPress.NamingConventions.PrefixAllGlobals -- Restores them.
		[ $_wp_current_template_content, $_wp_current_template_id ] = $before;
		return $blocks;
	}
}
