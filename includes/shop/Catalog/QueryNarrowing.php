<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

use Vitrin\Context\ShopContext;
use Vitrin\Languages\Languages;
use WP_Query;
use WP_Tax_Query;

/**
 * Lets other plugins narrow a list as they narrow any product query, such as by membership or wholesale rights.
 *
 * A WP_Query is prepared but not run, and its SQL is read. If that says no more than the selection does, the engine
 * answers alone. If it says anything else, it is run, and the engine answers among the products that it gives.
 *
 * @internal
 */
final class QueryNarrowing {
	/** WooCommerce's orders, as they are in SQL without the tables' names, and the selection's name for each. */
	private const ORDERS = [
		'menu_order ASC, post_title ASC'    => 'menu_order',
		'post_title ASC'                    => 'title',
		'post_date DESC'                    => 'date',
		'post_date DESC, ID DESC'           => 'date',
		'total_sales DESC, product_id DESC' => 'popularity',
		'average_rating DESC, rating_count DESC, product_id DESC' => 'rating',
		'min_price ASC, product_id ASC'     => 'price_asc',
		'max_price DESC, product_id DESC'   => 'price_desc',
	];

	/** @var array<string, list<int>> The last slow answer, by its SQL: the lists of one page mostly share it. */
	private array $last = [];

	/** @return Selection|null Null if the database refused. */
	public function narrow( Selection $selection ): ?Selection {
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
				'orderby'        => 'none',
				// phpcs:ignore WordPress.WP.PostsPerPage -- It is never run.
				'posts_per_page' => max( 1, $selection->limit ),
				'paged'          => $selection->page,
				'no_found_rows'  => true,
				'cache_results'  => false,
			],
			$selection
		);

		$query = new WP_Query();
		$skip  = static fn( mixed $posts, WP_Query $asked ): mixed => $asked === $query ? [] : $posts;
		add_filter( 'posts_pre_query', $skip, PHP_INT_MAX, 2 );
		try {
			$query->query( [ 'fields' => 'ids' ] + $args );
		} finally {
			remove_filter( 'posts_pre_query', $skip, PHP_INT_MAX );
		}
		$size = (int) $query->get( 'posts_per_page' );

		return $this->by_query(
			$selection->limit ? $selection->with( limit: $size > 0 ? $size : Selection::LIMIT ) : $selection,
			$query
		);
	}

	/**
	 * @param WP_Query $query One that has got as far as `posts_pre_query`. Its order replaces the selection's.
	 * @return Selection|null Null if the database refused.
	 */
	public function by_query( Selection $selection, WP_Query $query ): ?Selection {
		global $wpdb;

		$sql = (string) preg_replace(
			[ '/\s+LIMIT\s+\d+(\s*,\s*\d+)?\s*$/', '/\bSQL_CALC_FOUND_ROWS\b/' ],
			'',
			(string) $query->request
		);
		// An `ORDER BY` with more closing than opening brackets after it is a subquery's.
		$parts       = preg_match( '/^(.*)\bORDER BY\s(.*)$/s', $sql, $found )
			&& substr_count( $found[2], ')' ) <= substr_count( $found[2], '(' )
			? $found
			: [ '', $sql, '' ];
		$order       = trim( str_replace( [ "$wpdb->posts.", 'wc_product_meta_lookup.' ], '', $parts[2] ) );
		$is_relevant = 'post_date DESC' === $order && 'relevance' === $query->get( 'orderby' );
		$selection   = $selection->with(
			order: '' === $order
				? $selection->order
				: ( $is_relevant ? 'relevance' : self::ORDERS[ $order ] ?? 'picked' )
		);

		$has_own_order = '' !== $order && ! isset( self::ORDERS[ $order ] );
		if ( ! $has_own_order && self::says_nothing_more( $parts[1], $query, $selection ) ) {
			return $selection;
		}

		$ids = $this->run( $has_own_order ? "$sql, $wpdb->posts.ID DESC" : $parts[1] );
		if ( null !== $ids && ! $has_own_order && 'picked' === $selection->order ) {
			$ids = array_values(
				array_unique( [ ...array_intersect( $selection->product_ids ?? [], $ids ), ...$ids ] )
			);
		}
		return null === $ids ? null : $selection->with( product_ids: $ids );
	}

	/** @return list<int>|null */
	private function run( string $sql ): ?array {
		global $wpdb;

		$sql = (string) preg_replace( '/^(\s*SELECT\s+(DISTINCT\s+)?\S+\.)\*/', '$1ID', $sql );
		$key = $sql . wp_cache_get_last_changed( 'posts' ) . wp_cache_get_last_changed( 'terms' );
		if ( ! isset( $this->last[ $key ] ) ) {
			$ids = $wpdb->get_col( $sql ); // phpcs:ignore WordPress.DB.PreparedSQL -- WP_Query has prepared it.
			if ( $wpdb->last_error ) {
				return null;
			}
			$wpdb->flush();
			$this->last = [ $key => array_values( array_map( 'intval', $ids ) ) ];
		}
		return $this->last[ $key ];
	}

	/** Takes what the selection says out of the SQL, and looks whether anything is left. In doubt, something is. */
	private static function says_nothing_more( string $sql, WP_Query $query, Selection $selection ): bool {
		global $wpdb;

		$clauses = $query->tax_query->queries ?? [];
		foreach ( $clauses as $key => $clause ) {
			if ( 'relation' === $key ? 'AND' !== $clause : ! self::is_said( $clause, $selection ) ) {
				return false;
			}
		}

		$posts = $wpdb->posts;
		$said  = [
			...array_values( ( new WP_Tax_Query( $clauses ) )->get_sql( $posts, 'ID' ) ),
			"LEFT JOIN $wpdb->wc_product_meta_lookup wc_product_meta_lookup ON $posts.ID = wc_product_meta_lookup.product_id",
			"AND $posts.post_password = ''",
			"AND $posts.post_type = 'product'",
			"AND $posts.post_type IN ('product')",
			"AND (($posts.post_status = 'publish'))",
			"GROUP BY $posts.ID",
		];
		$bare  = static fn( string $text ): string => (string) preg_replace( '/\s+/', '', $text );
		$rest  = str_replace( array_map( $bare, $said ), '', $bare( $sql ) );

		// WordPress may have sorted them.
		$named = '/AND' . preg_quote( $posts, '/' ) . '\.IDIN\(([\d,]++)\)/';
		if (
			$selection->product_ids
			&& preg_match( $named, $rest, $found )
			&& self::are_same( wp_parse_id_list( $found[1] ), $selection->product_ids )
		) {
			$rest = str_replace( $found[0], '', $rest );
		}
		return in_array( $rest, [ "SELECT$posts.IDFROM{$posts}WHERE1=1", "SELECT$posts.*FROM{$posts}WHERE1=1" ], true );
	}

	/**
	 * Whether a clause of a `tax_query` is the archive's term, the language, or WooCommerce's rule on what is hidden.
	 */
	private static function is_said( mixed $clause, Selection $selection ): bool {
		if ( ! is_array( $clause ) || ! isset( $clause['taxonomy'], $clause['terms'] ) ) {
			return false;
		}
		if ( Languages::of_posts( 'product' )?->is_language_clause( $clause ) ) {
			return true;
		}
		if ( 'product_visibility' === $clause['taxonomy'] ) {
			$marks  = wc_get_product_visibility_term_ids();
			$hidden = [
				$marks[ "exclude-from-{$selection->place()}" ],
				...( new ShopContext() )->hides_sold_out ? [ $marks['outofstock'] ] : [],
			];

			return 'NOT IN' === $clause['operator']
				&& 'term_taxonomy_id' === $clause['field']
				&& ! array_diff( (array) $clause['terms'], $hidden );
		}

		$term = 1 === count( $selection->term_ids ) ? get_term( $selection->term_ids[0] ) : null;
		$name = 'slug' === $clause['field'] ? $term->slug ?? '' : (string) ( $term->term_id ?? '' );

		return ( $term->taxonomy ?? '' ) === $clause['taxonomy']
			&& 'IN' === $clause['operator']
			&& $clause['include_children']
			&& array_map( 'sanitize_title', array_map( 'strval', array_values( (array) $clause['terms'] ) ) )
				=== [ $name ];
	}

	/**
	 * @param array<int> $a
	 * @param array<int> $b
	 */
	private static function are_same( array $a, array $b ): bool {
		return ! array_diff( $a, $b ) && ! array_diff( $b, $a );
	}
}
