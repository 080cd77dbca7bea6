<?php
declare(strict_types=1);

namespace Vitrin\Reviews;

/**
 * Puts reviewers' photos in WordPress's export and erasure of personal data.
 *
 * @internal
 */
final class PhotoPrivacy {
	private const NAME = 'vitrin-review-photos';

	/** Reviews in one step. */
	private const BATCH = 20;

	public function register(): void {
		foreach ( [
			'exporter' => [ $this, 'export' ],
			'eraser'   => [ $this, 'erase' ],
		] as $role => $callback ) {
			// Ours goes first: once WordPress has erased a comment's address, the review cannot be found by it.
			add_filter(
				"wp_privacy_personal_data_{$role}s",
				static fn( array $others ): array => [
					self::NAME => [
						"{$role}_friendly_name" => __( 'Photos in reviews', 'vitrin' ),
						'callback'              => $callback,
					],
				] + $others,
				PHP_INT_MAX
			);
		}
	}

	/** @return array{data: list<array<string, mixed>>, done: bool} */
	public function export( string $email, int $page = 1 ): array {
		$ids   = self::reviews_of( $email, $page );
		$items = [];
		foreach ( $ids as $id ) {
			foreach ( ReviewPhotos::of( $id ) as $index => $photo ) {
				$items[] = [
					'group_id'    => self::NAME,
					'group_label' => __( 'Photos in reviews', 'vitrin' ),
					'item_id'     => self::NAME . "-$id-$index",
					'data'        => [
						[
							'name'  => get_the_title( (int) get_comment( $id )?->comment_post_ID ),
							'value' => is_int( $photo )
								? (string) wp_get_attachment_url( $photo )
								: __( 'A photo that is not published', 'vitrin' ),
						],
					],
				];
			}
		}
		return [
			'data' => $items,
			'done' => count( $ids ) < self::BATCH,
		];
	}

	/** @return array{items_removed: bool, items_retained: bool, messages: list<string>, done: bool} */
	public function erase( string $email ): array {
		// Always the first page, since a review that has lost its photos is no longer found.
		$ids = self::reviews_of( $email, 1 );
		foreach ( $ids as $id ) {
			ReviewPhotos::delete( $id );
		}
		return [
			'items_removed'  => (bool) $ids,
			'items_retained' => false,
			'messages'       => [],
			'done'           => count( $ids ) < self::BATCH,
		];
	}

	/** @return list<int> The reviews with photos, in any status, that have this address or its account. */
	private static function reviews_of( string $email, int $page ): array {
		global $wpdb;

		$user = get_user_by( 'email', $email );
		$ids  = '' === $email ? [] : $wpdb->get_col(
			$wpdb->prepare(
				"SELECT reviews.comment_ID FROM $wpdb->comments AS reviews
				JOIN $wpdb->commentmeta AS photos ON photos.comment_id = reviews.comment_ID AND photos.meta_key = %s
				WHERE LOWER( comment_author_email ) = %s OR user_id = %d
				ORDER BY reviews.comment_ID LIMIT %d OFFSET %d",
				ReviewPhotos::META,
				strtolower( $email ),
				$user ? $user->ID : -1,
				self::BATCH,
				( $page - 1 ) * self::BATCH
			)
		);
		return array_values( array_map( 'intval', $ids ) );
	}
}
