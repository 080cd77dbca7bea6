<?php
declare(strict_types=1);

namespace Vitrin\Archive;

use Vitrin\Blocks\BlockAttributes;
use Vitrin\Catalog\Catalog;
use Vitrin\Catalog\Selection;
use Vitrin\Filters\FilterChoices;
use Vitrin\Http\Address;
use Vitrin\Lists\ArchiveBlocks;
use WP_Query;
use WP_Term;

/**
 * Gives the page's Listing. On a product archive whose template has our blocks that is WordPress's
 * main query, so titles, page links and other plugins agree with it. Elsewhere it is a query of its own.
 *
 * @internal
 */
final class PageListing {
	private ?Listing $listing = null;

	public function __construct( private readonly Catalog $catalog ) {}

	public function register(): void {
		// Before WooCommerce reads the address, at 10.
		add_action( 'pre_get_posts', [ $this, 'prepare' ], 9 );
		add_action( 'woocommerce_product_query', [ $this, 'adopt' ], PHP_INT_MAX );
		add_filter( 'pre_handle_404', [ $this, 'return_from_past_the_end' ], 10, 2 );
		add_filter( 'wp_robots', [ $this, 'keep_crawlers_out' ] );
	}

	public function current(): Listing {
		return $this->listing ??= $this->make( null );
	}

	/** Whether the catalogue answers WordPress's main query on this page. */
	public function is_main(): bool {
		return (bool) $this->listing?->is_main();
	}

	public function prepare( WP_Query $query ): void {
		if ( $query->is_main_query() && ! is_admin() ) {
			$this->listing = null;
			if (
				$query->is_post_type_archive( 'product' )
				|| $query->is_tax( get_object_taxonomies( 'product' ) )
				|| $query->is_home()
			) {
				self::flatten_params();
			}
		}
	}

	public function adopt( WP_Query $query ): void {
		$blocks = $query->is_main_query() && ! $query->is_feed()
			? array_filter( ArchiveTemplate::blocks(), ArchiveBlocks::is_browsing( ... ) )
			: [];
		if ( ! $blocks ) {
			return;
		}

		foreach ( array_filter( $blocks, ArchiveBlocks::is_archive_grid( ... ) ) as $grid ) {
			$query->set( 'posts_per_page', self::page_size( new BlockAttributes( $grid['attrs'] ) ) );
		}
		remove_filter( 'posts_clauses', [ WC()->query, 'product_query_post_clauses' ] );
		$this->listing = $this->make( $query );
	}

	/** The grid's own, or else WooCommerce's. */
	public static function page_size( BlockAttributes $grid ): int {
		$usual = (int) apply_filters(
			// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals
			'loop_shop_per_page',
			wc_get_default_products_per_row() * wc_get_default_product_rows_per_page()
		);
		return $grid->number(
			'perPage',
			$usual > 0 ? min( $usual, Selection::LIMIT ) : Selection::LIMIT,
			1,
			Selection::LIMIT
		);
	}

	/** A list shrinks when products sell out, and the links to its later pages live on. */
	public function return_from_past_the_end( mixed $is_handled, WP_Query $query ): mixed {
		$is_real = ! $query->is_tax() || $query->get_queried_object();
		if ( $this->listing && $is_real && ! $query->posts && $query->is_paged() && ! $query->is_404() ) {
			$page = $this->listing->page( 1 );
			if ( $page->last() < $page->number && wp_safe_redirect( ( $page->url_of )( $page->last() ) ) ) {
				exit;
			}
		}
		return $is_handled;
	}

	/**
	 * @param array<string, bool|string> $robots
	 * @return array<string, bool|string>
	 */
	public function keep_crawlers_out( array $robots ): array {
		if (
			$this->listing
			&& array_intersect_key(
				Address::current()->params,
				array_flip( [ 'orderby', ...FilterChoices::param_names() ] )
			)
		) {
			unset( $robots['index'], $robots['follow'] );
			$robots['noindex']  = true;
			$robots['nofollow'] = true;
		}
		return $robots;
	}

	private function make( ?WP_Query $main ): Listing {
		self::flatten_params();
		$choices = FilterChoices::from( Address::current()->params );
		if ( ! $choices ) {
			wp_die(
				esc_html(
					/* translators: %d: a number. */
					sprintf( __( 'An address can have at most %d filter values.', 'vitrin' ), FilterChoices::LIMIT )
				),
				'',
				400
			);
		}

		$subject = is_tax( get_object_taxonomies( 'product' ) ) ? get_queried_object() : null;
		return new Listing( $this->catalog, $choices, $subject instanceof WP_Term ? $subject : null, $main );
	}

	/** WooCommerce reads these two straight from the request, and fails on an array. */
	private static function flatten_params(): void {
		// phpcs:disable WordPress.Security -- They stay as slashed and unchecked as they came.
		foreach ( array_filter(
			array_intersect_key( $_GET, array_flip( [ 'rating_filter', 'orderby' ] ) ),
			'is_array'
		) as $name => $value ) {
			$_GET[ $name ] = FilterChoices::text( $value );
		}
		// phpcs:enable
	}
}
