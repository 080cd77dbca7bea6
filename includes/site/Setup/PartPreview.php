<?php
declare(strict_types=1);

namespace Vitrin\Setup;

use Vitrin\Catalog\Catalog;
use Vitrin\Catalog\Selection;
use Vitrin\Patterns\PatternLibrary;
use Vitrin\Settings\Settings;
use WP_Block_Template;

use const Vitrin\DIR;

/**
 * Shows the owner a part on the real site, with their own theme and products. Nothing is saved.
 *
 * @internal
 */
final class PartPreview {
	private const PARAM = 'vitrin-part-preview';

	/** These parts are previewed on the site's own shop or product page. */
	private const IN_PLACE = [ 'shop', 'product' ];

	public function __construct( private readonly Catalog $catalog ) {}

	public function register(): void {
		// Before the features that read their settings at 10.
		add_action( 'init', [ $this, 'start' ], 9 );
	}

	public function url( StorefrontPart $part ): string {
		$ids = in_array( $part->name, [ 'product', 'wishlist' ], true )
			? $this->catalog->ids( new Selection( limit: 20, order: 'menu_order' ) )
			: [];
		_prime_post_caches( $ids, false );
		$ids  = array_slice( array_unique( [ ...array_filter( $ids, 'has_post_thumbnail' ), ...$ids ] ), 0, 4 );
		$page = match ( $part->name ) {
			'shop' => (string) get_post_type_archive_link( 'product' ),
			'product' => $ids ? (string) get_permalink( $ids[0] ) : '',
			// Open it as a shared list, so that the preview has products in it.
			'wishlist' => add_query_arg( 'wishlist-items', implode( ',', $ids ), home_url( '/' ) ),
			default => home_url( '/' ),
		};
		return '' === $page ? '' : add_query_arg( self::PARAM, $part->name, $page );
	}

	public function start(): void {
		// phpcs:ignore WordPress.Security -- It is only looked up, and changes nothing.
		$name = $_GET[ self::PARAM ] ?? null;
		$part = is_string( $name ) && ! is_admin() && SetupRoute::is_allowed()
			? OfferedParts::all()[ $name ] ?? null
			: null;
		if ( ! $part || '' !== $part->obstacle ) {
			return;
		}
		add_filter( 'show_admin_bar', '__return_false' );
		add_action( 'wp_head', static fn() => print '<style>html{scrollbar-width:none}</style>' );
		add_filter(
			'option_' . Settings::OPTION,
			static fn( mixed $stored ): array => [ 'tracking' => false ] + $part->settings
				+ ( is_array( $stored ) ? $stored : [] )
		);
		// The previewed settings must not be saved by anything in this request.
		add_filter(
			'pre_update_option_' . Settings::OPTION,
			static fn( mixed $value, mixed $old ): mixed => $old,
			10,
			2
		);
		add_filter( 'pre_render_block', [ $this, 'replace_template_part' ], 10, 2 );
		add_filter(
			'get_block_templates',
			static fn( array $templates ): array => array_map(
				static fn( WP_Block_Template $template ): WP_Block_Template =>
					self::replace_template( $template, $part ),
				$templates
			),
			PHP_INT_MAX
		);
		add_filter(
			ClassicTemplates::CONTENT,
			static function ( mixed $content, string $slug ) use ( $part ): mixed {
				$pattern = $part->templates[ ClassicTemplates::TYPE . ":$slug" ] ?? null;
				return $pattern ? TemplateShapes::for_classic( PatternLibrary::content( $pattern ) ) : $content;
			},
			10,
			2
		);
		if ( ! in_array( $part->name, [ ...self::IN_PLACE, ...wp_is_block_theme() ? [] : [ 'header' ] ], true ) ) {
			add_filter( 'template_include', fn(): string => $this->canvas( $part ), PHP_INT_MAX - 1 );
		}
	}

	/** @param array{blockName: string|null, attrs: array<string, mixed>} $block */
	public function replace_template_part( mixed $html, array $block ): mixed {
		foreach ( 'core/template-part' === $block['blockName'] ? [ 'header', 'footer' ] : [] as $area ) {
			if ( OfferedParts::slug_of( $area ) === ( $block['attrs']['slug'] ?? '' ) ) {
				return "<$area class=\"wp-block-template-part\">" . do_blocks( PatternLibrary::content( $area ) )
					. "</$area>";
			}
		}
		return $html;
	}

	private static function replace_template( WP_Block_Template $template, StorefrontPart $part ): WP_Block_Template {
		$pattern = $part->templates[ "$template->type:$template->slug" ] ?? null;
		if ( $pattern ) {
			$template          = clone $template;
			$template->content = OfferedParts::resolve( PatternLibrary::content( $pattern ) );
		}
		return $template;
	}

	/** @return string The file that prints a page which does not exist yet. */
	private function canvas( StorefrontPart $part ): string {
		// The preview uses the front page's address, which may be a 404.
		status_header( 200 );
		$content = 'checkout' === $part->name
			? SampleCheckout::html( $this->catalog )
			: OfferedParts::resolve( $part->page['content'] ?? '' );
		$title   = sprintf(
			'<!-- wp:heading {"level":1,"align":"wide"} --><h1 class="wp-block-heading alignwide">%s</h1><!-- /wp:heading -->',
			esc_html( $part->page['title'] ?? $part->title )
		);
		$frame   = match ( true ) {
			'home' === $part->name => PatternLibrary::content( 'front-page' ),
			'wishlist' === $part->name || ! wp_is_block_theme() => PatternLibrary::content( 'page' ),
			default => PatternLibrary::content( $part->name ),
		};

		// phpcs:ignore WordPress.WP.GlobalVariablesOverride, WordPress.NamingConventions.PrefixAllGlobals -- It is how a template is handed to WordPress's canvas.
		$GLOBALS['_wp_current_template_content'] = OfferedParts::resolve(
			(string) preg_replace_callback(
				'#<!-- wp:post-(title|content) [^>]*/-->|<!-- /?wp:woocommerce/page-content-wrapper [^>]*>#',
				static fn( array $found ): string => match ( $found[1] ?? '' ) {
					'title' => $title,
					'content' => "<!-- wp:group {\"align\":\"full\",\"layout\":{\"type\":\"constrained\"}} --><div class=\"wp-block-group alignfull\">$content</div><!-- /wp:group -->",
					default => '',
				},
				wp_is_block_theme() ? $frame : TemplateShapes::for_classic( $frame )
			)
		);
		return wp_is_block_theme()
			? ABSPATH . 'wp-includes/template-canvas.php'
			: DIR . '/templates/setup/classic-page.php';
	}
}
