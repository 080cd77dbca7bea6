<?php
declare(strict_types=1);

namespace Vitrin\Wishlist;

use Vitrin\SavedLists\SavedItem;
use WP_Error;

/**
 * Wishlists in WordPress's export and erasure of personal data.
 *
 * @internal
 */
final class WishlistPrivacy {
	public function __construct( private readonly Wishlists $wishlists ) {}

	public function register(): void {
		foreach ( [
			'exporter' => 'export',
			'eraser'   => 'erase',
		] as $role => $method ) {
			add_filter(
				"wp_privacy_personal_data_{$role}s",
				fn( array $others ): array => $others + [
					'vitrin-wishlist' => [
						"{$role}_friendly_name" => __( 'Wishlist', 'vitrin' ),
						'callback'              => [ $this, $method ],
					],
				]
			);
		}
	}

	/** @return array{data: list<array<string, mixed>>, done: true}|WP_Error */
	public function export( string $email ): array|WP_Error {
		$times = $this->wishlists->of( self::user_id( $email ) );
		if ( null === $times ) {
			return Wishlists::failure();
		}

		$field = static fn( string $name, mixed $value ): array => compact( 'name', 'value' );
		$data  = [];
		foreach ( SavedItem::from_keys( array_keys( $times ) ) as $key => $item ) {
			$data[] = [
				'group_id'    => 'vitrin-wishlist',
				'group_label' => __( 'Wishlist', 'vitrin' ),
				'item_id'     => 'vitrin-wishlist-' . count( $data ),
				'data'        => [
					$field(
						__( 'Product', 'vitrin' ),
						implode( ', ', [ self::name( $item->id ), ...array_values( $item->choice ) ] )
					),
					$field( __( 'Date', 'vitrin' ), wp_date( 'Y-m-d H:i', $times[ $key ] ) ),
				],
			];
		}
		return compact( 'data' ) + [ 'done' => true ];
	}

	/** @return array{items_removed: bool, items_retained: bool, messages: list<string>, done: true} */
	public function erase( string $email ): array {
		$had_items = [] !== $this->wishlists->of( self::user_id( $email ) );
		$is_gone   = $this->wishlists->clear( self::user_id( $email ) );

		return [
			'items_removed'  => $had_items && $is_gone,
			'items_retained' => ! $is_gone,
			'messages'       => $is_gone ? [] : [ Wishlists::failure()->get_error_message() ],
			'done'           => true,
		];
	}

	/** A list can hold the ID of a product that is not published, whose name is not the customer's to know. */
	private static function name( int $id ): string {
		$is_public = static fn( int $id ): bool => 'publish' === get_post_status( $id );
		$parent    = (int) wp_get_post_parent_id( $id );

		return $is_public( $id ) && ( ! $parent || $is_public( $parent ) )
			? get_post_field( 'post_title', $id )
			: "#$id";
	}

	private static function user_id( string $email ): int {
		return get_user_by( 'email', $email )->ID ?? 0;
	}
}
