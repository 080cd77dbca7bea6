<?php
declare(strict_types=1);

namespace Vitrin\SearchBox;

use Vitrin\Archive\ArchiveTemplate;
use Vitrin\Catalog\Fit;
use Vitrin\Http\Address;
use Vitrin\Lists\ArchiveBlocks;
use Vitrin\Search\Query;
use Vitrin\Search\Results;
use Vitrin\Search\Searches;
use Vitrin\Storage\Sql;
use WP_Query;
use WP_Term;

/** Puts the engine's results into WordPress's main query, where filters, sorting and paging then work on them. */
final class ResultsPage {
	/** Scores below this many distinct ones share the last place, to keep the SQL small. */
	private const TIERS = 100;

	private ?Results $results = null;

	public function __construct( private readonly Searches $searches ) {}

	public function register(): void {
		add_action( 'woocommerce_product_query', [ $this, 'take_over' ] );
		add_filter( 'posts_search', [ $this, 'select' ], PHP_INT_MAX, 2 );
		add_filter( 'posts_search_orderby', [ $this, 'order' ], PHP_INT_MAX, 2 );
		add_action( 'woocommerce_before_shop_loop', [ $this, 'tell_of_correction' ], 5 );
	}

	public function take_over( WP_Query $main ): void {
		$this->results = null;
		if ( ! $main->is_search() || $main->is_feed() || ! ( $this->searches->is_in_use() || array_filter( ArchiveTemplate::blocks(), ArchiveBlocks::is_browsing( ... ) ) ) ) {
			return;
		}

		// WordPress has blanked a very long one in the query already.
		$typed    = Address::current()->params['s'] ?? stripslashes( (string) $main->get( 's' ) );
		$category = $main->is_tax( 'product_cat' ) ? $main->get_queried_object() : null;
		$query    = new Query( is_string( $typed ) ? $typed : '', $category instanceof WP_Term ? $category : null );
		if ( $query->fault() ) {
			wp_die( esc_html( (string) $query->fault() ), '', 400 );
		}

		// A filter that leaves one product must still show a list.
		add_filter( 'woocommerce_redirect_single_search_result', '__return_false', 9 );

		$this->results = '' === $query->text ? null : $this->searches->search( $query );
		if ( $this->results && empty( Address::current()->params['orderby'] ) ) {
			WC()->query->remove_ordering_args();
			$main->set( 'orderby', 'relevance' );
		}
	}

	public function select( mixed $sql, WP_Query $query ): mixed {
		global $wpdb;

		return $this->results && $query->is_main_query() && $query->is_search()
			? " AND $wpdb->posts.ID IN ( " . Sql::numbers( array_keys( $this->results->scores ) ) . " ) AND $wpdb->posts.post_status = 'publish' AND $wpdb->posts.post_password = '' "
			: $sql;
	}

	public function order( mixed $sql, WP_Query $query ): mixed {
		global $wpdb;

		if ( ! $this->results || ! $query->is_main_query() || 'relevance' !== $query->get( 'orderby' ) ) {
			return $sql;
		}

		$cases = '';
		foreach ( $this->results->tiers() as $rank => $ids ) {
			if ( $rank >= self::TIERS ) {
				break;
			}
			$cases .= " WHEN $wpdb->posts.ID IN ( " . Sql::numbers( $ids ) . " ) THEN $rank";
		}
		return ( $cases ? "CASE$cases ELSE " . self::TIERS . ' END, ' : '' ) . "$wpdb->posts.ID DESC";
	}

	/** @return array<int, Fit> For the products that were found by a variation's SKU. */
	public function fits(): array {
		return is_search() ? Fit::of_variations( $this->results->variations ?? [] ) : [];
	}

	public function tell_of_correction(): void {
		if ( is_search() && null !== $this->results?->corrected ) {
			/* translators: %s: a search as it was corrected. */
			printf( '<p class="vitrin-corrected">%s</p>', esc_html( sprintf( __( 'Showing results for “%s”', 'vitrin' ), $this->results->corrected ) ) );
		}
	}
}
