<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

use Vitrin\Context\ShopContext;
use Vitrin\Indexing\NumberMeta;
use Vitrin\Storage\Sql;
use WP_Query;

/**
 * WooCommerce's plain answer, from its own tables, for while the index is missing or damaged. It judges a product by
 * all its variations at once, goes by stored prices, and cannot count.
 *
 * @internal
 */
final class PlainEngine implements CatalogEngine {
	public function __construct( private readonly TextRanking $text ) {}

	public function answer( Selection $selection, ShopContext $context ): Answer {
		global $wpdb;

		$ranking = $this->text->of( $selection );
		if ( $ranking ) {
			$found     = $ranking->best( count( $ranking->scores ) );
			$selection = $selection->with(
				product_ids: array_values( array_intersect( $found, $selection->product_ids ?? $found ) ),
				order: 'relevance' === $selection->order ? 'picked' : $selection->order,
				search: ''
			);
		}
		$is_picked = 'picked' === $selection->order && null !== $selection->product_ids;

		$query       = new WP_Query();
		$add_clauses = fn( array $clauses, WP_Query $asked ): array => $asked === $query
			? $this->clauses( $clauses, $selection, $context )
			: $clauses;
		add_filter( 'posts_clauses', $add_clauses, PHP_INT_MAX, 2 );
		$query->query(
			[
				'post_type'      => 'product',
				'post_status'    => 'publish',
				'has_password'   => false,
				's'              => wp_slash( $selection->search ?? '' ),
				'orderby'        => 'relevance',
				'fields'         => 'ids',
				'posts_per_page' => $is_picked ? -1 : max( 1, $selection->limit ),
				'offset'         => $selection->offset(),
				// WordPress would not notice a change in WooCommerce's lookup table.
				'cache_results'  => false,
			]
		);
		remove_filter( 'posts_clauses', $add_clauses, PHP_INT_MAX );
		if ( $wpdb->last_error ) {
			return new Answer( has_failed: true );
		}

		$ids   = array_values( array_filter( (array) $query->posts, 'is_int' ) );
		$total = $is_picked ? count( $ids ) : $query->found_posts;
		if ( $is_picked ) {
			$ids = array_slice(
				array_values( array_intersect( array_unique( (array) $selection->product_ids ), $ids ) ),
				$selection->offset(),
				$selection->limit
			);
		} elseif ( ! $ids && $selection->page > 1 ) {
			// WordPress counts nothing past the last page.
			$total = $this->answer( $selection->with( page: 1, limit: 1 ), $context )->total;
		}
		$ids = array_slice( $ids, 0, $selection->limit );

		return new Answer(
			$ids,
			$total,
			TextRanking::fits( $ranking, array_slice( $ids, 0, Selection::LIMIT ) ),
			null,
			$ranking
		);
	}

	/**
	 * @param array<string, string> $clauses
	 * @return array<string, string>
	 */
	private function clauses( array $clauses, Selection $selection, ShopContext $context ): array {
		global $wpdb;

		$id         = "$wpdb->posts.ID";
		$hidden     = [
			"exclude-from-{$selection->place()}",
			...$selection->hide_sold_out || $context->hides_sold_out ? [ 'outofstock' ] : [],
		];
		$conditions = [
			'NOT ' . self::marked( $hidden ),
			$selection->featured ? self::marked( [ 'featured' ] ) : '',
			null === $selection->product_ids ? '' : "$id IN ( " . Sql::numbers( $selection->product_ids ) . ' )',
			$context->language_term ? self::under( [ $context->language_term['id'] ] ) : '',
			...self::options( 'terms', $selection->term_ids, $selection->match_all_terms ),
			...self::options( 'stock', $selection->stock_statuses, false ),
			...self::options( 'sale', $selection->on_sale ? [ 1 ] : [], false ),
		];
		foreach ( $selection->filters->options as $facet => $keys ) {
			array_push(
				$conditions,
				...self::options( $facet, $keys, in_array( $facet, $selection->filters->strict, true ) )
			);
		}
		foreach ( $selection->filters->ranges as $name => [ $min, $max ] ) {
			$conditions[] = self::range( (string) $name, $min ?? -1e15, $max ?? 1e15, $context );
		}

		$clauses['join']   .= " LEFT JOIN $wpdb->wc_product_meta_lookup vitrin_lookup ON vitrin_lookup.product_id = $id";
		$clauses['where']  .= ' AND ' . implode( ' AND ', array_filter( $conditions ) );
		$clauses['orderby'] = match ( $selection->order ) {
			'popularity' => "vitrin_lookup.total_sales DESC, $id DESC",
			'rating' => "vitrin_lookup.average_rating DESC, vitrin_lookup.rating_count DESC, $id DESC",
			'price_asc' => "vitrin_lookup.min_price ASC, $id ASC",
			'price_desc' => "vitrin_lookup.max_price DESC, $id DESC",
			'title' => "$wpdb->posts.post_title ASC, $id ASC",
			'menu_order' => "$wpdb->posts.menu_order ASC, $wpdb->posts.post_title ASC, $id ASC",
			'relevance' => "{$clauses['orderby']}, $id DESC",
			default => "$wpdb->posts.post_date DESC, $id DESC",
		};
		return $clauses;
	}

	/**
	 * @param list<int|string> $keys
	 * @return list<string>
	 */
	private static function options( string $facet, array $keys, bool $needs_all ): array {
		global $wpdb;

		$condition = static fn( array $any ): string => match ( $facet ) {
			'stock' => 'vitrin_lookup.stock_status IN ( ' . Sql::texts( array_map( 'strval', $any ) ) . ' )',
			'rating' => self::marked( array_map( static fn( int|string $stars ): string => "rated-$stars", $any ) ),
			// Under the EU rule, `Claims\ReducedProducts` answers for WooCommerce.
			'sale' => "$wpdb->posts.ID IN ( " . Sql::numbers( wc_get_product_ids_on_sale() ) . ' )',
			default => self::under( array_map( 'intval', $any ) ),
		};
		return $keys ? array_map( $condition, $needs_all ? array_chunk( $keys, 1 ) : [ $keys ] ) : [];
	}

	private static function range( string $name, float $min, float $max, ShopContext $context ): string {
		global $wpdb;

		if ( NumberFields::is_attribute( $name ) ) {
			return self::under( NumberFields::terms_between( $name, $min, $max ) );
		}
		if ( 'price' === $name ) {
			// As WooCommerce does, it takes every product to have the standard tax.
			$rate = max( 1, $context->shown_price( 1e6, '' ) ) / 1e6;
			return $wpdb->prepare(
				'vitrin_lookup.max_price >= %f AND vitrin_lookup.min_price <= %f',
				$min / $rate,
				$max / $rate
			);
		}
		return $wpdb->prepare(
			"$wpdb->posts.ID IN ( SELECT post_id FROM $wpdb->postmeta WHERE meta_key = %s AND meta_value <> '' AND meta_value + 0 BETWEEN %f AND %f )",
			NumberMeta::keys()[ $name ] ?? '',
			$min,
			$max
		);
	}

	/** @param array<string> $slugs Of `product_visibility`. */
	private static function marked( array $slugs ): string {
		return self::having( "tt.taxonomy = 'product_visibility' AND t.slug IN ( " . Sql::texts( $slugs ) . ' )' );
	}

	/** @param array<int> $term_ids Each stands for the terms below it too. */
	private static function under( array $term_ids ): string {
		foreach ( $term_ids as $id ) {
			$children = get_term_children( $id, (string) ( get_term( $id )->taxonomy ?? '' ) );
			array_push( $term_ids, ...( is_array( $children ) ? $children : [] ) );
		}
		return self::having( 't.term_id IN ( ' . Sql::numbers( $term_ids ) . ' )' );
	}

	private static function having( string $term_condition ): string {
		global $wpdb;

		return "EXISTS (
			SELECT 1 FROM $wpdb->term_relationships tr
			INNER JOIN $wpdb->term_taxonomy tt ON tt.term_taxonomy_id = tr.term_taxonomy_id
			INNER JOIN $wpdb->terms t ON t.term_id = tt.term_id
			WHERE tr.object_id = $wpdb->posts.ID AND $term_condition
		)";
	}
}
