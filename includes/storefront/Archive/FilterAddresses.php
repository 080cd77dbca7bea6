<?php
declare(strict_types=1);

namespace Vitrin\Archive;

use Vitrin\Blocks\BlockFinder;
use Vitrin\Filters\Facet;
use Vitrin\Filters\FilterChoices;
use Vitrin\Filters\OptionWindow;
use Vitrin\Http\Address;
use Vitrin\Lists\ArchiveBlocks;

/**
 * Two kinds of address that need help: a form's without JavaScript, and the front page's with filters.
 *
 * @internal
 */
final class FilterAddresses {
	public function __construct( private readonly PageListing $listings ) {}

	public function register(): void {
		add_filter( 'request', [ $this, 'keep_front_page' ] );
		add_action( 'template_redirect', [ $this, 'tidy_form_address' ], 1 );
		add_action( 'template_redirect', [ $this, 'tidy_search_address' ], 1 );
	}

	/**
	 * WooCommerce registers its filters as query variables, and with any of those WordPress shows the blog instead.
	 *
	 * @param array<string, mixed> $vars
	 * @return array<string, mixed>
	 */
	public function keep_front_page( array $vars ): array {
		$front = 'page' === get_option( 'show_on_front' ) ? (int) get_option( 'page_on_front' ) : 0;
		if (
			! $front
			|| ! $vars
			|| array_diff( array_keys( $vars ), [ 'paged', 'orderby', ...FilterChoices::param_names() ] )
		) {
			return $vars;
		}

		// For the shop's page, WooCommerce sees to the others itself.
		$names = match ( true ) {
			wc_get_page_id( 'shop' ) === $front => [ 'categories', 'tags', 'brands' ],
			(bool) array_filter(
				BlockFinder::in( get_post_field( 'post_content', $front, 'raw' ) ),
				ArchiveBlocks::is_browsing( ... )
			) => FilterChoices::param_names(),
			default => [],
		};
		return array_diff_key( $vars, array_flip( $names ) );
	}

	/** A form sends its list of categories also when none is chosen. */
	public function tidy_search_address(): void {
		$address = Address::current();
		$is_all  = in_array( $address->params['product_cat'] ?? null, [ '', '0' ], true );

		if ( $is_all && is_search() && wp_safe_redirect( $address->without( 'product_cat' )->url() ) ) {
			exit;
		}
	}

	/** A form sends `tags[]=a&tags[]=b` and its empty fields, where WooCommerce's addresses have `tags=a,b`. */
	public function tidy_form_address(): void {
		// phpcs:ignore WordPress.Security.NonceVerification -- It changes nothing.
		if ( ! isset( $_GET['vitrin-apply'] ) ) {
			return;
		}

		$listing = $this->listings->current();
		$address = $listing->address;
		foreach ( Facet::all() as $facet ) {
			$address = $address->with( OptionWindow::requested( $facet )->params() );
		}
		// A limit that is no number stays, so that the page can say so.
		if ( ! $listing->choices->misread && wp_safe_redirect( $address->url() ) ) {
			exit;
		}
	}
}
