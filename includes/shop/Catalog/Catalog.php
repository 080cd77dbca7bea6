<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

use Vitrin\Context\ShopContext;
use Vitrin\Http\NoCache;
use Vitrin\Indexing\DocumentReader;
use Vitrin\Indexing\IndexFailure;
use Vitrin\Languages\Languages;
use WC_Cache_Helper;
use WC_Product;
use WC_Product_Grouped;
use WC_Product_Variable;
use WP_Query;
use WP_Term;

/**
 * Answers "what is for sale, to this visitor?" for every list. Nothing else works that out.
 *
 * @internal
 */
final class Catalog {
	/** A filter on the engine, by which another one can take its place and fall back on it. */
	public const ENGINE = 'vitrin_catalog_engine';

	public function __construct(
		private readonly CatalogEngine $engine,
		private readonly PlainEngine $plain,
		private readonly QueryNarrowing $narrowing,
		private readonly DocumentReader $documents,
	) {}

	/** @param WP_Query|null $query An archive's own, stopped at `posts_pre_query`: plugins have narrowed that one. */
	public function answer( Selection $selection, ?WP_Query $query = null ): Answer {
		$narrowed = $this->narrowed( $selection, $query );
		if ( $narrowed instanceof Answer || ! VisibilityFilter::is_in_use() ) {
			return $narrowed instanceof Answer ? $narrowed : $this->ask( $narrowed );
		}

		// The total and the counts need a verdict on every product of the list.
		$whole = $this->ask(
			$narrowed->with( order: 'any', limit: Selection::ALL, page: 1, filters: new ShopperFilters() )
		);
		if ( $whole->has_failed ) {
			return $whole;
		}
		$without = function ( bool $is_stale ) use ( $narrowed, $whole ): Answer {
			$hidden = VisibilityFilter::hidden_of_list( $whole->ids, $is_stale );
			$shown  = $hidden ? array_values( array_diff( $narrowed->product_ids ?? $whole->ids, $hidden ) ) : null;

			return $this->ask( null === $shown ? $narrowed : $narrowed->with( product_ids: $shown ) );
		};
		$answer  = $without( false );

		return VisibilityFilter::hidden( $answer->ids ) ? $without( true ) : $answer;
	}

	/** The first page alone, for a list that shows no total and no counts. They may include what a plugin hides. */
	public function first_page( Selection $selection ): Answer {
		$narrowed = $this->narrowed( $selection, null );
		if ( $narrowed instanceof Answer || ! VisibilityFilter::is_in_use() ) {
			return $narrowed instanceof Answer ? $narrowed : $this->ask( $narrowed );
		}

		$limit = $narrowed->limit;
		do {
			$answer = $this->ask( $narrowed->with( limit: $limit ) );
			$shown  = array_values( array_diff( $answer->ids, VisibilityFilter::hidden( $answer->ids ) ) );
			$is_due = count( $shown ) < $narrowed->limit && $answer->total > $limit;
			$limit *= 4;
		} while ( $is_due );

		return $shown === $answer->ids && count( $shown ) <= $narrowed->limit
			? $answer
			: $this->ask( $narrowed->with( product_ids: $shown ) );
	}

	/** @return list<int> The first page's. */
	public function ids( Selection $selection ): array {
		return $this->first_page( $selection )->ids;
	}

	/**
	 * @param array<mixed> $terms
	 * @return list<WP_Term> Those that have products to show, each with their number as its `count`.
	 */
	public function with_products( array $terms ): array {
		$counts = $terms ? $this->answer( new Selection( limit: 0 ) )->counts : null;
		$found  = [];
		foreach ( $terms as $term ) {
			if ( $term instanceof WP_Term ) {
				// Without counts, WooCommerce's own serves: it too includes sub-categories, and leaves out what is
				// hidden.
				$term        = clone $term;
				$term->count = $counts?->count( $term->taxonomy, $term->term_id ) ?? $term->count;
				array_push( $found, ...( $term->count > 0 ? [ $term ] : [] ) );
			}
		}
		return $found;
	}

	/**
	 * What was unpublished or deleted by SQL is in the index until its daily sweep, and must not show meanwhile.
	 * This loads the posts, which their cards need anyway.
	 *
	 * @param list<int> $ids
	 * @return list<int>
	 */
	public static function still_public( array $ids ): array {
		_prime_post_caches( $ids );
		$is_public = static fn( int $id ): bool => 'publish' === get_post_status( $id )
			&& '' === get_post( $id )?->post_password;

		return array_values( array_filter( $ids, $is_public ) );
	}

	/** For a query of WordPress's own, which plugins go on to narrow by themselves. */
	public function before_plugins( Selection $selection ): Answer {
		return $this->ask( $selection );
	}

	/**
	 * WooCommerce leaves a group in stock whatever its children have, and counts variations that are not for sale.
	 *
	 * @param list<WC_Product> $products
	 * @param Answer           $answer   The one that they came from, which spares a query.
	 * @return array<int, bool> By ID, whether each is sold out.
	 */
	public function sold_out( array $products, Answer $answer = new Answer() ): array {
		$with_parts = [];
		foreach ( $products as $product ) {
			if ( $product instanceof WC_Product_Variable || $product instanceof WC_Product_Grouped ) {
				$with_parts[ $product->get_id() ] = true;
			}
		}
		$known   = array_intersect_key( $answer->sold_out, $with_parts );
		$unknown = array_keys( array_diff_key( $with_parts, $known ) );
		try {
			foreach ( $unknown ? $this->documents->of( $unknown ) : [] as $id => $document ) {
				$known[ $id ] = $document->is_sold_out();
			}
		} catch ( IndexFailure ) {
			// WooCommerce's word serves for all of them.
			$known = [];
		}

		$verdicts = [];
		foreach ( $products as $product ) {
			$id = $product->get_id();

			$verdicts[ $id ] = isset( $known[ $id ] )
				// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own.
				? ! apply_filters( 'woocommerce_product_is_in_stock', ! $known[ $id ], $product )
				: ! $product->is_in_stock();
		}
		return $verdicts;
	}

	/** @return Selection|Answer The answer, where there is nothing to ask an engine. */
	private function narrowed( Selection $selection, ?WP_Query $query ): Selection|Answer {
		if ( ComingSoon::hides_shop() || [] === $selection->product_ids ) {
			return new Answer();
		}
		$narrowed = $query
			? $this->narrowing->by_query( $selection, $query )
			: $this->narrowing->narrow( self::translated( $selection ) );

		return $narrowed ?? self::uncached( new Answer( has_failed: true ) );
	}

	/** A block that was set up in one language names that language's products and terms, and shows in all. */
	private static function translated( Selection $selection ): Selection {
		if ( ! Languages::of_posts( 'product' ) ) {
			return $selection;
		}
		$ids = count( $selection->product_ids ?? [] ) <= Selection::LIMIT ? $selection->product_ids : null;
		_prime_post_caches( $ids ?? [], true, false );
		return $selection->with(
			product_ids: $ids
				? array_values( array_unique( array_map( Languages::post( ... ), $ids ) ) )
				: $selection->product_ids,
			term_ids: array_values( array_unique( array_map( Languages::term( ... ), $selection->term_ids ) ) )
		);
	}

	private function ask( Selection $selection ): Answer {
		$context = new ShopContext();
		/** @var CatalogEngine $engine */
		$engine = apply_filters( self::ENGINE, $this->engine ); // phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It has the prefix.

		return $engine->answer( $selection, $context )
			?? self::uncached( $this->plain->answer( $selection, $context ) );
	}

	/** A page cache must not keep a makeshift. */
	private static function uncached( Answer $answer ): Answer {
		WC_Cache_Helper::set_nocache_constants();
		NoCache::mark_private();
		return $answer;
	}
}
