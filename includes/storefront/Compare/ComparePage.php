<?php
declare(strict_types=1);

namespace Vitrin\Compare;

use Vitrin\Catalog\ComingSoon;
use Vitrin\Http\NoCache;
use Vitrin\Languages\Languages;
use Vitrin\SavedLists\BlockPage;
use Vitrin\Storage\StoredValue;
use WP_Query;

/**
 * Where comparisons are shown: on the owner's page with the block, or else on a built-in page at the site's home
 * address, `/?vitrin-compare=`. That one needs no post and no rewrite rule.
 *
 * @internal
 */
final class ComparePage {
	/** The ID of the owner's page. */
	public const OPTION = 'vitrin_compare_page';

	private const TEMPLATE = 'product-comparison';

	/** Marks the main query of the built-in page. */
	private const QUERY_VAR = 'vitrin_comparison';

	public function register(): void {
		self::owners()->register();
		add_action( 'init', [ $this, 'register_template' ] );
		if ( CompareLink::current() ) {
			add_filter( 'request', [ $this, 'claim_request' ] );
			add_action( 'template_redirect', [ $this, 'keep_unlisted' ] );
		}
	}

	/** @param list<int> $ids */
	public static function url( array $ids = [] ): string {
		$page = StoredValue::is_loaded( self::OPTION ) ? self::owners()->url() : '';
		$page = '' === $page ? Languages::home_url() : $page;

		return $page . ( str_contains( $page, '?' ) ? '&' : '?' ) . CompareLink::PARAM . '=' . implode( ',', $ids );
	}

	public static function is_built_in(): bool {
		return (bool) get_query_var( self::QUERY_VAR );
	}

	/** The built-in page's blocks. */
	public static function template(): string {
		$blocks = [
			'<!-- wp:template-part {"slug":"header","tagName":"header"} /-->',
			'<!-- wp:group {"tagName":"main","style":{"spacing":{"padding":{"top":"1.875rem","bottom":"4rem"}}},"layout":{"type":"constrained"}} -->',
			'<main class="wp-block-group" style="padding-top:1.875rem;padding-bottom:4rem">',
			'<!-- wp:heading {"level":1,"align":"wide"} -->',
			'<h1 class="wp-block-heading alignwide">' . esc_html( self::title() ) . '</h1>',
			'<!-- /wp:heading -->',
			'<!-- wp:vitrin/compare {"align":"wide"} /-->',
			'</main><!-- /wp:group -->',
			'<!-- wp:template-part {"slug":"footer","tagName":"footer"} /-->',
		];
		return implode( "\n", $blocks );
	}

	public function register_template(): void {
		register_block_template(
			'vitrin//' . self::TEMPLATE,
			[
				'title'       => self::title(),
				'description' => __( 'Shows the products that a shopper compares.', 'vitrin' ),
				'content'     => self::template(),
			]
		);
	}

	/**
	 * @param array<string, mixed> $vars
	 * @return array<string, mixed>
	 */
	public function claim_request( array $vars ): array {
		if ( is_admin() || array_diff( array_keys( $vars ), [ 'lang' ] ) || ComingSoon::hides_shop() ) {
			return $vars;
		}
		add_action( 'parse_query', [ $this, 'be_no_archive' ], PHP_INT_MAX );
		add_filter(
			'posts_pre_query',
			static fn( mixed $posts, WP_Query $query ): mixed => $query->is_main_query() ? [] : $posts,
			10,
			2
		);
		add_filter( 'pre_handle_404', '__return_true' );
		add_filter( 'template_include', [ $this, 'choose_template' ], 9 );
		add_filter(
			'pre_get_document_title',
			static fn(): string => esc_html( self::title() . ' – ' . get_bloginfo( 'name' ) ),
			PHP_INT_MAX
		);

		return $vars + [ self::QUERY_VAR => true ];
	}

	/** WordPress takes the address for the blog's, and Polylang for a language's archive. */
	public function be_no_archive( WP_Query $query ): void {
		if ( $query->is_main_query() ) {
			[ $query->is_home, $query->is_archive, $query->is_tax ] = [ false, false, false ];
		}
	}

	/** In a classic theme, `Classic\ClassicFrame` puts the blocks between the header and the footer. */
	public function choose_template( mixed $file ): mixed {
		return wp_is_block_theme() ? locate_block_template( '', self::TEMPLATE, [ self::TEMPLATE ] ) : $file;
	}

	/**
	 * Comparisons are too many to index or to cache, and they show stock and attributes, whose changes purge only the
	 * product's own page.
	 */
	public function keep_unlisted(): void {
		header( 'X-Robots-Tag: noindex, nofollow' );
		add_filter(
			'wp_robots',
			static fn( array $robots ): array => array_fill_keys( [ 'noindex', 'nofollow' ], true )
				+ array_diff_key( $robots, array_flip( [ 'index', 'follow' ] ) ),
			PHP_INT_MAX
		);
		NoCache::mark_private();
	}

	private static function title(): string {
		return __( 'Compare products', 'vitrin' );
	}

	private static function owners(): BlockPage {
		return new BlockPage( self::OPTION, 'compare' );
	}
}
