<?php
declare(strict_types=1);

namespace Vitrin\Patterns;

use WP_Block_Template;

/**
 * The template part with the shop's toolbar, filters and grid, which every product archive shares. We answer for it
 * as if the theme had its file, so a template that uses it shows products before it is saved and after it is deleted.
 *
 * @internal
 */
final class ShopTemplatePart {
	public const SLUG = 'vitrin-shop';

	public const PATTERN = 'shop-list';

	public function register(): void {
		add_filter( 'get_block_file_template', [ $this, 'supply' ], 10, 3 );
	}

	public function supply( mixed $template, string $id, string $type ): mixed {
		if ( $template || 'wp_template_part' !== $type || get_stylesheet() . '//' . self::SLUG !== $id ) {
			return $template;
		}

		$part                 = new WP_Block_Template();
		$part->id             = $id;
		$part->type           = $type;
		$part->theme          = get_stylesheet();
		$part->slug           = self::SLUG;
		$part->title          = __( 'Shop filters and products', 'vitrin' );
		$part->content        = PatternLibrary::content( self::PATTERN );
		$part->area           = 'uncategorized';
		$part->status         = 'publish';
		$part->source         = 'plugin';
		$part->origin         = 'plugin';
		$part->has_theme_file = true;
		$part->is_custom      = false;
		return $part;
	}
}
