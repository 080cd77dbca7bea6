<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

use Vitrin\Blocks\BlockAttributes;
use Vitrin\Lists\Pager;
use WC_Product;

/** Which products a list shows, and in what order. */
final class Selection {
	public const LIMIT = 100;

	/** Each kind of grid, with its natural order. */
	private const KINDS = [
		'new'          => 'date',
		'handpicked'   => 'picked',
		'best-selling' => 'popularity',
		'category'     => 'date',
		'sale'         => 'date',
		'attribute'    => 'date',
		'tag'          => 'date',
		'top-rated'    => 'rating',
		'related'      => 'picked',
		'up-sells'     => 'picked',
		'cross-sells'  => 'picked',
	];

	private const ORDERS = [ 'date', 'popularity', 'rating', 'price_asc', 'price_desc', 'title', 'menu_order' ];

	/**
	 * @param list<int>|null $product_ids    Null for any product.
	 * @param list<int>      $term_ids       Of any product taxonomy.
	 * @param list<string>   $stock_statuses Empty for any status.
	 * @param string         $order          One of ORDERS, `picked`, or WordPress's `relevance`.
	 * @param string|null    $search         Words for WordPress's own search. Any text, even none, lists what a search may show rather than what the catalogue may.
	 */
	public function __construct(
		public readonly ?array $product_ids = null,
		public readonly array $term_ids = [],
		public readonly bool $match_all_terms = false,
		public readonly bool $on_sale = false,
		public readonly bool $hide_sold_out = false,
		public readonly array $stock_statuses = [],
		public readonly string $order = 'date',
		public readonly int $limit = 8,
		public readonly ?string $search = null,
	) {}

	public static function from_attributes( BlockAttributes $attributes, ?WC_Product $subject ): self {
		$kind        = $attributes->choice( 'kind', [ ...array_keys( self::KINDS ), 'archive' ] );
		$is_picked   = 'handpicked' === $kind;
		$term_ids    = $is_picked ? [] : $attributes->ids( 'termIds', self::LIMIT );
		$lacks_terms = ! $term_ids && in_array( $kind, [ 'category', 'tag', 'attribute' ], true );
		$is_ranked   = in_array( $kind, [ 'new', 'best-selling', 'top-rated', 'archive' ], true );

		$limit = $attributes->number( 'perPage', $is_picked ? self::LIMIT : 8, 1, self::LIMIT );

		return new self(
			product_ids: match ( true ) {
				$is_picked => $attributes->ids( 'productIds', self::LIMIT ),
				in_array( $kind, LinkedProducts::KINDS, true ) => LinkedProducts::ids( $kind, $subject, 'none' === $attributes->choice( 'paging', Pager::MODES ) ? $limit : self::LIMIT ),
				default => $lacks_terms ? [] : null,
			},
			term_ids: $term_ids,
			match_all_terms: 'all' === $attributes->choice( 'termMatch', [ 'any', 'all' ] ),
			on_sale: 'sale' === $kind,
			hide_sold_out: $attributes->flag( 'hideSoldOut' ),
			stock_statuses: $attributes->words( 'stockStatuses', array_keys( wc_get_product_stock_status_options() ) ),
			order: $attributes->choice( 'orderBy', [ self::KINDS[ $kind ] ?? 'date', ...( $is_ranked ? [] : self::ORDERS ) ] ),
			limit: $limit,
		);
	}
}
