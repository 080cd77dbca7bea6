<?php
declare(strict_types=1);

namespace Vitrin\SavedLists;

use Vitrin\Languages\Languages;
use Vitrin\Variations\VariationTables;
use WP_Term;

/**
 * Under a plugin with a post for each language, an item that was saved in one language is shown in the visitor's.
 *
 * @internal
 */
final class SavedItemTranslation {
	/**
	 * @template K of array-key
	 * @param array<K, SavedItem> $items
	 * @return array<K, SavedItem> One without a translation stays as it is.
	 */
	public static function of( array $items ): array {
		if ( ! Languages::of_posts( 'product' ) || '' === Languages::current() ) {
			return $items;
		}
		_prime_post_caches( array_column( $items, 'id' ) );
		return array_map( self::item( ... ), $items );
	}

	private static function item( SavedItem $item ): SavedItem {
		$is_variation = 'product_variation' === get_post_type( $item->id );
		$own          = $is_variation ? (int) wp_get_post_parent_id( $item->id ) : $item->id;
		$other        = Languages::post( $own ) === $own ? null : wc_get_product( Languages::post( $own ) );
		if ( ! $other ) {
			return $item;
		}

		$choice = self::values( $item->choice );
		// Not every plugin ties variations to each other, so it is found by its values.
		$values = $is_variation ? self::values( array_filter( wc_get_product_variation_attributes( $item->id ) ) ) : [];
		$id     = $is_variation ? Languages::post( $item->id ) : $other->get_id();
		$id     = $id === $item->id ? ( new VariationTables() )->find( $other, $choice + $values ) : $id;

		return ( $id ? SavedItem::from_key( "$id:" . http_build_query( $choice, '', '&' ) ) : null ) ?? $item;
	}

	/**
	 * @param array<string, string> $values By their field in the product's form.
	 * @return array<string, string>
	 */
	private static function values( array $values ): array {
		foreach ( $values as $field => $slug ) {
			$taxonomy = urldecode( substr( $field, strlen( 'attribute_' ) ) );
			$term     = Languages::in_all( static fn(): mixed => get_term_by( 'slug', $slug, $taxonomy ) );
			if ( $term instanceof WP_Term ) {
				$values[ $field ] = (string) ( get_term( Languages::term( $term->term_id ) )->slug ?? $slug );
			}
		}
		return $values;
	}
}
