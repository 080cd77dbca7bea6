<?php
declare(strict_types=1);

namespace Vitrin\SearchBox;

use Vitrin\Cards\ProductLoader;
use Vitrin\Catalog\Fit;
use Vitrin\Catalog\ProductQuery;
use Vitrin\Catalog\Selection;
use Vitrin\Commerce\PriceText;
use Vitrin\Markup\PlainText;
use Vitrin\Search\Query;
use Vitrin\Search\Results;
use Vitrin\Search\Searches;
use Vitrin\Search\Words;
use WC_Product;
use WP_Term;

/**
 * What is offered while a shopper types.
 *
 * @phpstan-type Suggestion array{id: int, value: string, url: string, thumbnail: string, price: string, parts: list<string>}
 */
final class Suggestions {
	private const PRODUCTS   = 6;
	private const CATEGORIES = 3;

	/** In characters. Scripts without spaces have whole words of one or two. */
	private const SHORTEST = 3;

	public function __construct( private readonly Searches $searches, private readonly ProductQuery $products ) {}

	/** @return array{suggestions: list<Suggestion>, categories: list<array{id: int, value: string, url: string, parts: list<string>}>, corrected: string|null, url: string} */
	public function to( Query $query ): array {
		$is_enough = mb_strlen( $query->text ) >= self::SHORTEST || Words::is_unspaced( $query->text );
		$results   = $is_enough ? $this->searches->search( $query ) : new Results( [] );
		$ids       = $results ? $this->visible( $results ) : $this->products->ids( new Selection( term_ids: array_slice( $query->category_ids(), 0, 1 ), order: 'relevance', limit: self::PRODUCTS, search: $query->text ) );
		$marks     = new Marks( $results?->words ? $results->words : array_chunk( $is_enough ? Words::in( Words::normal( $query->text ) ) : [], 1 ) );
		$fits      = array_intersect_key( $results->variations ?? [], array_flip( $ids ) );

		return [
			'suggestions' => array_map( fn( WC_Product $product ): array => $this->describe( $product, $fits[ $product->get_id() ] ?? 0, $marks ), ProductLoader::load( $ids, for_cards: false ) ),
			'categories'  => $query->category ? [] : $this->categories( $marks ),
			'corrected'   => $ids ? $results?->corrected : null,
			'url'         => self::results_url( $query ),
		];
	}

	public static function results_url( Query $query ): string {
		$params = [
			's'           => $query->text,
			'post_type'   => 'product',
			'product_cat' => $query->category ? urldecode( $query->category->slug ) : null,
		];
		return add_query_arg( array_map( 'rawurlencode', array_filter( $params, 'is_string' ) ), home_url( '/' ) );
	}

	/**
	 * The last word is WordPress's, whatever an engine holds, and a multilingual plugin's too.
	 *
	 * @return list<int>
	 */
	private function visible( Results $results ): array {
		$ids = [];
		foreach ( [ 4 * self::PRODUCTS, 400, 10000 ] as $count ) {
			$ids = $this->products->ids( new Selection( product_ids: $results->best( $count ), order: 'picked', limit: self::PRODUCTS, search: '' ) );
			if ( count( $ids ) === self::PRODUCTS || count( $results->scores ) <= $count ) {
				break;
			}
		}
		return $ids;
	}


	/** @return Suggestion */
	private function describe( WC_Product $product, int $variation_id, Marks $marks ): array {
		$variation = $variation_id ? wc_get_product( $variation_id ) : null;
		$shown     = $variation && $variation->get_parent_id() === $product->get_id() && 'publish' === $variation->get_status() ? $variation : $product;
		$name      = PlainText::title( $product->get_title() );
		$thumbnail = wp_get_attachment_image_url( (int) $shown->get_image_id(), 'woocommerce_gallery_thumbnail' );

		$suggestion = [
			'id'        => $product->get_id(),
			'value'     => $name,
			'url'       => $shown === $product ? $product->get_permalink() : Fit::of_variation( $variation_id )->link( $product->get_permalink() ),
			'thumbnail' => $thumbnail ? $thumbnail : wc_placeholder_img_src( 'woocommerce_gallery_thumbnail' ),
			'price'     => PriceText::of_html( (string) $shown->get_price_html() ),
			'parts'     => $marks->split( $name ),
		];

		/**
		 * Filters a suggestion. Its values are text, and caches may keep it.
		 *
		 * @param Suggestion $suggestion
		 * @param WC_Product $shown      The product, or the variation whose SKU was typed.
		 */
		return apply_filters( 'vitrin_search_suggestion', $suggestion, $shown );
	}

	/** @return list<array{id: int, value: string, url: string, parts: list<string>}> */
	private function categories( Marks $marks ): array {
		global $wpdb;

		// Names only: `get_terms()` would make an object of every category.
		$names = array_column( $wpdb->get_results( "SELECT t.term_id, t.name FROM $wpdb->terms t INNER JOIN $wpdb->term_taxonomy tt ON tt.term_id = t.term_id WHERE tt.taxonomy = 'product_cat'" ), 'name', 'term_id' );
		$ids   = array_keys( array_filter( $names, static fn( string $name ): bool => $marks->cover( PlainText::title( $name ) ) ) );
		$terms = $ids ? get_terms(
			[
				'taxonomy'   => 'product_cat',
				'include'    => array_slice( $ids, 0, 30 ),
				'hide_empty' => false,
			]
		) : [];

		// WooCommerce has put its own count on each, of what a shopper can see.
		$terms = array_filter( is_array( $terms ) ? $terms : [], static fn( WP_Term $term ): bool => $term->count > 0 );
		usort( $terms, static fn( WP_Term $a, WP_Term $b ): int => $b->count <=> $a->count );

		return array_map(
			static function ( WP_Term $term ) use ( $marks ): array {
				$url = get_term_link( $term );
				return [
					'id'    => $term->term_id,
					'value' => PlainText::title( $term->name ),
					'url'   => is_string( $url ) ? $url : '',
					'parts' => $marks->split( PlainText::title( $term->name ) ),
				];
			},
			array_slice( $terms, 0, self::CATEGORIES )
		);
	}
}
