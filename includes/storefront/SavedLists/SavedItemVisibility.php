<?php
declare(strict_types=1);

namespace Vitrin\SavedLists;

use Vitrin\Catalog\Catalog;
use Vitrin\Catalog\Selection;
use Vitrin\Languages\Languages;
use Vitrin\Storage\Sql;

use stdClass;

// phpcs:disable WordPress.DB.PreparedSQL -- Only integers are interpolated.

/**
 * Tells the saved items that a shopper may see from those that are hidden for now, and those that are deleted.
 *
 * @internal
 */
final class SavedItemVisibility {
	public function __construct( private readonly Catalog $catalog ) {}

	/**
	 * @param array<int|string, SavedItem> $items By key.
	 * @return ShownItems|null Null if a read failed.
	 */
	public function shown( array $items ): ?ShownItems {
		$here   = SavedItemTranslation::of( $items );
		$states = $this->states( [ ...array_values( $items ), ...array_values( $here ) ] );
		if ( null === $states ) {
			return null;
		}
		$shown = array_filter( $here, static fn( SavedItem $item ): bool => $states[ $item->id ]['isShown'] ?? false );
		$asked = array_values( array_unique( array_column( $items, 'id' ) ) );

		return new ShownItems(
			$shown,
			array_map( static fn( SavedItem $item ): int => $states[ $item->id ]['productId'], $shown ),
			array_values( array_diff( $asked, array_keys( $states ) ) ),
			$asked
		);
	}

	/**
	 * @param array<SavedItem> $items
	 * @return array<int, array{productId: int, isShown: bool}>|null By ID, without the deleted. Null if a read failed.
	 */
	public function states( array $items ): ?array {
		global $wpdb;

		if ( ! $items ) {
			return [];
		}
		// get_post() gives the same answer for a deleted post and a failed read.
		$posts = $wpdb->get_results(
			"SELECT ID, post_type, post_parent, post_status FROM $wpdb->posts
			WHERE post_type IN ( 'product', 'product_variation' )
			AND ID IN ( " . Sql::numbers( array_column( $items, 'id' ) ) . ' )'
		);
		if ( $wpdb->last_error ) {
			return null;
		}

		$parent_of = static fn( stdClass $post ): int =>
			(int) ( 'product' === $post->post_type ? $post->ID : $post->post_parent );
		$parents   = array_values( array_unique( array_map( $parent_of, $posts ) ) );
		// What has no translation is shown in its own language.
		$listed = Languages::in_all( fn(): ?array => $this->listed( $parents ) );
		if ( null === $listed ) {
			return null;
		}

		$states = [];
		foreach ( $posts as $post ) {
			$states[ (int) $post->ID ] = [
				'productId' => $parent_of( $post ),
				'isShown'   => 'publish' === $post->post_status && in_array( $parent_of( $post ), $listed, true ),
			];
		}
		return $states;
	}

	/**
	 * @param list<int> $ids Of products.
	 * @return array<int>|null
	 */
	private function listed( array $ids ): ?array {
		$listed = [];
		// One that only a search shows can be saved too.
		foreach ( [ null, '' ] as $search ) {
			$answer = $this->catalog->first_page(
				new Selection(
					product_ids: array_values( array_diff( $ids, $listed ) ),
					order: 'picked',
					limit: count( $ids ),
					search: $search
				)
			);
			if ( $answer->has_failed ) {
				return null;
			}
			array_push( $listed, ...$answer->ids );
		}
		return $listed;
	}
}
