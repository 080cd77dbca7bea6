<?php
declare(strict_types=1);

namespace Vitrin\SearchBox;

use Vitrin\Archive\ArchiveQuery;
use Vitrin\Archive\ArchiveTemplate;
use Vitrin\Archive\PageListing;
use Vitrin\Catalog\Answer;
use Vitrin\Catalog\Catalog;
use Vitrin\Catalog\Selection;
use Vitrin\Filters\FilterChoices;
use Vitrin\Http\Address;
use Vitrin\Languages\Languages;
use Vitrin\Lists\ArchiveBlocks;
use Vitrin\Search\Query;
use Vitrin\Search\Results;
use Vitrin\Search\SearchRules;
use Vitrin\Settings\Settings;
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
		private readonly Settings $settings,
		private readonly SearchCounts $counts,
		private readonly Catalog $catalog,
		private readonly PageListing $listings,
	) {}

	public function register(): void {
		add_action( 'woocommerce_product_query', [ $this, 'take_over' ] );
		add_filter( 'posts_search', [ $this, 'select' ], PHP_INT_MAX, 2 );
		add_filter( 'posts_search_orderby', [ $this, 'order' ], PHP_INT_MAX, 2 );
		add_action( 'template_redirect', [ $this, 'follow_rule' ], 4 );
		add_action( 'template_redirect', [ $this, 'count' ], 5 );
		add_action( 'woocommerce_before_shop_loop', [ $this, 'tell_of_correction' ], 5 );
	}

	public function take_over( WP_Query $main ): void {
		[ $this->query, $this->found ] = [ null, null ];
		if ( ! $main->is_search() || $main->is_feed() ) {
			return;
		}
		if ( ! $this->is_ours() ) {
			$main->set( ArchiveQuery::OTHER_SEARCH, true );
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

	/** The owner may have sent this query to a page. */
	public function follow_rule(): void {
		$url = $this->query ? SearchRules::find( $this->query->text )['url'] ?? '' : '';
		if ( $this->query && '' !== $url && self::is_first_look() ) {
			$this->count_as( $this->query, true );
			if ( wp_safe_redirect( Languages::link( $url, Languages::target_of( $url ) ) ) ) {
				exit;
			}
		}
	}

	/** A search within a category says little of what the shop lacks, so it is not counted. */
	public function count(): void {
		if ( $this->query && ! $this->query->category && self::is_first_look() ) {
			$this->count_as( $this->query, $GLOBALS['wp_query']->found_posts > 0 && ! $this->ranking()?->dropped );
		}
	}

	public function tell_of_correction(): void {
		$ranking = is_search() ? $this->ranking() : null;
		if ( null === $ranking?->corrected ) {
			return;
		}
		$text = $ranking->dropped
			? sprintf(
				/* translators: 1: words of a search that were left out. 2: the rest of that search. */
				__( 'Nothing matched with “%1$s”. Showing results for “%2$s”', 'vitrin' ),
				implode( ' ', $ranking->dropped ),
				$ranking->corrected
			)
			/* translators: %s: a search as it was corrected. */
			: sprintf( __( 'Showing results for “%s”', 'vitrin' ), $ranking->corrected );
		printf( '<p class="vitrin-corrected">%s</p>', esc_html( $text ) );
	}

	private function count_as( Query $query, bool $was_found ): void {
		if ( $this->settings->is_on( SearchCounts::SETTING ) ) {
			$this->counts->add( $query, $was_found );
		}
	}

	private function ranking(): ?Results {
		return $this->listings->is_main() ? $this->listings->current()->answer()->ranking : $this->found?->ranking;
	}

	/** Not a further page of the results, or the results sorted or filtered. */
	private static function is_first_look(): bool {
		$others = [ 'orderby', 'vitrin-part', ...FilterChoices::param_names() ];
		// phpcs:ignore WordPress.Security.NonceVerification -- Only the names are read.
		return ! is_paged() && ! array_intersect_key( $_GET, array_flip( $others ) );
	}

	private function is_ours(): bool {
		return match ( $this->settings->text( ResultsChoice::SETTING ) ) {
			'vitrin' => true,
			'woocommerce' => false,
			default => (bool) array_filter(
				ArchiveTemplate::blocks(),
				static fn( array $block ): bool =>
					'vitrin/product-search' === $block['blockName'] || ArchiveBlocks::is_browsing( $block )
			),
		};
	}
}
