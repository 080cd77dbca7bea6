<?php
declare(strict_types=1);

namespace Vitrin\SearchBox;

use Vitrin\Cards\CardPrice;
use Vitrin\Cards\ProductLoader;
use Vitrin\Catalog\Answer;
use Vitrin\Catalog\Catalog;
use Vitrin\Catalog\Fit;
use Vitrin\Catalog\Selection;
use Vitrin\Languages\Languages;
use Vitrin\Markup\PlainText;
use Vitrin\Pricing\Prices;
use Vitrin\Search\Query;
use Vitrin\Search\Words;
use WC_Product;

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
 * @phpstan-type Link array{id: int, value: string, url: string, parts: list<string>}
 * @phpstan-type Reply array{
 *     suggestions: list<Suggestion>,
 *     categories: list<Link>,
 *     pages: list<Link>,
 *     corrected: string|null,
 *     dropped: list<string>,
 *     url: string,
 * }
 *
 * @internal
 */
final class Suggestions {
	public const PRODUCTS = 6;
	public const IMAGE    = 'woocommerce_gallery_thumbnail';

	/** In characters. Scripts without spaces have whole words of one or two. */
	private const SHORTEST = 3;

	public function __construct(
		private readonly Catalog $catalog,
		private readonly CategorySuggestions $categories,
		private readonly PageSuggestions $pages,
		private readonly Prices $prices,
	) {}

	public static function is_enough( Query $query ): bool {
		return mb_strlen( $query->text ) >= self::SHORTEST || Words::is_unspaced( $query->text );
	}

	/** @return Reply */
	public function to( Query $query ): array {
		$is_enough = self::is_enough( $query );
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
			'categories'  => $query->category || ! $is_enough ? [] : $this->categories->to( $marks ),
			'pages'       => $query->category || ! $is_enough ? [] : $this->pages->to( $marks ),
			'corrected'   => $products ? $answer->ranking?->corrected : null,
			'dropped'     => $products ? $answer->ranking->dropped ?? [] : [],
			'url'         => self::results_url( $query ),
		];
	}

	public static function results_url( Query $query ): string {
		$params = [
			's'           => $query->text,
			'post_type'   => 'product',
			'product_cat' => $query->category ? urldecode( $query->category->slug ) : null,
		];
		return add_query_arg(
			array_map( 'rawurlencode', array_filter( $params, 'is_string' ) ),
			Languages::home_url()
		);
	}

	private static function selection( Query $query ): Selection {
		return new Selection(
			term_ids: array_slice( $query->category_ids(), 0, 1 ),
			order: 'relevance',
			limit: self::PRODUCTS,
			search: $query->text,
			is_glance: true
		);
	}

	/** @return Suggestion */
	private function describe( WC_Product $product, ?Fit $fit, bool $is_sold_out, Marks $marks ): array {
		$shown     = CardPrice::priced_by( $product, $fit );
		$name      = Languages::text( PlainText::title( $product->get_title() ) );
		$thumbnail = wp_get_attachment_image_url( (int) $shown->get_image_id(), self::IMAGE );

		$suggestion = [
			'id'        => $product->get_id(),
			'value'     => $name,
			'url'       => $fit?->link( $product->get_permalink() ) ?? $product->get_permalink(),
			'thumbnail' => $thumbnail ? $thumbnail : wc_placeholder_img_src( self::IMAGE ),
			'price'     => $this->prices->text( $shown ),
			'isSoldOut' => $is_sold_out || $fit?->is_sold_out,
			'parts'     => $marks->split( $name ),
		];

		/**
		 * Filters a suggestion. Its values are text, and caches may keep it.
		 *
		 * @param Suggestion $suggestion
		 * @param WC_Product $shown      The product, or the variation that the search has named.
		 */
		return apply_filters( 'vitrin_search_suggestion', $suggestion, $shown );
	}
}
