<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

use Vitrin\Storage\Sql;
use WP_Query;

/**
 * The one product query. It runs through WP_Query, so that multilingual and membership plugins can narrow it.
 * Terms are matched by subqueries: a tax_query's joins need a GROUP BY, which defeats the index on dates.
 */
final class ProductQuery {
	private const QUERY_VAR = 'vitrin_selection';

	/** The orders that WooCommerce's lookup table decides alone. */
	private const RANKINGS = [
		'popularity' => 'vitrin_lookup.total_sales DESC, vitrin_lookup.product_id DESC',
		'rating'     => 'vitrin_lookup.average_rating DESC, vitrin_lookup.rating_count DESC, vitrin_lookup.product_id DESC',
		'price_asc'  => 'vitrin_lookup.min_price ASC, vitrin_lookup.product_id ASC',
		'price_desc' => 'vitrin_lookup.max_price DESC, vitrin_lookup.product_id DESC',
	];

	/** The orders that WP_Query has names for. */
	private const OWN_ORDERS = [
		'picked'    => 'post__in',
		'relevance' => 'relevance',
	];

	private const SHORTLIST = 400;

	/** @return list<int> */
	public function ids( Selection $selection ): array {
		if ( [] === $selection->product_ids ) {
			return [];
		}

		// Ranking that narrow table by itself is several times faster than ranking the posts, and if
		// its best rows hold enough visible products, they are the answer.
		if ( isset( self::RANKINGS[ $selection->order ] ) && null === $selection->product_ids && ! $selection->term_ids && ! $selection->on_sale ) {
			[ $ids ] = $this->run( $selection, true );
			if ( count( $ids ) >= $selection->limit ) {
				return $ids;
			}
		}
		return $this->run( $selection, false )[0];
	}

	/** @return array{list<int>, int} A page's IDs, and the total unless the page is empty. */
	public function page( Selection $selection, int $number ): array {
		return [] === $selection->product_ids ? [ [], 0 ] : $this->run( $selection, false, $number );
	}

	/**
	 * @param int $page 0 for the first, without counting the rest.
	 * @return array{list<int>, int}
	 */
	private function run( Selection $selection, bool $from_shortlist, int $page = 0 ): array {
		if ( ComingSoon::hides_shop() ) {
			return [ [], 0 ];
		}

		/**
		 * Filters the WP_Query arguments of a product list.
		 *
		 * @param array<string, mixed> $args
		 * @param Selection            $selection
		 */
		$args = apply_filters(
			'vitrin_product_query_args',
			[
				'post_type'      => 'product',
				'post_status'    => 'publish',
				'has_password'   => false,
				'post__in'       => $selection->product_ids ?? [],
				'orderby'        => self::OWN_ORDERS[ $selection->order ] ?? 'none',
				's'              => wp_slash( $selection->search ?? '' ),
				'posts_per_page' => $selection->limit,
				'paged'          => $page,
				'no_found_rows'  => ! $page,
				// WordPress would not notice a change in WooCommerce's lookup table.
				'cache_results'  => false,
			],
			$selection
		);

		$args['fields']          = 'ids';
		$args[ self::QUERY_VAR ] = true;

		$add_clauses = fn( array $clauses, WP_Query $query ): array => $query->get( self::QUERY_VAR ) ? $this->clauses( $clauses, $selection, $from_shortlist ) : $clauses;
		add_filter( 'posts_clauses', $add_clauses, 10, 2 );
		$query       = new WP_Query( $args );
		remove_filter( 'posts_clauses', $add_clauses );

		return [ array_values( array_filter( (array) $query->posts, 'is_int' ) ), $query->found_posts ];
	}

	/**
	 * @param array<string, string> $clauses
	 * @return array<string, string>
	 */
	private function clauses( array $clauses, Selection $selection, bool $from_shortlist ): array {
		global $wpdb;

		$hide_sold_out = $selection->hide_sold_out || 'yes' === get_option( 'woocommerce_hide_out_of_stock_items' );
		$conditions    = [
			$this->visibility( null === $selection->search ? 'catalog' : 'search', $hide_sold_out ),
			...$this->terms( $selection ),
			$selection->on_sale ? $this->on_sale( $hide_sold_out ) : '',
			$selection->stock_statuses ? 'vitrin_lookup.stock_status IN ( ' . Sql::texts( $selection->stock_statuses ) . ' )' : '',
		];
		$order         = $this->order( $selection->order );

		$clauses['where'] .= ' AND ' . implode( ' AND ', array_filter( $conditions ) );
		if ( $from_shortlist && '' === $clauses['orderby'] ) {
			$clauses['join'] .= " INNER JOIN ( SELECT * FROM $wpdb->wc_product_meta_lookup vitrin_lookup ORDER BY $order LIMIT " . self::SHORTLIST . " ) vitrin_lookup ON vitrin_lookup.product_id = $wpdb->posts.ID";
		} elseif ( str_contains( $order . $clauses['where'], 'vitrin_lookup.' ) ) {
			$clauses['join'] .= " LEFT JOIN $wpdb->wc_product_meta_lookup vitrin_lookup ON vitrin_lookup.product_id = $wpdb->posts.ID";
		}
		if ( '' !== $order && '' === $clauses['orderby'] ) {
			$clauses['orderby'] = $order;
		} elseif ( 'relevance' === $selection->order ) {
			$clauses['orderby'] .= ", $wpdb->posts.ID DESC";
		}
		return $clauses;
	}

	/** Every order ends in the ID, so that equal products keep their places from page to page. */
	private function order( string $order ): string {
		global $wpdb;

		return self::RANKINGS[ $order ] ?? match ( $order ) {
			'picked' => '',
			'title' => "$wpdb->posts.post_title ASC, $wpdb->posts.ID ASC",
			'menu_order' => "$wpdb->posts.menu_order ASC, $wpdb->posts.post_title ASC, $wpdb->posts.ID ASC",
			default => "$wpdb->posts.post_date DESC, $wpdb->posts.ID DESC",
		};
	}

	/** @param 'catalog'|'search' $place */
	private function visibility( string $place, bool $hide_sold_out ): string {
		global $wpdb;

		// By slug: looking the terms up first would cost two more queries.
		$slugs = $hide_sold_out ? "'exclude-from-$place', 'outofstock'" : "'exclude-from-$place'";
		return "NOT EXISTS (
			SELECT 1 FROM $wpdb->term_relationships tr
			INNER JOIN $wpdb->term_taxonomy tt ON tt.term_taxonomy_id = tr.term_taxonomy_id
			INNER JOIN $wpdb->terms t ON t.term_id = tt.term_id
			WHERE tr.object_id = $wpdb->posts.ID AND tt.taxonomy = 'product_visibility' AND t.slug IN ( $slugs )
		)";
	}

	/** @return list<string> A category stands for its sub-categories too. */
	private function terms( Selection $selection ): array {
		global $wpdb;

		if ( ! $selection->term_ids ) {
			return [];
		}
		// The parent categories come in the same query, for when the cards name them.
		_prime_term_caches( [ ...$selection->term_ids, ...array_keys( _get_term_hierarchy( 'product_cat' ) ) ], false );
		$families = array_map(
			static function ( int $id ): array {
				$children = get_term_children( $id, (string) ( get_term( $id )->taxonomy ?? '' ) );
				return [ $id, ...( is_array( $children ) ? $children : [] ) ];
			},
			$selection->term_ids
		);

		return array_map(
			static fn( array $ids ): string => "$wpdb->posts.ID IN (
				SELECT object_id FROM $wpdb->term_relationships tr
				INNER JOIN $wpdb->term_taxonomy tt ON tt.term_taxonomy_id = tr.term_taxonomy_id
				WHERE tt.term_id IN ( " . Sql::numbers( $ids ) . ' )
			)',
			$selection->match_all_terms ? $families : [ array_merge( ...$families ) ]
		);
	}

	/** The product or one of its variations. The lookup table lags behind a sale's end until cron has run. */
	private function on_sale( bool $hide_sold_out ): string {
		global $wpdb;

		return $wpdb->prepare(
			"$wpdb->posts.ID IN (
				SELECT CASE WHEN sold.post_type = 'product_variation' THEN sold.post_parent ELSE sold.ID END
				FROM $wpdb->wc_product_meta_lookup sale
				INNER JOIN $wpdb->posts sold ON sold.ID = sale.product_id
				WHERE sale.onsale = 1 AND sold.post_status = 'publish' AND sale.stock_status <> %s
				AND sale.product_id NOT IN (
					SELECT post_id FROM $wpdb->postmeta
					WHERE meta_key = '_sale_price_dates_to' AND CAST( meta_value AS SIGNED ) BETWEEN 1 AND %d
				)
			)",
			$hide_sold_out ? 'outofstock' : '',
			time() - 1
		);
	}
}
