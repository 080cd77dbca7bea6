<?php
declare(strict_types=1);

namespace Vitrin\EarlySearch;

use Vitrin\Indexing\IndexFailure;
use Vitrin\Search\Query;
use Vitrin\Search\Words;
use Vitrin\SearchBox\SuggestionRoute;
use Vitrin\SearchBox\Suggestions;

// phpcs:disable WordPress.Security -- The request is only compared, and its text is searched for.

/**
 * The early answer's way in and out. Whenever it is not sure, it returns, and WordPress goes on to the ordinary route.
 *
 * @internal
 */
final class EarlyRequest {
	/** Cookies that may change what is shown: a login, a cart's session, a post's password, a private link. */
	private const PERSONAL = '/^(wordpress_(logged_in_|sec_|[0-9a-f]{32})|wp_woocommerce_session_|wp-postpass_|woo-share)/';

	public static function serve(): void {
		$query   = self::query();
		$profile = $query && ! self::is_site_closed() ? EarlyProfile::trusted() : null;
		try {
			$reply = $query && $profile && ! EarlyObstacles::hooked()
				? ( new EarlyAnswer( $profile ) )->to( $query )
				: null;
		} catch ( IndexFailure ) {
			$reply = null;
		}
		if ( ! $reply ) {
			return;
		}
		header( 'Content-Type: application/json; charset=UTF-8' );
		header( 'Cache-Control: public, max-age=' . SuggestionRoute::MAX_AGE );
		header( 'Vary: Cookie' );
		header( 'X-Content-Type-Options: nosniff' );
		header( 'X-Robots-Tag: noindex' );
		header( 'X-Vitrin-Early: 1' );
		echo wp_json_encode( $reply );
		exit;
	}

	/** What this request searches for, if it is a plain guest's, for the suggestions of the whole shop. */
	public static function query(): ?Query {
		// WordPress adds slashes to the request once the plugins have loaded.
		$params = did_action( 'sanitize_comment_cookies' ) ? wp_unslash( $_GET ) : $_GET;
		$path   = explode( '?', (string) ( $_SERVER['REQUEST_URI'] ?? '' ) )[0];
		$root   = rtrim( (string) wp_parse_url( (string) get_option( 'home' ), PHP_URL_PATH ), '/' );
		$route  = $params['rest_route'] ?? preg_replace(
			'#^' . preg_quote( $root, '#' ) . '(/index\.php)?/wp-json#',
			'',
			$path
		);

		$is_plain = 'GET' === ( $_SERVER['REQUEST_METHOD'] ?? '' )
			&& '/vitrin/v1/search' === $route
			&& $route !== $path
			&& is_string( $params['query'] ?? null )
			&& in_array( $params['category'] ?? '', [ '', '0' ], true )
			&& ! array_diff( array_keys( $params ), [ 'query', 'category', '_locale', 'rest_route' ] )
			&& ! preg_grep(
				'/^(HTTP_ORIGIN|(REDIRECT_)?HTTP_AUTHORIZATION|PHP_AUTH_USER|HTTP_CART_TOKEN|HTTP_X_HTTP_METHOD.*)$/',
				array_keys( array_filter( $_SERVER ) )
			)
			&& ! preg_grep( self::PERSONAL, array_keys( $_COOKIE ) );

		$query = $is_plain ? new Query( $params['query'], is_glance: true ) : null;
		$fits  = $query && mb_strlen( $query->text ) <= Query::LIMIT && Words::in( Words::normal( $query->text ) );
		return $fits && Suggestions::is_enough( $query ) ? $query : null;
	}

	/** WordPress turns visitors away from a site that its network has closed, but only once plugins have loaded. */
	private static function is_site_closed(): bool {
		$site = is_multisite() ? get_site() : null;

		return $site && ( $site->archived || $site->spam || $site->deleted );
	}
}
