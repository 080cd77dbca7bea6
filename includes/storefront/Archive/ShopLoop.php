<?php
declare(strict_types=1);

namespace Vitrin\Archive;

use Vitrin\Commerce\TemplateHooks;
use Vitrin\Lists\ListItems;
use Vitrin\Lists\Pager;
use Vitrin\Markup\View;

// phpcs:disable WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own hooks.

/**
 * The shop's list, with the hooks and loop properties that WooCommerce has around its own.
 *
 * @internal
 */
final class ShopLoop {
	/**
	 * The internal action that prints the subcategories. It gets the Listing, the DisplayType and the number of
	 * columns.
	 */
	public const SUBCATEGORIES = 'vitrin_shop_subcategories';

	private const HOOKS = [
		'woocommerce_before_shop_loop',
		'woocommerce_after_shop_loop',
		'woocommerce_no_products_found',
		'woocommerce_product_loop_start',
		'woocommerce_product_loop_end',
	];

	/** Other blocks do what these do. */
	private const DEFAULTS = '/^(woocommerce_(result_count|catalog_ordering|pagination|output_all_notices|maybe_show_product_subcategories)|wc_no_products_found)$/';

	public function __construct(
		private readonly Listing $listing,
		private readonly Pager $pager,
		private readonly int $columns,
	) {}

	/** @param (callable(): void)|null $cards Null if there are none. */
	public function render( ?callable $cards, bool $is_masonry ): void {
		$display = DisplayType::of( $this->listing );
		$items   = function () use ( $cards, $is_masonry, $display ): void {
			if ( DisplayType::Products !== $display ) {
				do_action( self::SUBCATEGORIES, $this->listing, $display, $this->columns );
			}
			if ( DisplayType::Subcategories !== $display ) {
				$cards
					? ListItems::render( $cards, $is_masonry, self::filter_tag( ... ) )
					: ( new View( 'no-products' ) )->render( [ 'listing' => $this->listing ] );
			}
		};
		// Clearing the filters brings the tiles, in an answer that has no styles.
		if ( DisplayType::Products !== DisplayType::of_archive() ) {
			wp_enqueue_style( 'vitrin-block-category-tiles' );
		}

		$outer = $GLOBALS['woocommerce_loop'] ?? null;
		$this->set_up( $display );
		try {
			TemplateHooks::without(
				self::HOOKS,
				self::DEFAULTS,
				function () use ( $items, $display ): void {
					do_action( 'woocommerce_before_shop_loop' );
					$this->filtered_pager( $display )->render( $items );
					do_action( 'woocommerce_after_shop_loop' );
				}
			);
		} finally {
			wc_reset_loop();
			if ( is_array( $outer ) ) {
				wc_setup_loop( $outer );
			}
		}
	}

	/** WooCommerce would take these from the main query, which on an ordinary page is not about products. */
	private function set_up( DisplayType $display ): void {
		$page  = $this->pager->page;
		$total = DisplayType::Subcategories === $display ? 0 : $page->total;

		wc_reset_loop();
		wc_setup_loop(
			[
				'columns'      => $this->columns,
				'is_filtered'  => $this->listing->choices->count() > 0 || is_filtered(),
				'total'        => $total,
				'total_pages'  => $total ? $page->last() : 0,
				'per_page'     => $page->size,
				'current_page' => $page->number,
			]
		);
	}

	private function filtered_pager( DisplayType $display ): Pager {
		$pager = $this->pager;
		$args  = (array) apply_filters(
			'woocommerce_pagination_args',
			[
				'base'      => str_replace( '999999999', '%#%', ( $pager->page->url_of )( 999999999 ) ),
				'format'    => '',
				'add_args'  => false,
				'current'   => $pager->page->number,
				'total'     => $pager->page->last(),
				'prev_text' => '&larr;',
				'next_text' => '&rarr;',
				'type'      => 'list',
				'end_size'  => 1,
				'mid_size'  => 1,
			]
		);
		$mode  = DisplayType::Subcategories === $display ? 'none' : $pager->mode;

		return new Pager(
			$pager->key,
			$mode,
			$pager->page,
			$pager->updates_url,
			(int) ( $args['end_size'] ?? 1 ),
			(int) ( $args['mid_size'] ?? 1 )
		);
	}

	/** A plugin may put things before and after the list's tags. Paging and the grid depend on the tags themselves. */
	private static function filter_tag( string $tag ): string {
		$filtered = '</ul>' === $tag
			? apply_filters( 'woocommerce_product_loop_end', $tag )
			: apply_filters( 'woocommerce_product_loop_start', $tag );
		return is_string( $filtered ) && str_contains( $filtered, $tag ) ? $filtered : $tag;
	}
}
