<?php
declare(strict_types=1);

namespace Vitrin\Archive;

use Vitrin\Catalog\Answer;
use Vitrin\Catalog\Catalog;
use Vitrin\Catalog\Selection;
use Vitrin\Catalog\ShopperFilters;
use Vitrin\Filters\FacetChoice;
use Vitrin\Filters\FilterChoices;
use Vitrin\Http\Address;
use WP_Query;
use WP_Term;

/**
 * Has the catalogue answer an archive's WP_Query. WordPress, WooCommerce and other plugins prepare the query as ever,
 * and at the moment when it would go to the database it gets the catalogue's products instead.
 *
 * @internal
 */
final class ArchiveQuery {
	/** A query variable, set on a query that the catalogue answers. */
	public const TAKEN = 'vitrin_archive';

	/** A query variable, set on a search that the owner has left to WooCommerce or another plugin. */
	public const OTHER_SEARCH = 'vitrin_other_search';

	private ?Answer $answer = null;

	public function __construct(
		private readonly Catalog $catalog,
		private readonly FilterChoices $choices,
		private readonly ?WP_Term $subject,
	) {}

	public function last_answer(): ?Answer {
		return $this->answer;
	}

	/**
	 * For a page that is no archive: it makes the query that WooCommerce would have.
	 *
	 * @param int $size 0 for the total and the counts alone.
	 */
	public function run( int $size, int $page ): Answer {
		$query     = new WP_Query();
		$take_over = function ( WP_Query $asked ) use ( $query, $size ): void {
			if ( $asked === $query ) {
				// Plugins hide products from the shop here, and this list is the shop's.
				// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals
				do_action( 'woocommerce_product_query', $query, WC()->query );
				$this->take_over( $query, $size > 0 );
			}
		};

		add_action( 'pre_get_posts', $take_over );
		try {
			$query->query( $this->own_args( $size, $page ) );
		} finally {
			remove_action( 'pre_get_posts', $take_over );
			WC()->query->remove_ordering_args();
		}
		return $this->answer ?? new Answer();
	}

	/** WooCommerce's filters judge a product by all its variations at once, so the catalogue's replace them. */
	public function take_over( WP_Query $query, bool $wants_products = true ): void {
		$query->set(
			'tax_query',
			array_filter(
				(array) $query->get( 'tax_query', [] ),
				fn( mixed $clause ): bool => ! $this->is_filter( $clause )
			)
		);
		$query->set( self::TAKEN, true );
		$query->set( 'post_type', 'product' );
		$query->set( 'post_status', 'publish' );
		$query->set( 'has_password', false );
		// WordPress would keep the filtered products under the SQL of the unfiltered ones.
		$query->set( 'cache_results', false );
		foreach ( FilterChoices::param_names() as $name ) {
			unset( $query->query_vars[ $name ] );
		}
		// A random order would repeat some products on later pages, and skip others.
		if ( 'rand' === $query->get( 'orderby' ) ) {
			$query->set( 'orderby', 'menu_order title' );
		}

		$no_search = static fn( mixed $sql, WP_Query $asked ): mixed => $asked === $query ? '' : $sql;
		$answer    = function (
			mixed $posts,
			WP_Query $asked,
		) use ( $query, $wants_products, $no_search, &$answer ): mixed {
			if ( $asked !== $query ) {
				return $posts;
			}
			remove_filter( 'posts_search', $no_search, PHP_INT_MAX );
			remove_filter( 'posts_search_orderby', $no_search, PHP_INT_MAX );
			remove_filter( 'posts_pre_query', $answer, PHP_INT_MAX );
			// WooCommerce's would reorder the queries that the catalogue makes.
			WC()->query->remove_ordering_args();

			return $this->answer( $query, $wants_products );
		};
		// Otherwise WordPress's search stays in the SQL, and narrows the list as a plugin's condition would.
		if ( ! $query->get( self::OTHER_SEARCH ) ) {
			add_filter( 'posts_search', $no_search, PHP_INT_MAX, 2 );
			add_filter( 'posts_search_orderby', $no_search, PHP_INT_MAX, 2 );
		}
		add_filter( 'posts_pre_query', $answer, PHP_INT_MAX, 2 );
	}

	/** @return list<int> */
	private function answer( WP_Query $query, bool $wants_products ): array {
		$size  = (int) $query->get( 'posts_per_page' );
		$size  = $size > 0 ? $size : Selection::ALL;
		$typed = Address::current()->params['s'] ?? stripslashes( (string) $query->get( 's' ) );

		$selection = new Selection(
			term_ids: $this->subject && $this->is_of_subject_alone( $query, $this->subject )
				? [ $this->subject->term_id ]
				: [],
			limit: $wants_products ? $size : 0,
			search: $query->is_search()
				? ( is_string( $typed ) && ! $query->get( self::OTHER_SEARCH ) ? $typed : '' )
				: null,
			page: max( 1, (int) $query->get( 'paged' ) ),
			filters: $this->filters(),
		);

		$this->answer         = $this->catalog->answer( $selection, $query );
		$query->found_posts   = $this->answer->total;
		$query->max_num_pages = (int) ceil( $this->answer->total / $size );

		return Catalog::still_public( $this->answer->ids );
	}

	private function filters(): ShopperFilters {
		$choices = $this->choices;
		$price   = $choices->has_price() ? [ 'price' => [ $choices->min_price, $choices->max_price ] ] : [];

		return new ShopperFilters(
			array_map( static fn( FacetChoice $choice ): array => $choice->keys(), $choices->facets ),
			array_keys(
				array_filter( $choices->facets, static fn( FacetChoice $choice ): bool => $choice->needs_all )
			),
			$price + $choices->ranges
		);
	}

	/** An address such as `?product_cat=bags,hats` is about the first of them to WordPress, and lists both. */
	private function is_of_subject_alone( WP_Query $query, WP_Term $subject ): bool {
		return 1 === count( (array) ( $query->tax_query->queried_terms[ $subject->taxonomy ]['terms'] ?? [] ) );
	}

	/** Whether WooCommerce has made this clause of a `tax_query` from a filter in the address. */
	private function is_filter( mixed $clause ): bool {
		return is_array( $clause ) && (
			isset( $clause['rating_filter'] )
			|| (
				isset( $this->choices->facets[ $clause['taxonomy'] ?? '' ] )
				&& 'slug' === ( $clause['field'] ?? '' )
				&& false === ( $clause['include_children'] ?? null )
			)
		);
	}

	/** @return array<string, mixed> What WooCommerce gives the main query of its archive. */
	private function own_args( int $size, int $page ): array {
		$subject = $this->subject ? [
			[
				'taxonomy' => $this->subject->taxonomy,
				'terms'    => $this->subject->term_id,
			],
		] : [];

		// WooCommerce splits `price-desc` itself only when it reads the address.
		return WC()->query->get_catalog_ordering_args( ...array_slice( explode( '-', Sorting::current() ), 0, 2 ) ) + [
			'post_type'      => 'product',
			// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals
			'post__in'       => array_unique( (array) apply_filters( 'loop_shop_post_in', [] ) ),
			'fields'         => 'ids',
			// phpcs:ignore WordPress.WP.PostsPerPage -- The catalogue answers, not the database.
			'posts_per_page' => max( 1, $size ),
			'paged'          => $page,
			'meta_query'     => WC()->query->get_meta_query(),
			'tax_query'      => WC()->query->get_tax_query( $subject ),
		];
	}
}
