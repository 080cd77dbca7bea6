<?php
declare(strict_types=1);

namespace Vitrin\Archive;

use Vitrin\Blocks\Finder;

use const Vitrin\DIR;

/**
 * The block template of a product archive.
 *
 * @phpstan-import-type Parsed from Finder
 */
final class Template {
	public function register(): void {
		add_action( 'init', [ $this, 'register_pattern' ] );
	}

	/** Offered as a design for WooCommerce's archive templates. Nothing changes until the owner picks it. */
	public function register_pattern(): void {
		register_block_pattern(
			'vitrin/product-archive',
			[
				'title'         => __( 'Vitrin shop', 'vitrin' ),
				'templateTypes' => [ 'archive-product', 'taxonomy-product_cat', 'taxonomy-product_tag', 'taxonomy-product_brand', 'taxonomy-product_attribute' ],
				'inserter'      => false,
				'filePath'      => DIR . '/templates/patterns/product-archive.php',
			]
		);
	}

	/**
	 * WordPress chooses the template after the query has run, and the query needs to know sooner. This follows its order.
	 *
	 * @return list<Parsed> Our blocks in it.
	 */
	public static function blocks(): array {
		global $_wp_current_template_content, $_wp_current_template_id;

		$before = [ $_wp_current_template_content, $_wp_current_template_id ];
		$found  = ( is_search() && get_search_template() )
			|| ( is_front_page() && get_front_page_template() )
			|| ( is_post_type_archive() && get_post_type_archive_template() )
			|| ( is_tax() && get_taxonomy_template() )
			|| get_archive_template();
		$blocks = $found ? Finder::on_page() : [];

		[ $_wp_current_template_content, $_wp_current_template_id ] = $before; // phpcs:ignore WordPress.WP.GlobalVariablesOverride, WordPress.NamingConventions.PrefixAllGlobals -- Restores them.
		return $blocks;
	}
}
