<?php
declare(strict_types=1);

namespace Vitrin\SearchBox;

use Vitrin\Cards\CardPrice;
use Vitrin\Cards\ProductLoader;
use Vitrin\Catalog\Answer;
use Vitrin\Catalog\Catalog;
use Vitrin\Catalog\Fit;
use Vitrin\Catalog\Selection;
use Vitrin\Commerce\PriceText;
use Vitrin\Languages\Languages;
use Vitrin\Markup\PlainText;
use Vitrin\Search\Query;
use Vitrin\Search\Words;
use WC_Product;
use WP_Term;

/**
 * What is offered while a shopper types.
 *
 * @phpstan-type Suggestion array{
 *     id: int,
 *     value: string,
 *     url: string,
 *     thumbnail: string,
 *     price: string,
 *     isSoldOut: bool,
 *     parts: list<string>,
 * }
 *
 * @internal
 */
final class Suggestions {
	private const PRODUCTS   = 6;
	private const CATEGORIES = 3;

	/** In characters. Scripts without spaces have whole words of one or two. */
	private const SHORTEST = 3;

	public function __construct( private readonly Catalog $catalog ) {}

	/**
	 * @return array{
	 *     suggestions: list<Suggestion>,
	 *     categories: list<array{id: int, value: string, url: string, parts: list<string>}>,
	 *     corrected: string|null,
	 *     url: string,
	 * }
	 */
	public function to( Query $query ): array {
		$is_enough = mb_strlen( $query->text ) >= self::SHORTEST || Words::is_unspaced( $query->text );
		$answer    = $is_enough ? $this->catalog->first_page( self::selection( $query ) ) : new Answer();
		$words     = $answer->ranking->words ?? [];
		$marks     = new Marks(
			$words ? $words : array_chunk( $is_enough ? Words::in( Words::normal( $query->text ) ) : [], 1 )
		);
		$products  = ProductLoader::load( $answer->ids, for_cards: false );
		$sold_out  = $this->catalog->sold_out( $products, $answer );
		$describe  = fn( WC_Product $each ): array =>
			$this->describe( $each, $answer->fits[ $each->get_id() ] ?? null, $sold_out[ $each->get_id() ], $marks );

		return [
			'suggestions' => array_map( $describe, $products ),
			'categories'  => $query->category ? [] : $this->categories( $marks ),
			'corrected'   => $products ? $answer->ranking?->corrected : null,
			'url'         => self::results_url( $query ),
		];
	}

	public static function results_url( Query $query ): string {
		$params = [
			's'           => $query->text,
			'post_type'   => 'product',
			'product_cat' => $query->category ? urldecode( $query->category->slug ) : null,
		];
		return add_query_arg( array_map( 'rawurlencode', array_filter( $params, 'is_string' ) ), Languages::home_url() );
	}

	private static function selection( Query $query ): Selection {
		$term_ids = array_slice( $query->category_ids(), 0, 1 );
		return new Selection( term_ids: $term_ids, order: 'relevance', limit: self::PRODUCTS, search: $query->text );
	}

	/** @return Suggestion */
	private function describe( WC_Product $product, ?Fit $fit, bool $is_sold_out, Marks $marks ): array {
		$shown     = CardPrice::priced_by( $product, $fit );
		$name      = Languages::text( PlainText::title( $product->get_title() ) );
		$thumbnail = wp_get_attachment_image_url( (int) $shown->get_image_id(), 'woocommerce_gallery_thumbnail' );

		$suggestion = [
			'id'        => $product->get_id(),
			'value'     => $name,
			'url'       => $fit?->link( $product->get_permalink() ) ?? $product->get_permalink(),
			'thumbnail' => $thumbnail ? $thumbnail : wc_placeholder_img_src( 'woocommerce_gallery_thumbnail' ),
			'price'     => PriceText::of_html( (string) $shown->get_price_html() ),
			'isSoldOut' => $is_sold_out || $fit?->is_sold_out,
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
		$names = array_column(
			$wpdb->get_results( "SELECT t.term_id, t.name FROM $wpdb->terms t INNER JOIN $wpdb->term_taxonomy tt ON tt.term_id = t.term_id WHERE tt.taxonomy = 'product_cat'" ),
			'name',
			'term_id'
		);
		$names = Languages::texts( array_map( PlainText::title( ... ), $names ) );
		$ids   = array_keys( array_filter( $names, $marks->cover( ... ) ) );
		$terms = $ids ? get_terms(
			[
				'taxonomy'   => 'product_cat',
				'include'    => array_slice( $ids, 0, 30 ),
				'hide_empty' => false,
			]
		) : [];

		$terms = $this->catalog->with_products( is_array( $terms ) ? $terms : [] );
		usort( $terms, static fn( WP_Term $a, WP_Term $b ): int => $b->count <=> $a->count );

		return array_map(
			static function ( WP_Term $term ) use ( $marks, $names ): array {
				$url = get_term_link( $term );
				return [
					'id'    => $term->term_id,
					'value' => $names[ $term->term_id ],
					'url'   => is_string( $url ) ? $url : '',
					'parts' => $marks->split( $names[ $term->term_id ] ),
				];
			},
			array_slice( $terms, 0, self::CATEGORIES )
		);
	}
}
