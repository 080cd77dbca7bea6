<?php
declare(strict_types=1);

namespace Vitrin\Wishlist;

use Vitrin\Catalog\Selection;
use Vitrin\Rest\PublicRoutes;
use WP_Error;
use WP_REST_Request;

/** `vitrin/v1/wishlist` is always the current user's: it takes no user, so it can reach no other's. */
final class Routes {
	public function __construct( private readonly Wishlists $wishlists, private readonly Visible $visible, private readonly ItemCards $cards, private readonly PublicRoutes $public_routes ) {}

	public function register(): void {
		add_action( 'rest_api_init', [ $this, 'register_route' ] );
		$this->public_routes->add( '/wishlist/cards', $this->cards_for( ... ) );
	}

	public function register_route(): void {
		$ids = [
			'type'     => 'array',
			'items'    => [
				'type'    => 'integer',
				'minimum' => 1,
			],
			'maxItems' => Wishlists::LIMIT,
			'default'  => [],
		];

		register_rest_route(
			'vitrin/v1',
			'/wishlist',
			[
				[
					'methods'             => 'GET',
					'callback'            => $this->items( ... ),
					'permission_callback' => 'is_user_logged_in',
				],
				[
					'methods'             => 'POST',
					'callback'            => $this->change( ... ),
					'permission_callback' => 'is_user_logged_in',
					'args'                => array_fill_keys( [ 'add', 'remove' ], $ids ),
				],
			]
		);
	}

	/** @return array{items: list<array{id: int, productId: int}>} */
	public function items(): array {
		$items = [];
		foreach ( $this->visible->among( array_keys( $this->wishlists->of( get_current_user_id() ) ) ) as $id => $product_id ) {
			$items[] = [
				'id'        => $id,
				'productId' => $product_id,
			];
		}
		return compact( 'items' );
	}

	/** @return array<string, mixed>|WP_Error */
	private function change( WP_REST_Request $request ): array|WP_Error {
		$user_id = get_current_user_id();
		$added   = array_keys( $this->visible->among( $request['add'] ) );
		$after   = array_diff( array_unique( [ ...array_column( $this->items()['items'], 'id' ), ...$added ] ), $request['remove'] );
		if ( $added && count( $after ) > Wishlists::LIMIT ) {
			/* translators: %d: a number. */
			return new WP_Error( 'vitrin_wishlist_full', sprintf( __( 'A wishlist can have at most %d products.', 'vitrin' ), Wishlists::LIMIT ), [ 'status' => 400 ] );
		}

		return $this->wishlists->add( $user_id, array_fill_keys( $added, time() ) ) && $this->wishlists->remove( $user_id, $request['remove'] )
			? $this->items()
			: new WP_Error( 'vitrin_wishlist_failed', __( 'An unknown error occurred.', 'vitrin' ), [ 'status' => 500 ] );
	}

	/** @return array<string, mixed>|WP_Error */
	private function cards_for( WP_REST_Request $request ): array|WP_Error {
		$ids = array_values( wp_parse_id_list( is_string( $request['ids'] ) ? $request['ids'] : '' ) );
		if ( count( $ids ) > Selection::LIMIT ) {
			/* translators: %d: a number. */
			return new WP_Error( 'vitrin_too_many', sprintf( __( 'Ask for at most %d products at a time.', 'vitrin' ), Selection::LIMIT ), [ 'status' => 400 ] );
		}
		return [ 'cards' => $this->cards->of( $this->visible->among( $ids ) ) ];
	}
}
