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
 * @internal
 */
final class SuggestionRoute {
	/** Seconds that a cache may keep a guest's answer. */
	private const MAX_AGE = 60;

	public function __construct( private readonly PublicRoutes $routes, private readonly Suggestions $suggestions ) {}

	public function register(): void {
		$this->routes->add(
			'/search',
			fn( WP_REST_Request $request ): array|WP_Error => $this->answer( $request['query'], $request['category'] ),
			self::MAX_AGE
		);
	}

	/**
	 * @param mixed $category A slug or an ID. 0 is the whole shop.
	 * @return array{
	 *     suggestions: list<array<string, mixed>>,
	 *     categories: list<array<string, mixed>>,
	 *     corrected: string|null,
	 *     url: string,
	 * }|WP_Error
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
