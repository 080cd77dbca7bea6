<?php
declare(strict_types=1);

namespace Vitrin\Tracking;

use Vitrin\Blocks\BlockAttributes;
use Vitrin\Catalog\Card;
use WC_Product;
use WP_HTML_Tag_Processor;

/**
 * Marks the products of every list, and names the lists. The names are not translated, so that reports add up across
 * languages.
 *
 * @internal
 */
final class TrackedLists {
	private const KINDS = [
		'handpicked'      => 'Handpicked Products',
		'best-selling'    => 'Best Selling Products',
		'category'        => 'Product Category List',
		'new'             => 'New Products',
		'sale'            => 'Sale Products',
		'attribute'       => 'Products By Attribute',
		'tag'             => 'Products By Tag',
		'top-rated'       => 'Top Rated Products',
		'related'         => 'Related Products',
		'up-sells'        => 'Up-Sell Products',
		'cross-sells'     => 'Cross-Sell Products',
		'recently-viewed' => 'Recently Viewed Products',
	];

	private const LEGACY = [
		'handpicked-products'   => 'handpicked',
		'product-best-sellers'  => 'best-selling',
		'product-category'      => 'category',
		'product-new'           => 'new',
		'product-on-sale'       => 'sale',
		'products-by-attribute' => 'attribute',
		'product-tag'           => 'tag',
		'product-top-rated'     => 'top-rated',
	];

	/** @var Card<object>|null The card that is being printed. */
	private ?Card $card = null;

	public function __construct( private readonly TrackedItems $items ) {}

	public function register(): void {
		add_action( 'vitrin_card_after_price', [ $this, 'note_card' ], 10, 2 );
		// Vitrin's cards fire this too.
		add_action( 'woocommerce_after_shop_loop_item', fn() => $this->print_current( self::loop_name() ) );
		add_action( 'woocommerce_widget_product_item_end', fn() => $this->print_current( 'Product Widget' ) );
		add_filter( 'woocommerce_blocks_product_grid_item_html', [ $this, 'mark_legacy' ], PHP_INT_MAX, 3 );
		add_filter( 'render_block_core/null', [ $this, 'mark_in_collection' ] );
		add_filter(
			'vitrin_search_suggestion',
			fn( array $suggestion, WC_Product $product ): array =>
				$suggestion + [ 'item' => $this->entry( $product, 'Search Suggestions' ) ],
			10,
			2
		);

		add_filter(
			'render_block_vitrin/product-grid',
			static fn( string $html, array $block ): string =>
				self::name( $html, self::grid_name( new BlockAttributes( $block['attrs'] ) ) ),
			10,
			2
		);
		foreach ( self::LEGACY as $block => $kind ) {
			add_filter(
				"render_block_woocommerce/$block",
				static fn( mixed $html ): string => self::name( (string) $html, self::KINDS[ $kind ] )
			);
		}
		add_filter(
			'render_block_woocommerce/product-collection',
			static fn( mixed $html, array $block ): string => self::name(
				(string) $html,
				empty( $block['attrs']['query']['inherit'] ) ? 'Product Collection' : self::archive_name()
			),
			10,
			2
		);
	}

	/** @param Card<object> $card */
	public function note_card( WC_Product $product, Card $card ): void {
		$this->card = $card;
	}

	public function mark_legacy( mixed $html, mixed $data, WC_Product $product ): string {
		$html = (string) $html;
		$end  = strrpos( $html, '</li>' );

		return false === $end
			? $html
			: substr_replace( $html, TrackingMarker::item( $this->entry( $product, 'Product Grid' ) ), $end, 0 );
	}

	/** A Product Collection or Query Loop renders each item's blocks under this name. */
	public function mark_in_collection( mixed $html ): mixed {
		$product = 'product' === get_post_type() && ! str_contains( (string) $html, 'data-vitrin-item' )
			? wc_get_product( (int) get_the_ID() )
			: null;

		return $product ? $html . TrackingMarker::item( $this->entry( $product, 'Product Collection' ) ) : $html;
	}

	private function print_current( string $list ): void {
		if ( ( $GLOBALS['product'] ?? null ) instanceof WC_Product ) {
			// phpcs:ignore WordPress.Security.EscapeOutput -- Encoded by Marker.
			echo TrackingMarker::item( $this->entry( $GLOBALS['product'], $list ) );
		}
	}

	/** @return array<string, mixed> */
	private function entry( WC_Product $product, string $list ): array {
		$card       = $this->card?->product === $product ? $this->card : null;
		$this->card = null;
		$cheapest   = isset( $card->fit->priced_by[0] ) ? wc_get_product( $card->fit->priced_by[0] ) : null;

		return $this->items->of( $product, $cheapest ? $cheapest : null ) + [
			'item_list_name' => $list,
			'productlink'    => get_permalink(
				$product->get_parent_id() ? $product->get_parent_id() : $product->get_id()
			),
		];
	}

	private static function loop_name(): string {
		return WC()->is_store_api_request()
			? self::KINDS['cross-sells']
			: self::KINDS[ $GLOBALS['woocommerce_loop']['name'] ?? '' ] ?? self::archive_name();
	}

	private static function grid_name( BlockAttributes $grid ): string {
		$kind = $grid->text( 'kind' );

		return '' !== $grid->text( 'heading' )
			? $grid->text( 'heading' )
			: ( 'archive' === $kind ? self::archive_name() : self::KINDS[ $kind ] ?? self::KINDS['new'] );
	}

	private static function archive_name(): string {
		return match ( true ) {
			is_search() => 'Search Results',
			is_product_taxonomy() => html_entity_decode( (string) single_term_title( '', false ) ),
			is_shop() => 'Shop',
			default => 'General Product List',
		};
	}

	/** Puts the list's name on the block's wrapper, so that it also covers pages that are loaded later. */
	private static function name( string $html, string $name ): string {
		$tags = new WP_HTML_Tag_Processor( $html );
		if ( $tags->next_tag( [ 'tag_name' => 'div' ] ) ) {
			$tags->set_attribute( 'data-vitrin-list-name', $name );
		}
		return $tags->get_updated_html();
	}
}
