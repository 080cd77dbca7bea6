<?php
declare(strict_types=1);

namespace Vitrin\SearchBox;

use Vitrin\Archive\ArchiveTemplate;
use Vitrin\Archive\PageListing;
use Vitrin\Catalog\Answer;
use Vitrin\Catalog\Catalog;
use Vitrin\Catalog\Selection;
use Vitrin\Http\Address;
use Vitrin\Lists\ArchiveBlocks;
use Vitrin\Search\Query;
use Vitrin\Search\Searches;
use Vitrin\Storage\Sql;
use WP_Query;
use WP_Term;

/**
 * The page of search results. With Vitrin's list on it, the catalogue answers the main query, as for any archive.
 * With WooCommerce's list, the products that were found are put into that query's SQL.
 *
 * @internal
 */
final class ResultsPage {
	/** A query variable, set on a search whose results are Vitrin's. */
	public const TAKEN = 'vitrin_search';

	/** Results past this many, and past the page that is asked for, share the last place. That keeps the SQL small. */
	private const RANKED = 500;

	private ?Query $query = null;

	private ?Answer $found = null;

	public function __construct(
		private readonly Searches $searches,
		private readonly Catalog $catalog,
		private readonly PageListing $listings,
	) {}

	public function register(): void {
		add_action( 'woocommerce_product_query', [ $this, 'take_over' ] );
		add_filter( 'posts_search', [ $this, 'select' ], PHP_INT_MAX, 2 );
		add_filter( 'posts_search_orderby', [ $this, 'order' ], PHP_INT_MAX, 2 );
		add_action( 'woocommerce_before_shop_loop', [ $this, 'tell_of_correction' ], 5 );
	}

	public function take_over( WP_Query $main ): void {
		[ $this->query, $this->found ] = [ null, null ];
		if ( ! $main->is_search() || $main->is_feed() || ! $this->is_ours() ) {
			return;
		}

		// Read the address, because WordPress blanks a very long search in its query.
		$typed    = Address::current()->params['s'] ?? stripslashes( (string) $main->get( 's' ) );
		$category = $main->is_tax( 'product_cat' ) ? $main->get_queried_object() : null;
		$query    = new Query( is_string( $typed ) ? $typed : '', $category instanceof WP_Term ? $category : null );
		if ( $query->fault() ) {
			wp_die( esc_html( (string) $query->fault() ), '', 400 );
		}

		// A filter that leaves one product must still show a list.
		add_filter( 'woocommerce_redirect_single_search_result', '__return_false', 9 );

		$this->query = '' === $query->text ? null : $query;
		$main->set( self::TAKEN, true );
		if ( $this->query && empty( Address::current()->params['orderby'] ) ) {
			WC()->query->remove_ordering_args();
			$main->set( 'orderby', 'relevance' );
			$main->set( 'order', 'DESC' );
		}
	}

	public function select( mixed $sql, WP_Query $asked ): mixed {
		global $wpdb;

		if ( ! $this->query || ! $asked->is_main_query() || ! $asked->is_search() || $this->listings->is_main() ) {
			return $sql;
		}
		$term_ids    = array_slice( $this->query->category_ids(), 0, 1 );
		$this->found = $this->catalog->before_plugins(
			new Selection( term_ids: $term_ids, order: 'relevance', limit: Selection::ALL, search: $this->query->text )
		);

		return " AND $wpdb->posts.ID IN ( " . Sql::numbers( $this->found->ids )
			. " ) AND $wpdb->posts.post_status = 'publish' AND $wpdb->posts.post_password = '' ";
	}

	public function order( mixed $sql, WP_Query $asked ): mixed {
		global $wpdb;

		if ( ! $this->found?->ids || ! $asked->is_main_query() || 'relevance' !== $asked->get( 'orderby' ) ) {
			return $sql;
		}
		$reached = (int) $asked->get( 'paged' ) * (int) $asked->get( 'posts_per_page' );
		$ranked  = array_slice( $this->found->ids, 0, max( self::RANKED, $reached ) );
		$cases   = array_map(
			static fn( int $id, int $rank ): string => "WHEN $id THEN $rank",
			$ranked,
			array_keys( $ranked )
		);

		return "CASE $wpdb->posts.ID " . implode( ' ', $cases ) . ' ELSE ' . count( $ranked )
			. " END, $wpdb->posts.ID DESC";
	}

	public function tell_of_correction(): void {
		$corrected = is_search() && $this->listings->is_main()
			? $this->listings->current()->corrected()
			: $this->found?->ranking?->corrected;
		if ( is_search() && null !== $corrected ) {
			printf(
				'<p class="vitrin-corrected">%s</p>',
				/* translators: %s: a search as it was corrected. */
				esc_html( sprintf( __( 'Showing results for “%s”', 'vitrin' ), $corrected ) )
			);
		}
	}

	private function is_ours(): bool {
		return $this->searches->is_in_use()
			|| array_filter( ArchiveTemplate::blocks(), ArchiveBlocks::is_browsing( ... ) );
	}
}
