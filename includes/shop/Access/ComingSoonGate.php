<?php
declare(strict_types=1);

namespace Vitrin\Access;

use Vitrin\Catalog\ComingSoon;
use WC_Cache_Helper;
use WP_Error;
use WP_HTTP_Response;
use WP_REST_Request;

/**
 * Closes Vitrin's routes, ajax actions and blocks while the shop is "coming soon", since WooCommerce closes only its
 * own pages. Everything is closed unless it is listed here, so a new route cannot leak by being forgotten.
 *
 * @internal
 */
final class ComingSoonGate {
	/**
	 * Routes and actions that show nothing of the shop or the site. Those for administrators check rights themselves.
	 */
	private const OPEN = [
		'/badges',
		'/card',
		'/settings',
		'/setup',
		'/search-index',
		'/search-report',
		'/search-rules',
		'/search-early',
		'/wishlist/import',
		'/time',
		'vitrin_login_form',
	];

	/** Actions that show posts. They stay open when only the shop's pages are "coming soon". */
	private const OF_THE_SITE = [ 'goya_blog_ajax', 'goya_portfolio_ajax' ];

	private const BLOCKS_OF_THE_SITE = [
		'account-button',
		'campaign-bar',
		'collapsible',
		'countdown',
		'counter',
		'header',
		'locale-switcher',
		'mega-panel',
		'menu',
		'popup',
		'post-list',
		'scroll-to-top',
		'typing-text',
	];

	private const ACTIONS = '/^(?:wp_ajax_nopriv|wp_ajax|wc_ajax)_(vitrin_\w+|goya_(?:product|search_products|blog|portfolio)_ajax|yith_wcwl_update_wishlist_count)$/';

	private const NOT_KEPT = 'no-store, private';

	public function register(): void {
		add_filter( 'rest_request_before_callbacks', [ $this, 'guard_route' ], 1, 3 );
		add_filter( 'rest_request_after_callbacks', [ $this, 'mark_answer' ], PHP_INT_MAX, 3 );
		add_action( 'wp_loaded', [ $this, 'guard_actions' ], 0 );
		// After WooCommerce, at 10.
		add_filter( 'template_include', [ $this, 'guard_page' ], 11 );
		add_filter( 'register_block_type_args', [ $this, 'guard_block' ], 10, 2 );
	}

	public function guard_route( mixed $response, mixed $handler, WP_REST_Request $request ): mixed {
		$path = self::path_of( $request );

		return null !== $path && self::is_closed( $path )
			? new WP_Error( 'vitrin_coming_soon', self::message(), [ 'status' => 403 ] )
			: $response;
	}

	/**
	 * Forbids caching. Guests with the private link get an answer and others a refusal, and a cache would mix them up.
	 */
	public function mark_answer( mixed $response, mixed $handler, WP_REST_Request $request ): mixed {
		if ( null === self::path_of( $request ) || ! ComingSoon::is_on() ) {
			return $response;
		}
		WC_Cache_Helper::set_nocache_constants();
		$response = $response instanceof WP_Error
			? rest_convert_error_to_response( $response )
			: rest_ensure_response( $response );
		if ( $response instanceof WP_HTTP_Response ) {
			$response->header( 'Cache-Control', self::NOT_KEPT );
		}
		return $response;
	}

	public function guard_actions(): void {
		if ( ! ComingSoon::is_on() ) {
			return;
		}
		foreach ( array_map( 'strval', array_keys( $GLOBALS['wp_filter'] ) ) as $hook ) {
			if ( preg_match( self::ACTIONS, $hook, $found ) ) {
				add_action( $hook, static fn() => self::guard_action( $found[1] ), PHP_INT_MIN );
			}
		}
		// A product form that is posted in the background is answered with the product's notices.
		// phpcs:ignore WordPress.Security.NonceVerification -- It only refuses.
		if ( isset( $_POST['vitrin-background'] ) ) {
			self::guard_action( 'vitrin-background' );
		}
	}

	public function guard_page( mixed $template ): mixed {
		if ( ComingSoon::is_on() && ! ComingSoon::hides_shop() ) {
			self::forbid_caching();
		} elseif ( '' === $template ) {
			// WooCommerce has printed its "coming soon" page. Stop `?vitrin-part` from printing the real page's list
			// after it.
			unset( $_GET['vitrin-part'] ); // phpcs:ignore WordPress.Security.NonceVerification -- It is not read.
		}
		return $template;
	}

	/**
	 * @param array<string, mixed> $args
	 * @return array<string, mixed>
	 */
	public function guard_block( array $args, string $name ): array {
		$render = $args['render_callback'] ?? null;
		if ( ! str_starts_with( $name, 'vitrin/' ) || ! is_callable( $render ) ) {
			return $args;
		}

		$args['render_callback'] = static function ( array $attributes, mixed ...$rest ) use ( $render, $name ): mixed {
			// A countdown may be that of a product's sale.
			$is_of_the_site = in_array( substr( $name, 7 ), self::BLOCKS_OF_THE_SITE, true )
				&& 'sale' !== ( $attributes['source'] ?? '' );
			if ( $is_of_the_site || ! ComingSoon::hides_shop() ) {
				return $render( $attributes, ...$rest );
			}
			// In the editor's preview, an empty block would look broken.
			$is_preview = str_starts_with(
				(string) ( $GLOBALS['wp']->query_vars['rest_route'] ?? '' ),
				'/wp/v2/block-renderer/'
			);
			return $is_preview ? '<p>' . esc_html( self::message() ) . '</p>' : '';
		};
		return $args;
	}

	private static function guard_action( string $name ): void {
		self::forbid_caching();
		if ( self::is_closed( $name ) ) {
			$error = [
				'code'    => 'vitrin_coming_soon',
				'message' => self::message(),
			];
			wp_send_json( $error, 403 );
		}
	}

	private static function is_closed( string $name ): bool {
		return ! in_array( $name, self::OPEN, true )
			&& ( in_array( $name, self::OF_THE_SITE, true ) ? ComingSoon::hides_site() : ComingSoon::hides_shop() );
	}

	/** @return string|null Null for a route that is not ours. WordPress matches routes in any case. */
	private static function path_of( WP_REST_Request $request ): ?string {
		return preg_match( '#^/vitrin/v1(/.+?)/?$#s', strtolower( $request->get_route() ), $found ) ? $found[1] : null;
	}

	private static function forbid_caching(): void {
		WC_Cache_Helper::set_nocache_constants();
		nocache_headers();
	}

	private static function message(): string {
		return __( 'This shop is coming soon.', 'vitrin' );
	}
}
