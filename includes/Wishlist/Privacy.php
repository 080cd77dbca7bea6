<?php
declare(strict_types=1);

namespace Vitrin\Wishlist;

/** Wishlists in WordPress's export and erasure of personal data. */
final class Privacy {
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

	/** @return array{data: list<array<string, mixed>>, done: true} */
	public function export( string $email ): array {
		$field = static fn( string $name, mixed $value ): array => compact( 'name', 'value' );
		$data  = [];
		foreach ( $this->wishlists->of( self::user_id( $email ) ) as $id => $added_at ) {
			$data[] = [
				'group_id'    => 'vitrin-wishlist',
				'group_label' => __( 'Wishlist', 'vitrin' ),
				'item_id'     => "vitrin-wishlist-$id",
				'data'        => [ $field( __( 'Product', 'vitrin' ), get_post_field( 'post_title', $id ) ), $field( __( 'Date', 'vitrin' ), wp_date( 'Y-m-d H:i', $added_at ) ) ],
			];
		}
		return compact( 'data' ) + [ 'done' => true ];
	}

	/** @return array{items_removed: bool, items_retained: bool, messages: list<string>, done: true} */
	public function erase( string $email ): array {
		$ids     = array_keys( $this->wishlists->of( self::user_id( $email ) ) );
		$is_gone = $this->wishlists->remove( self::user_id( $email ), $ids );

		return [
			'items_removed'  => $ids && $is_gone,
			'items_retained' => ! $is_gone,
			'messages'       => [],
			'done'           => true,
		];
	}

	private static function user_id( string $email ): int {
		return get_user_by( 'email', $email )->ID ?? 0;
	}
}
