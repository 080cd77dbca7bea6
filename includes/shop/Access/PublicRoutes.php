<?php
declare(strict_types=1);

namespace Vitrin\Access;

use Vitrin\Context\Currencies;
use WP_Error;
use WP_REST_Request;
use WP_REST_Response;

/**
 * Routes that any visitor may read, answered with the prices that the same visitor sees on a page.
 *
 * @internal
 */
final class PublicRoutes {
	private const SESSION_COOKIE = 'wp_woocommerce_session_';

	/** @var array<non-falsy-string, callable(WP_REST_Request): (array<mixed>|WP_Error)> */
	private array $routes = [];

	/** @var array<string, int> */
	private array $max_ages = [];

	/** @var array<string, 'GET'|'POST'> */
	private array $methods = [];

	public function register(): void {
		add_action( 'rest_api_init', [ $this, 'register_routes' ] );
		// After WordPress's cookie check, at 100.
		add_filter( 'rest_authentication_errors', [ $this, 'forgive_stale_nonce' ], 101 );
	}

	/**
	 * @param non-falsy-string                                   $path
	 * @param callable(WP_REST_Request): (array<mixed>|WP_Error) $answer
	 * @param int                                                $max_age Seconds that a cache may keep a guest's
	 *         answer.
	 * @param 'GET'|'POST'                                       $method
	 */
	public function add( string $path, callable $answer, int $max_age = 0, string $method = 'GET' ): void {
		$this->methods[ $path ]  = $method;
		$this->max_ages[ $path ] = $max_age;
		$this->routes[ $path ]   = $answer;
	}

	public function register_routes(): void {
		foreach ( $this->routes as $path => $answer ) {
			register_rest_route(
				'vitrin/v1',
				$path,
				[
					'methods'             => $this->methods[ $path ],
					'permission_callback' => '__return_true',
					'callback'            => function (
						WP_REST_Request $request,
					) use ( $answer, $path ): WP_REST_Response {
						$is_personal = is_user_logged_in()
							|| preg_grep( '/^(' . self::SESSION_COOKIE . '|wp-postpass_)/', array_keys( $_COOKIE ) );
						$this->load_shopper();
						$response = $answer( $request );
						$response = $response instanceof WP_Error
							? rest_convert_error_to_response( $response )
							: new WP_REST_Response( $response );
						if ( $is_personal ) {
							$response->header( 'Cache-Control', 'no-store, private' );
						} elseif ( $this->max_ages[ $path ] && ! $response->is_error() ) {
							$scope = self::depends_on_visitor() ? 'private' : 'public';
							$response->header( 'Cache-Control', "$scope, max-age={$this->max_ages[ $path ]}" );
							$response->header( 'Vary', 'Cookie' );
						} else {
							// A page cache would keep this answer by default, and purging the product's page would not
							// purge it.
							$response->header( 'Cache-Control', 'no-cache' );
						}
						return $response;
					},
				]
			);
		}
	}

	/**
	 * Treats a request with an expired nonce as a guest's. Other plugins' scripts may add a nonce from a cached page.
	 */
	public function forgive_stale_nonce( mixed $result ): mixed {
		if ( ! $result instanceof WP_Error || 'rest_cookie_invalid_nonce' !== $result->get_error_code() ) {
			return $result;
		}
		foreach ( array_keys( $this->routes ) as $path ) {
			if ( preg_match( "#^/vitrin/v1$path/?$#", (string) ( $GLOBALS['wp']->query_vars['rest_route'] ?? '' ) ) ) {
				wp_set_current_user( 0 );
				return true;
			}
		}
		return $result;
	}

	/** With geolocation the tax depends on who asks, and so does a currency that the address does not name. */
	private static function depends_on_visitor(): bool {
		return str_starts_with( (string) get_option( 'woocommerce_default_customer_address' ), 'geolocation' )
			|| ( Currencies::plugin() && null === Currencies::asked() );
	}

	/** Loads the session, read-only. A REST request otherwise has no customer, and so no tax location. */
	private function load_shopper(): void {
		if ( did_action( 'woocommerce_load_cart_from_session' ) ) {
			return;
		}
		// REST treats a logged-in user without a nonce as a guest, and WooCommerce destroys a user's session when a
		// guest presents its cookie. So hide that cookie.
		if ( ! is_user_logged_in() && wp_validate_auth_cookie( '', 'logged_in' ) ) {
			$_COOKIE = array_filter(
				$_COOKIE,
				static fn( int|string $name ): bool => ! str_starts_with( (string) $name, self::SESSION_COOKIE ),
				ARRAY_FILTER_USE_KEY
			);
		}
		add_filter( 'woocommerce_set_cookie_enabled', '__return_false' );
		wc_load_cart();
		// Saving the session could undo a change that another request is making to the cart.
		remove_action( 'shutdown', [ WC()->session, 'save_data' ], 20 );
	}
}
