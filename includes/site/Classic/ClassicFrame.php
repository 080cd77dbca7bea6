<?php
declare(strict_types=1);

namespace Vitrin\Classic;

use Vitrin\Archive\ArchiveTemplate;
use Vitrin\Catalog\ComingSoon;
use Vitrin\Compare\ComparePage;
use Vitrin\Languages\Languages;
use Vitrin\Patterns\PatternLibrary;
use Vitrin\Setup\ClassicTemplates;
use Vitrin\Setup\SetupPages;
use Vitrin\Setup\TemplateShapes;
use WP_Admin_Bar;

use const Vitrin\DIR;

/**
 * Chooses the block template that a classic theme's page is made from. `FramedPage` prints it.
 *
 * @internal
 */
final class ClassicFrame {
	/** The pattern for each of the pages that the welcome screen makes. */
	private const PAGES = [
		'home'     => 'front-page',
		'wishlist' => 'page',
	];

	public function register(): void {
		add_filter(
			ArchiveTemplate::OF_CLASSIC_THEME,
			static fn(): ?string => ClassicTemplates::content( ClassicTemplates::SHOP )
		);
		// After WooCommerce and the theme have chosen, and before our own classes look at the template's blocks.
		add_filter( 'template_include', [ $this, 'choose' ], PHP_INT_MAX - 2 );
		add_action( 'admin_bar_menu', [ $this, 'add_edit_link' ], 81 );
	}

	public function choose( mixed $file ): mixed {
		$content = $file && ! wp_is_block_theme() && ! is_embed() && ! is_404() ? self::content() : null;
		if ( null === $content ) {
			return $file;
		}
		// phpcs:ignore WordPress.WP.GlobalVariablesOverride, WordPress.NamingConventions.PrefixAllGlobals -- Where WordPress keeps a block theme's.
		$GLOBALS['_wp_current_template_content'] = $content;

		return DIR . '/templates/setup/classic-page.php';
	}

	public function add_edit_link( WP_Admin_Bar $bar ): void {
		$template = is_admin() || wp_is_block_theme() || ! self::slug() ? null : ClassicTemplates::find( self::slug() );
		$url      = $template ? get_edit_post_link( $template ) : null;
		if ( $url ) {
			$bar->add_node(
				[
					'id'    => 'vitrin-template',
					'title' => esc_html__( 'Edit the design', 'vitrin' ),
					'href'  => $url,
				]
			);
		}
	}

	private static function slug(): string {
		return match ( true ) {
			is_post_type_archive( 'product' ) || is_product_taxonomy() => ClassicTemplates::SHOP,
			is_product() => ClassicTemplates::PRODUCT,
			default => '',
		};
	}

	private static function content(): ?string {
		if ( ComparePage::is_built_in() ) {
			return TemplateShapes::for_classic( ComparePage::template() );
		}
		// The theme has the form for a password, and a template that the owner has picked for this very post.
		if ( is_singular() && ( post_password_required() || get_page_template_slug() ) ) {
			return null;
		}
		if ( self::slug() ) {
			$content = ComingSoon::hides_shop() ? null : ClassicTemplates::content( self::slug() );
			return $content && is_search() ? TemplateShapes::for_search( $content ) : $content;
		}
		$id = is_page() ? get_queried_object_id() : 0;
		foreach ( $id && ! ComingSoon::hides_site() ? [ $id, ...Languages::translations_of( $id ) ] : [] as $page ) {
			$role = get_post_meta( $page, SetupPages::ROLE, true );
			if ( is_string( $role ) && isset( self::PAGES[ $role ] ) ) {
				return TemplateShapes::for_classic( PatternLibrary::content( self::PAGES[ $role ] ) );
			}
		}
		return null;
	}
}
