<?php
declare(strict_types=1);

namespace Vitrin\SearchBox;

use Vitrin\Access\PublicRoutes;
use Vitrin\Search\Query;
use WP_Error;
use WP_REST_Request;
use WP_Term;

/**
 * `GET vitrin/v1/search?query=&category=`.
 *
 * @phpstan-import-type Reply from Suggestions
 *
 * @internal
 */
final class SuggestionRoute {
	/** Seconds that a cache may keep a guest's answer. */
	public const MAX_AGE = 60;

	/** An action, with the route's reply. */
	public const ANSWERED = 'vitrin_suggestions_answered';

	public function __construct( private readonly PublicRoutes $routes, private readonly Suggestions $suggestions ) {}

	public function register(): void {
		$this->routes->add(
			'/search',
			function ( WP_REST_Request $request ): array|WP_Error {
				$reply = $this->answer( $request['query'], $request['category'] );
				do_action( self::ANSWERED, $reply ); // phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It has the prefix.
				return $reply;
			},
			self::MAX_AGE
		);
		add_filter( 'woocommerce_rest_api_get_rest_namespaces', [ $this, 'skip_admin_routes' ], PHP_INT_MAX );
	}

	/**
	 * WooCommerce registers its whole management API for any route that it does not know, which takes longer than a
	 * search.
	 */
	public function skip_admin_routes( mixed $namespaces ): mixed {
		return '/vitrin/v1/search' === ( $GLOBALS['wp']->query_vars['rest_route'] ?? '' ) ? [] : $namespaces;
	}

	/**
	 * @param mixed $category A slug or an ID. 0 is the whole shop.
	 * @return Reply|WP_Error
	 */
	public function answer( mixed $text, mixed $category ): array|WP_Error {
		if ( ! is_scalar( $text ?? '' ) || ! is_scalar( $category ?? '' ) ) {
			return new WP_Error(
				'vitrin_invalid_search',
				__( 'A search must be text.', 'vitrin' ),
				[ 'status' => 400 ]
			);
		}

		$term  = empty( $category ) ? null : self::category( (string) $category );
		$query = new Query( (string) $text, $term );
		if ( $query->fault() ) {
			return new WP_Error( 'vitrin_search_too_long', (string) $query->fault(), [ 'status' => 400 ] );
		}

		// A category that the shop does not have holds nothing.
		return $this->suggestions->to( $term || empty( $category ) ? $query : new Query( '' ) );
	}

	private static function category( string $name ): ?WP_Term {
		$term = get_term_by( 'slug', $name, 'product_cat' );
		$term = ! $term && ctype_digit( $name ) ? get_term( (int) $name, 'product_cat' ) : $term;

		return $term instanceof WP_Term ? $term : null;
	}
}
