<?php
declare(strict_types=1);

namespace Vitrin\Classic;

use Vitrin\Blocks\BlockAttributes;
use Vitrin\Blocks\BlockFinder;
use Vitrin\Commerce\TemplateHooks;
use Vitrin\Markup\Html;
use WP_HTML_Tag_Processor;

/**
 * Prints a block template between a classic theme's header and footer.
 *
 * @phpstan-import-type Parsed from BlockFinder
 *
 * @internal
 */
final class FramedPage {
	/** An action, before the blocks are rendered. */
	public const BEGUN = 'vitrin_framed_page';

	/** An action, between the header and the blocks. */
	public const OPENED = 'vitrin_framed_page_opened';

	public static function render(): void {
		do_action( self::BEGUN ); // phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It has the prefix.
		wp_enqueue_style( 'vitrin-classic-page' );
		// Before the header, so that the blocks' styles get into the head. Themes wrap breadcrumbs for their own place.
		$content = TemplateHooks::without( [ 'woocommerce_breadcrumb_defaults' ], '/^$/', self::blocks( ... ) );
		$name    = function_exists( 'is_woocommerce' ) && is_woocommerce() ? 'shop' : null;

		// The template has its own breadcrumbs.
		add_filter( 'woocommerce_get_breadcrumb', '__return_empty_array', PHP_INT_MAX );
		$header = Html::capture( static fn() => get_header( $name ) );
		remove_filter( 'woocommerce_get_breadcrumb', '__return_empty_array', PHP_INT_MAX );

		// phpcs:disable WordPress.Security.EscapeOutput -- The theme's header, and rendered blocks.
		echo $header, '<div class="vitrin-page"';
		Html::attributes( [ 'id' => self::skip_target( $header ) ?? false ] );
		echo '>';
		do_action( self::OPENED ); // phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It has the prefix.
		$has_main = preg_match( '#<main\b|<\w[^<>]*\srole=["\']main#i', $header );
		echo $has_main ? preg_replace( '#<(/?)main\b#', '<$1div', $content ) : $content, '</div>';
		// phpcs:enable
		get_footer( $name );
	}

	private static function blocks(): string {
		// Without `theme.json`, WordPress puts a second element into each group, and ignores the gaps that blocks set.
		$was_hooked = remove_filter( 'render_block_core/group', 'wp_restore_group_inner_container' );
		$set_gap    = self::set_gap( ... );
		add_filter( 'render_block', $set_gap, 11, 2 );

		$content = (string) $GLOBALS['_wp_current_template_content'];
		$content = do_shortcode( shortcode_unautop( $GLOBALS['wp_embed']->run_shortcode( $content ) ) );
		if ( is_singular() && have_posts() ) {
			the_post();
		}
		$html = wp_filter_content_tags( convert_smilies( wptexturize( do_blocks( $content ) ) ), 'template' );

		remove_filter( 'render_block', $set_gap, 11 );
		if ( $was_hooked ) {
			add_filter( 'render_block_core/group', 'wp_restore_group_inner_container', 10, 2 );
		}
		return $html;
	}

	/** @param Parsed $block */
	private static function set_gap( mixed $html, array $block ): mixed {
		$gaps = $block['attrs']['style']['spacing']['blockGap'] ?? null;
		$tags = $gaps && is_string( $html ) ? new WP_HTML_Tag_Processor( $html ) : null;
		if ( ! $tags?->next_tag() || ! $tags->has_class( 'is-layout-flex' ) ) {
			return $html;
		}
		$length = static fn( mixed $gap ): string => is_string( $gap ) && str_starts_with( $gap, 'clamp(' )
			? $gap
			: ( new BlockAttributes( [ 'style' => [ 'spacing' => [ 'blockGap' => $gap ] ] ] ) )->gap();
		$style  = safecss_filter_attr( 'gap:' . implode( ' ', array_map( $length, (array) $gaps ) ) );
		$tags->set_attribute( 'style', "$style;{$tags->get_attribute( 'style' )}" );

		return $tags->get_updated_html();
	}

	/** @return string|null The ID that the theme's skip link leads to, unless the header has it. */
	private static function skip_target( string $header ): ?string {
		$tags   = new WP_HTML_Tag_Processor( $header );
		$target = $tags->next_tag( [ 'class_name' => 'skip-link' ] ) ? (string) $tags->get_attribute( 'href' ) : '';
		$id     = str_starts_with( $target, '#' ) ? substr( $target, 1 ) : '';

		return '' === $id || preg_match( '/\sid=["\']' . preg_quote( $id, '/' ) . '["\']/', $header ) ? null : $id;
	}
}
