<?php
declare(strict_types=1);

namespace Vitrin\Compare;

use Vitrin\Access\CurrentProduct;
use Vitrin\Assets\FeatureLoader;
use Vitrin\Blocks\BlockAttributes;
use Vitrin\Catalog\CardOptions;
use Vitrin\Catalog\Catalog;
use Vitrin\Catalog\Selection;
use Vitrin\Markup\Html;
use Vitrin\Markup\View;
use Vitrin\SavedLists\SavedItem;
use Vitrin\SavedLists\SavedItemVisibility;
use Vitrin\SavedLists\SealedBlock;
use Vitrin\SavedLists\ShownItems;
use WP_Block;

/**
 * Renders the `compare` block: the products that the address names, or else a place for the shopper's own.
 *
 * @internal
 */
final class CompareBlock {
	public function __construct(
		private readonly ComparisonBuilder $builder,
		private readonly SavedItemVisibility $visibility,
		private readonly Catalog $catalog,
		private readonly FeatureLoader $loader,
	) {}

	public function render( WP_Block $block ): void {
		if ( $this->builder->is_in_card() ) {
			return;
		}
		$link = CurrentProduct::is_editor_preview()
			? CompareLink::read( $this->catalog->ids( new Selection( limit: 3, order: 'menu_order' ) ) )
			: CompareLink::current();
		// In a post or a product's template it waits, unseen, until there is something to compare.
		$is_page  = $link || ( is_page() && ! is_front_page() );
		$has_list = $link && ( $link->ids || $link->has_unreadable );

		array_map( $this->loader->need( ... ), [ 'compare', 'cart' ] );
		printf( '<div %s', wp_kses_data( get_block_wrapper_attributes() ) );
		Html::attributes(
			[
				'hidden'             => ! $is_page,
				'data-vitrin'        => 'compare',
				'data-vitrin-when'   => 'alone',
				'data-vitrin-stored' => $has_list ? false : 'compare',
				'data-is-page'       => $is_page,
				'data-block'         => SealedBlock::seal( $block ),
			]
		);
		printf(
			'><div class="vitrin-compare" style="--vitrin-image-ratio:%s"><div class="vitrin-compare__status"></div><div class="vitrin-compare__slot" tabindex="-1">',
			esc_attr( ( new BlockAttributes( $block->attributes ) )->choice( 'imageRatio', CardOptions::RATIOS ) )
		);
		$shown = $this->visibility->shown( SavedItem::from_keys( $link->ids ?? [] ) );
		if ( $shown ) {
			$this->print_list( $shown, $block, $link?->notes() ?? [] );
		} else {
			printf( '<p>%s</p>', esc_html__( 'The products could not be loaded. Please try again.', 'vitrin' ) );
		}
		echo '</div></div></div>';
	}

	/** @param list<string> $notes */
	public function print_list( ShownItems $shown, WP_Block $block, array $notes = [] ): void {
		$comparison = $this->builder->build( $shown, new BlockAttributes( $block->attributes ) );
		$missing    = count( $shown->asked ) - count( $shown->items );
		if ( $missing > 0 ) {
			$notes[] = sprintf(
				/* translators: %d: a number. */
				_n( '%d product is not available, and is left out.', '%d products are not available, and are left out.', $missing, 'vitrin' ), // phpcs:ignore Vitrin.Files.LineLength -- Wrapped, it would lose its comment in the template.
				$missing
			);
		}

		// The script holds these two against the shopper's own list.
		printf(
			'<div class="vitrin-compare__result" data-asked="%s" data-shown="%s">',
			esc_attr( implode( ',', $shown->asked ) ),
			esc_attr( implode( ',', array_column( $comparison->columns, 'id' ) ) )
		);
		( new View( 'compare' ) )->render( compact( 'comparison', 'notes' ) );
		echo '</div>';
	}
}
