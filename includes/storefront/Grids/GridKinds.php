<?php
declare(strict_types=1);

namespace Vitrin\Grids;

use Vitrin\Blocks\BlockAttributes;
use Vitrin\Catalog\Selection;
use Vitrin\Lists\Pager;
use WC_Product;

/**
 * The registry of a grid's kinds. Each turns the block's attributes into a selection.
 *
 * @phpstan-type Kind array{
 *     label: string,
 *     order?: string,
 *     is_ranked?: bool,
 *     taxonomy?: string,
 *     select?: callable(Selection, WC_Product|null, BlockAttributes): mixed
 * }
 *
 * @internal
 */
final class GridKinds {
	/** @return array<string, Kind> By name. */
	public static function all(): array {
		$ranked   = static fn( string $label, string $order ): array =>
			compact( 'label', 'order' ) + [ 'is_ranked' => true ];
		$of_terms = static fn( string $label, string $taxonomy ): array => compact( 'label', 'taxonomy' );
		$chosen   = static fn( string $label, callable $select, string $order = 'date' ): array =>
			compact( 'label', 'order', 'select' );

		$own = [
			'new'          => $ranked( __( 'New Products', 'vitrin' ), 'date' ),
			'handpicked'   => $chosen( __( 'Handpicked Products', 'vitrin' ), self::handpicked( ... ), 'picked' ),
			'best-selling' => $ranked( __( 'Best Selling Products', 'vitrin' ), 'popularity' ),
			'featured'     => $chosen(
				__( 'Featured Products', 'vitrin' ),
				static fn( Selection $all ) => $all->with( featured: true )
			),
			'category'     => $of_terms( __( 'Product Category List', 'vitrin' ), 'product_cat' ),
			'sale'         => $chosen(
				__( 'Sale Products', 'vitrin' ),
				static fn( Selection $all ) => $all->with( on_sale: true )
			),
			'attribute'    => $chosen( __( 'Products By Attribute', 'vitrin' ), self::by_terms( ... ) ),
			'tag'          => $of_terms( __( 'Products By Tag', 'vitrin' ), 'product_tag' ),
			'brand'        => $of_terms( __( 'Products By Brand', 'vitrin' ), 'product_brand' ),
			'top-rated'    => $ranked( __( 'Top Rated Products', 'vitrin' ), 'rating' ),
			'archive'      => $ranked( __( 'Shop Products', 'vitrin' ), 'date' ),
			'related'      => $chosen( __( 'Related products', 'vitrin' ), self::linked( ... ), 'picked' ),
			'up-sells'     => $chosen( __( 'Up-sells', 'vitrin' ), self::linked( ... ), 'picked' ),
			'cross-sells'  => $chosen( __( 'Cross-sells', 'vitrin' ), self::linked( ... ), 'picked' ),
		];

		$own[ RecentlyViewed::KIND ] = $ranked( __( 'Recently viewed', 'vitrin' ), 'picked' )
			+ [ 'select' => self::viewed( ... ) ];

		/**
		 * Filters the kinds of product grid.
		 *
		 * @param array<string, Kind> $kinds By name.
		 */
		$kinds = (array) apply_filters( 'vitrin_grid_kinds', $own );

		return array_filter(
			$kinds,
			static fn( mixed $kind ): bool => is_array( $kind ) && is_string( $kind['label'] ?? null )
		);
	}

	/** @return list<array{name: string, label: string, isRanked: bool, taxonomy?: string}> */
	public static function for_editor(): array {
		$kinds = [];
		foreach ( self::all() as $name => $kind ) {
			$kinds[] = [
				'name'     => (string) $name,
				'label'    => $kind['label'],
				'isRanked' => ! empty( $kind['is_ranked'] ),
			] + ( isset( $kind['taxonomy'] ) ? [ 'taxonomy' => $kind['taxonomy'] ] : [] );
		}
		return $kinds;
	}

	/** @param WC_Product|null $subject The product that the page is about. */
	public static function selection( BlockAttributes $attributes, ?WC_Product $subject ): Selection {
		$kinds = self::all();
		$kind  = $kinds[ $attributes->choice( 'kind', [ 'new', ...array_keys( $kinds ) ] ) ] ?? [];
		$order = $kind['order'] ?? 'date';

		$selection = new Selection(
			term_ids: $attributes->ids( 'termIds', Selection::LIMIT ),
			match_all_terms: 'all' === $attributes->choice( 'termMatch', [ 'any', 'all' ] ),
			hide_sold_out: $attributes->flag( 'hideSoldOut' ),
			stock_statuses: $attributes->words( 'stockStatuses', array_keys( wc_get_product_stock_status_options() ) ),
			order: empty( $kind['is_ranked'] )
				? $attributes->choice( 'orderBy', [ $order, ...Selection::ORDERS ] )
				: $order,
			limit: $attributes->number( 'perPage', 8, 1, Selection::LIMIT ),
		);
		$selection = isset( $kind['taxonomy'] ) ? self::by_terms( $selection ) : $selection;
		$selected  = is_callable( $kind['select'] ?? null )
			? $kind['select']( $selection, $subject, $attributes )
			: null;

		return $selected instanceof Selection ? $selected : $selection;
	}

	/** Until terms have been chosen, it lists nothing. */
	private static function by_terms( Selection $selection ): Selection {
		return $selection->term_ids ? $selection : $selection->with( product_ids: [] );
	}

	private static function handpicked(
		Selection $selection,
		?WC_Product $subject,
		BlockAttributes $attributes,
	): Selection {
		return $selection->with(
			product_ids: $attributes->ids( 'productIds', Selection::LIMIT ),
			term_ids: [],
			limit: $attributes->number( 'perPage', Selection::LIMIT, 1, Selection::LIMIT )
		);
	}

	/** `RecentlyViewed` puts the browser's list in the place of the picked products. */
	private static function viewed(
		Selection $selection,
		?WC_Product $subject,
		BlockAttributes $attributes,
	): Selection {
		return $selection->with( product_ids: $attributes->ids( 'productIds', Selection::LIMIT ) );
	}

	private static function linked(
		Selection $selection,
		?WC_Product $subject,
		BlockAttributes $attributes,
	): Selection {
		$limit = 'none' === $attributes->choice( 'paging', Pager::MODES ) ? $selection->limit : Selection::LIMIT;
		return $selection->with( product_ids: LinkedProducts::ids( $attributes->text( 'kind' ), $subject, $limit ) );
	}
}
