<?php
declare(strict_types=1);

namespace Vitrin\Cards;

use Vitrin\Catalog\Catalog;
use Vitrin\Languages\Languages;
use Vitrin\Swatches\TermLook;
use Vitrin\Variations\VariationTables;
use WC_Product;

/**
 * Loads products with all that their cards read, in a number of queries that does not grow with the list.
 *
 * @internal
 */
final class ProductLoader {
	private const MOST_VARIATIONS = 1000;

	/**
	 * @param list<int> $ids
	 * @param bool      $for_cards False leaves out what only swatches and hover images need.
	 * @return list<WC_Product>
	 */
	public static function load( array $ids, bool $for_cards = true ): array {
		self::prime_transients( $ids );
		$ids = Catalog::still_public( $ids );

		// After a change WooCommerce has lost its prices too, and would load the variations one product at a time.
		$variations = $for_cards ? VariationTables::prepare_summaries( $ids ) : [];
		_prime_post_caches( count( $variations ) <= self::MOST_VARIATIONS ? $variations : [] );

		// Before the swatches, whose one query for term meta then includes the terms that this queues.
		$products = array_values( array_filter( array_map( 'wc_get_product', $ids ) ) );

		$children = [];
		$images   = $for_cards ? self::swatch_images( $ids ) : [];
		foreach ( $ids as $id ) {
			$image    = (int) get_post_meta( $id, '_thumbnail_id', true );
			$images[] = $image ? $image : (int) get_option( 'woocommerce_placeholder_image' );
			array_push(
				$images,
				...array_slice(
					wp_parse_id_list( get_post_meta( $id, '_product_image_gallery', true ) ),
					0,
					$for_cards ? 2 : 0
				)
			);
			array_push( $children, ...wp_parse_id_list( get_post_meta( $id, '_children', true ) ) );
		}
		_prime_post_caches( array_filter( [ ...$images, ...$children ] ), false );
		update_object_term_cache( $children, 'product' );
		self::prime_transients( $children );
		if ( Languages::of_texts() ) {
			Languages::texts( array_map( static fn( WC_Product $each ): string => $each->get_title(), $products ) );
		}

		return $products;
	}

	/**
	 * Primes the swatches' terms, and gives the images that they show and swap to.
	 *
	 * @param list<int> $ids
	 * @return list<int>
	 */
	private static function swatch_images( array $ids ): array {
		$images = [];
		$terms  = [];
		foreach ( $ids as $id ) {
			foreach ( VariationTables::stored_summary( $id ) ?? [] as $field => $values ) {
				$taxonomy = urldecode( substr( $field, strlen( 'attribute_' ) ) );
				array_push( $images, ...array_column( $values, 'image' ) );
				array_push(
					$terms,
					...( taxonomy_exists( $taxonomy ) ? wc_get_object_terms( $id, $taxonomy, 'term_id' ) : [] )
				);
			}
		}
		$terms = array_values( array_unique( $terms ) );
		// WordPress has queued other terms' meta already, and fetches all of it at the first read.
		wp_lazyload_term_meta( $terms );
		return [ ...$images, ...array_map( TermLook::picture( ... ), $terms ) ];
	}

	/**
	 * WooCommerce keeps a variable product's children and prices in transients, and reads its term counts with any
	 * term.
	 *
	 * @param list<int> $ids
	 */
	private static function prime_transients( array $ids ): void {
		if ( ! $ids ) {
			return;
		}
		$names = [ 'product-transient-version', 'wc_term_counts' ];
		foreach ( $ids as $id ) {
			array_push( $names, "wc_var_prices_$id", "wc_product_children_$id", VariationTables::summary_name( $id ) );
		}

		if ( wp_using_ext_object_cache() ) {
			wp_cache_get_multiple( $names, 'transient' );
			return;
		}
		wp_prime_option_caches(
			array_merge(
				...array_map(
					static fn( string $name ): array => [ "_transient_$name", "_transient_timeout_$name" ],
					$names
				)
			)
		);
	}
}
