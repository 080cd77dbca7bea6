<?php
declare(strict_types=1);

namespace Vitrin\Wishlist;

use Vitrin\SavedLists\SavedItem;
use Vitrin\SavedLists\SavedItemTranslation;
use Vitrin\SavedLists\SavedItemVisibility;
use WP_Error;
use WP_REST_Request;

/**
 * `vitrin/v1/wishlist`. It takes no user ID, so nobody can reach another user's list.
 *
 * @phpstan-type Item array{id: int, productId: int, choice?: array<string, string>}
 *
 * @internal
 */
final class WishlistRoutes {
	public function __construct(
		private readonly Wishlists $wishlists,
		private readonly SavedItemVisibility $visible,
	) {}

	public function register(): void {
		add_action( 'rest_api_init', [ $this, 'register_route' ] );
	}

	public function register_route(): void {
		$keys = [
			'type'     => 'array',
			'items'    => [ 'type' => [ 'integer', 'string' ] ],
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
					'args'                => array_fill_keys( [ 'add', 'remove' ], $keys ),
				],
			]
		);
	}

	/**
	 * @return array{items: list<Item>, hidden: list<Item>}|WP_Error The hidden ones stay saved, in case they come back.
	 */
	public function items(): array|WP_Error {
		$times  = $this->wishlists->of( get_current_user_id() );
		$saved  = SavedItem::from_keys( array_keys( $times ?? [] ) );
		$here   = SavedItemTranslation::of( $saved );
		$states = $this->visible->states( [ ...array_values( $saved ), ...array_values( $here ) ] );
		if ( null === $times || null === $states ) {
			return Wishlists::failure();
		}

		$list = [
			'items'  => [],
			'hidden' => [],
		];
		$seen = [];
		foreach ( $saved as $key => $item ) {
			$state = $states[ $item->id ] ?? null;
			if ( $state ) {
				// What was saved in two languages counts once.
				$is_shown = ( $states[ $here[ $key ]->id ]['isShown'] ?? false )
					&& ! isset( $seen[ $here[ $key ]->key() ] );

				$seen[ $here[ $key ]->key() ] = true;

				$list[ $is_shown ? 'items' : 'hidden' ][] = [
					'id'        => $item->id,
					'productId' => $state['productId'],
				] + ( $item->choice ? [ 'choice' => $item->choice ] : [] );
			}
		}
		return $list;
	}

	/** @return array<string, mixed>|WP_Error */
	private function change( WP_REST_Request $request ): array|WP_Error {
		if (
			in_array(
				null,
				array_map( SavedItem::from_key( ... ), [ ...$request['add'], ...$request['remove'] ] ),
				true
			)
		) {
			return self::refusal(
				'vitrin_wishlist_item',
				__( 'That is not something that a wishlist can hold.', 'vitrin' )
			);
		}
		$user_id = get_current_user_id();
		$asked   = SavedItem::from_keys( $request['add'] );
		$before  = $this->wishlists->of( $user_id );
		$kept    = SavedItem::from_keys( array_keys( $before ?? [] ) );
		$states  = $this->visible->states( [ ...array_values( $asked ), ...array_values( $kept ) ] );
		if ( null === $before || null === $states ) {
			return Wishlists::failure();
		}

		// Hidden products are accepted too, since a guest's list may hold some when it moves to the account.
		$exists = static fn( SavedItem $item ): bool => isset( $states[ $item->id ] );
		$added  = [];
		foreach ( array_values( array_filter( $asked, $exists ) ) as $position => $item ) {
			// They come newest first, and stay in that order.
			$added[ $item->key() ] = time() - $position;
		}

		$removed = array_map(
			static fn( SavedItem $item ) => $item->key(),
			SavedItem::from_keys( $request['remove'] )
		);
		$after   = array_diff( array_keys( array_filter( $kept, $exists ) + $added ), $removed );
		if ( array_diff_key( $added, $before ) && count( $after ) > Wishlists::LIMIT ) {
			return self::refusal(
				'vitrin_wishlist_full',
				/* translators: %d: a number. */
				sprintf( __( 'A wishlist can have at most %d products.', 'vitrin' ), Wishlists::LIMIT )
			);
		}

		return $this->wishlists->add( $user_id, $added ) && $this->wishlists->remove( $user_id, $request['remove'] )
			? $this->items()
			: Wishlists::failure();
	}

	private static function refusal( string $code, string $message ): WP_Error {
		return new WP_Error( $code, $message, [ 'status' => 400 ] );
	}
}
