<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

use Vitrin\Languages\Languages;
use Vitrin\Markup\PlainText;
use Vitrin\Search\Measures;
use Vitrin\Search\Words;
use Vitrin\Storage\Sql;
use Vitrin\Variations\VariationRows;

/**
 * Finds the variation that a search names by a colour, a size or another value. It uses nothing of WooCommerce, so that
 * the early answer can ask it too.
 *
 * @internal
 */
final class NamedVariations {
	/**
	 * @param list<int>    $ids   Of products.
	 * @param list<string> $words See `Results::$values`.
	 * @return array<int, int> By product: of those that have most of the words, the cheapest that is in stock.
	 */
	public static function find( array $ids, array $words ): array {
		$families = $words ? VariationRows::read( $ids, [ '_price', '_stock_status' ] ) ?? [] : [];
		$hides    = 'yes' === get_option( 'woocommerce_hide_out_of_stock_items' );
		$names    = self::names( $families );
		$words    = array_map( Words::fold( ... ), $words );

		// A value counts for more when the query has all of it: "blue" is Blue before it is Navy Blue.
		$worth = array_map(
			static function ( string $name ) use ( $words ): float {
				$own = Words::of_value( Words::fold( Measures::joined( Words::normal( $name ) ) ) );
				$had = count( array_intersect( $own, $words ) );
				return $had ? 1 + $had / count( $own ) : 0;
			},
			Languages::texts( $names )
		);

		$found = [];
		foreach ( $families as $product_id => $variations ) {
			$ranks = [];
			foreach ( $variations as $id => $meta ) {
				$score       = array_sum( array_intersect_key( $worth, self::values( $meta ) ) );
				$is_sold_out = 'outofstock' === ( $meta['_stock_status'] ?? '' );
				if ( $score && is_numeric( $meta['_price'] ?? '' ) && ! ( $hides && $is_sold_out ) ) {
					$ranks[ $id ] = [ -$score, $is_sold_out, (float) $meta['_price'] ];
				}
			}
			asort( $ranks );
			$found += $ranks ? [ $product_id => (int) array_key_first( $ranks ) ] : [];
		}
		return $found;
	}

	/**
	 * @param array<string, string> $meta
	 * @return array<string, string> A variation's values, each by its taxonomy and itself.
	 */
	private static function values( array $meta ): array {
		$values = [];
		foreach ( $meta as $key => $value ) {
			if ( '' !== $value && str_starts_with( $key, 'attribute_' ) ) {
				$values[ urldecode( substr( $key, strlen( 'attribute_' ) ) ) . " $value" ] = $value;
			}
		}
		return $values;
	}

	/**
	 * @param array<int, array<int, array<string, string>>> $families
	 * @return array<string, string> The name of each value. A term is stored as its slug, and any other as its name.
	 */
	private static function names( array $families ): array {
		global $wpdb;

		$names = array_replace( [], ...array_map( self::values( ... ), array_merge( ...$families ) ) );
		// phpcs:disable WordPress.DB.PreparedSQL -- Only the list of Sql is interpolated.
		$terms = $names ? $wpdb->get_results(
			"SELECT tt.taxonomy, t.slug, t.name FROM $wpdb->terms t
			INNER JOIN $wpdb->term_taxonomy tt ON tt.term_id = t.term_id
			WHERE t.slug IN ( " . Sql::texts( array_unique( $names ) ) . ' )'
		) : [];
		// phpcs:enable
		foreach ( $terms as $term ) {
			if ( isset( $names[ "$term->taxonomy $term->slug" ] ) ) {
				$names[ "$term->taxonomy $term->slug" ] = PlainText::title( $term->name );
			}
		}
		return $names;
	}
}
