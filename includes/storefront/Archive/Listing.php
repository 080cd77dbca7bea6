<?php
declare(strict_types=1);

namespace Vitrin\Archive;

use Vitrin\Catalog\Fit;
use Vitrin\Filters\Choices;
use Vitrin\Filters\Conditions;
use Vitrin\Filters\Fits;
use Vitrin\Filters\Index;
use Vitrin\Filters\Repricing;
use Vitrin\Filters\Tally;
use Vitrin\Http\Address;
use Vitrin\Lists\ListPage;
use Vitrin\Lists\Pager;
use Vitrin\Storage\Sql;
use WP_Query;
use WP_Term;

/** The filtered list that the toolbar, the filters and the archive grid share. */
final class Listing {
	public readonly Conditions $conditions;

	/** Of the first page, with the filters in their one spelling. */
	public readonly Address $address;

	/** @var array{string, string}|null The joins and conditions of the list before filtering. */
	private ?array $scope = null;

	private ?Tally $tally = null;

	private readonly Repricing $repricing;

	/** @var array<string, FilterPanel> */
	private array $panels = [];

	/**
	 * @param WP_Term|null  $subject The term that the archive is about.
	 * @param WP_Query|null $main    WordPress's own query, where the page is a product archive that we have taken over.
	 */
	public function __construct(
		private readonly Index $index,
		public readonly Choices $choices,
		public readonly ?WP_Term $subject,
		private readonly ?WP_Query $main = null,
	) {
		$this->conditions = new Conditions( $choices, str_starts_with( $subject->taxonomy ?? '', 'pa_' ) ? $subject : null );
		$this->repricing  = new Repricing( $index, $this->conditions );
		$this->address    = Address::current()->at_page( 1 )->without( 'page-' . Pager::ARCHIVE, ...Choices::param_names() )->with( $choices->params() );

		if ( $main ) {
			$this->take_over( $main );
		}
	}

	public function unfiltered(): Address {
		return $this->address->without( ...Choices::param_names() );
	}

	/** The same search and filters in the whole shop. Null where the list is not narrowed to a category or another term. */
	public function widened(): ?Address {
		if ( ! $this->subject ) {
			return null;
		}
		$shop   = Address::of( is_search() ? home_url( '/' ) : wc_get_page_permalink( 'shop' ) );
		$params = $this->address->without( 'taxonomy', 'term', (string) ( get_taxonomy( $this->subject->taxonomy )->query_var ?? '' ) )->params;

		return new Address( $shop->path, $shop->params + $params );
	}

	public function total(): int {
		return $this->main?->posts ? $this->main->found_posts : count( $this->tally()->matching );
	}

	public function tally(): Tally {
		if ( ! $this->scope ) {
			// Only for its clauses.
			$skip = static fn( mixed $posts, WP_Query $query ): mixed => 0 === $query->get( 'vitrin_page' ) ? [] : $posts;
			add_filter( 'posts_pre_query', $skip, 10, 2 );
			try {
				$this->run( 1, 0 );
			} finally {
				remove_filter( 'posts_pre_query', $skip );
			}
		}
		return $this->tally ??= new Tally( $this->conditions, $this->repricing->of( $this->scope ? $this->index->scan( ...$this->scope ) : [] ) );
	}

	/** @param int $size The main query has been given its own already. */
	public function page( int $size ): ListPage {
		if ( ! $this->main ) {
			return ListPage::requested( Pager::ARCHIVE, $size, fn( int $number ): array => $this->run( $size, $number ), $this->address );
		}

		return new ListPage(
			array_column( (array) $this->main->posts, 'ID' ),
			max( 1, (int) $this->main->get( 'paged' ) ),
			max( 1, (int) $this->main->get( 'posts_per_page' ) > 0 ? (int) $this->main->get( 'posts_per_page' ) : $this->main->post_count ),
			$this->total(),
			fn( int $number ): string => $this->address->at_page( $number )->url()
		);
	}

	/**
	 * @param list<int> $ids
	 * @return array<int, Fit>
	 */
	public function fits( array $ids ): array {
		return ( new Fits( $this->index, $this->conditions, $this->repricing ) )->of( $ids );
	}

	/** @param list<string> $names A filter block's `filters`. */
	public function panel( array $names ): FilterPanel {
		return $this->panels[ implode( ',', $names ) ] ??= new FilterPanel( $this, $names );
	}

	/** @return array{list<int>, int} */
	private function run( int $size, int $number ): array {
		$query     = new WP_Query();
		$take_over = function ( WP_Query $asked ) use ( $query ): void {
			if ( $asked === $query ) {
				// Plugins hide products from the shop here, and this list is the shop's.
				do_action( 'woocommerce_product_query', $query, WC()->query ); // phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals
				$this->take_over( $query );
			}
		};

		add_action( 'pre_get_posts', $take_over );
		try {
			$ids = $query->query( $this->own_query( $size, $number ) );
		} finally {
			remove_action( 'pre_get_posts', $take_over );
			WC()->query->remove_ordering_args();
		}
		return [ array_values( array_filter( $ids, 'is_int' ) ), $query->found_posts ];
	}

	/** @return array<string, mixed> What WooCommerce gives the main query of its archive. */
	private function own_query( int $size, int $number ): array {
		$subject = $this->subject ? [
			[
				'taxonomy' => $this->subject->taxonomy,
				'terms'    => $this->subject->term_id,
			],
		] : [];

		// WooCommerce splits `price-desc` itself only when it reads the address.
		return WC()->query->get_catalog_ordering_args( ...array_slice( explode( '-', Sorting::current() ), 0, 2 ) ) + [
			'post_type'      => 'product',
			'post__in'       => array_unique( (array) apply_filters( 'loop_shop_post_in', [] ) ), // phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals
			'fields'         => 'ids',
			'posts_per_page' => $size,
			'paged'          => $number,
			'vitrin_page'    => $number,
			'no_found_rows'  => ! $number,
			'cache_results'  => false,
			'meta_query'     => WC()->query->get_meta_query(),
			'tax_query'      => WC()->query->get_tax_query( $subject ),
		];
	}

	/** WooCommerce's filters judge a product by all its variations at once, so ours replace them. */
	private function take_over( WP_Query $query ): bool {
		$is_woocommerces = fn( mixed $clause ): bool => is_array( $clause )
			&& ( isset( $clause['rating_filter'] ) || ( isset( $this->choices->facets[ $clause['taxonomy'] ?? '' ] ) && 'slug' === ( $clause['field'] ?? '' ) && false === ( $clause['include_children'] ?? null ) ) );

		$query->set( 'tax_query', array_filter( (array) $query->get( 'tax_query', [] ), static fn( mixed $clause ): bool => ! $is_woocommerces( $clause ) ) );
		$query->set( 'post_status', 'publish' );
		$query->set( 'has_password', false );
		foreach ( Choices::param_names() as $name ) {
			unset( $query->query_vars[ $name ] );
		}
		// A random order would repeat some products on later pages, and skip others.
		if ( 'rand' === $query->get( 'orderby' ) ) {
			$query->set( 'orderby', 'menu_order title' );
		}

		add_filter( 'posts_clauses', fn( array $clauses, WP_Query $asked ): array => $asked === $query ? $this->narrow( $clauses ) : $clauses, PHP_INT_MAX, 2 );
		return true;
	}

	/**
	 * @param array<string, string> $clauses
	 * @return array<string, string>
	 */
	private function narrow( array $clauses ): array {
		global $wpdb;

		$this->scope ??= [ $clauses['join'], $clauses['where'] ];
		if ( $this->conditions->narrow() ) {
			$tally             = $this->tally();
			$clauses['where'] .= count( $tally->matching ) <= count( $tally->others )
				? " AND $wpdb->posts.ID IN ( " . Sql::numbers( $tally->matching ) . ' )'
				: " AND $wpdb->posts.ID NOT IN ( " . Sql::numbers( [ 0, ...$tally->others ] ) . ' )';
		}

		// Equal products must keep their places from page to page.
		$clauses['orderby'] .= ( '' === trim( $clauses['orderby'] ) ? '' : ', ' ) . "$wpdb->posts.ID DESC";
		return $clauses;
	}
}
