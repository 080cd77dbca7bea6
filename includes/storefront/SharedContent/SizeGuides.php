<?php
declare(strict_types=1);

namespace Vitrin\SharedContent;

use Vitrin\Access\CurrentProduct;
use Vitrin\Assets\FeatureLoader;
use Vitrin\Blocks\BlockAttributes;
use Vitrin\Blocks\BlockFinder;
use Vitrin\Product\ProductForm;
use Vitrin\Swatches\AttributePicker;
use WC_Product;
use WP_Block;

/**
 * Puts the link to a product's size guide on its page: at the size picker, or else where the block stands.
 *
 * @phpstan-import-type Parsed from BlockFinder
 *
 * @internal
 */
final class SizeGuides {
	public const STYLE = 'vitrin-block-size-guide';

	/** @var array<int, GuideSheet> By product. They are printed at the end of the page, outside any form. */
	private array $sheets = [];

	/** @var array<int, GuideLink> By product, how its block is set. */
	private array $links = [];

	/** @var array<int, true> The products whose link has been printed at a picker. */
	private array $at_picker = [];

	public function __construct(
		private readonly ProductContent $content,
		private readonly PieceRenderer $renderer,
		private readonly FeatureLoader $loader,
	) {}

	public function register(): void {
		add_action( 'vitrin_after_picker', [ $this, 'render_at_picker' ], 10, 2 );
		add_action( 'woocommerce_after_variations_table', [ $this, 'render_without_block' ] );
		add_action( 'woocommerce_after_add_to_cart_form', [ $this, 'render_without_block' ] );
		add_action( 'wp_footer', [ $this, 'render_sheets' ], 5 );
	}

	public function render_block( WP_Block $block ): void {
		$product = $this->renderer->is_busy ? null : CurrentProduct::of_block( $block );
		if ( ! $product ) {
			return;
		}
		$id       = $product->get_id();
		$is_card  = CurrentProduct::is_listed( $block, $product );
		$sheet    = $is_card ? null : $this->sheet( $product );
		$settings = new BlockAttributes( $block->attributes );
		if ( $is_card ? ! $this->content->size_guide( $product ) : ! $sheet ) {
			return;
		}
		$link = new GuideLink(
			get_block_wrapper_attributes(),
			$settings->text( 'label' ),
			$settings->flag( 'besidePicker', true )
		);
		if ( ! $sheet ) {
			// A list would have to carry a guide for each card, so the link leads to the product's own.
			$link->render( [ 'href' => $product->get_permalink() . '#' . GuideSheet::id_for( $id ) ] );
			return;
		}

		$this->links[ $id ] ??= $link;
		if ( ! $link->is_beside_picker ) {
			$link->render( $sheet->link( 'link' ) );
		} elseif ( ! isset( $this->at_picker[ $id ] ) ) {
			$link->render( $sheet->link( 'link' ), [ 'data-guide-for' => $id ] );
		}
	}

	public function render_at_picker( AttributePicker $picker, ProductForm $form ): void {
		$id    = $form->product->get_id();
		$sheet = 'page' === $form->place && ! $this->renderer->is_busy ? $this->sheet( $form->product ) : null;
		if ( ! $sheet || SizePicker::among( $form->pickers, $sheet->guide->assignment->attribute ) !== $picker ) {
			return;
		}
		$link = $this->links[ $id ] ?? $this->link_further_down( $id );
		if ( $link->is_beside_picker ) {
			$this->at_picker[ $id ] = true;
			$link->render( $sheet->link( 'picker' ), [ 'data-picker' => true ] );
			// A block above the form has printed its link already. It could not know that a picker would follow.
			printf( '<style>[data-guide-for="%d"]{display:none}</style>', (int) $id );
		}
	}

	/** A template without the block, such as a classic theme's, gets the link under the pickers or under the form. */
	public function render_without_block(): void {
		$product = $GLOBALS['product'] ?? null;
		$is_own  = $product instanceof WC_Product && is_single( $product->get_id() ) && ! $this->renderer->is_busy;
		$sheet   = $is_own && CurrentProduct::is_open( $product->get_id() ) ? $this->sheet( $product ) : null;
		if ( $sheet && ! $sheet->has_link() && ! self::blocks_on_page() ) {
			( new GuideLink() )->render( $sheet->link( 'form' ) );
		}
	}

	public function render_sheets(): void {
		foreach ( $this->sheets as $sheet ) {
			if ( $sheet->has_link() ) {
				$this->loader->need( 'size-guide' );
				$sheet->render();
			}
		}
		[ $this->sheets, $this->links, $this->at_picker ] = [ [], [], [] ];
	}

	private function sheet( WC_Product $product ): ?GuideSheet {
		$id    = $product->get_id();
		$guide = isset( $this->sheets[ $id ] ) ? null : $this->content->size_guide( $product );
		if ( $guide ) {
			$this->sheets[ $id ] = new GuideSheet( $guide, GuideSheet::id_for( $id ) );
		}
		return $this->sheets[ $id ] ?? null;
	}

	/** The look of a block that comes after the form. WordPress works out a block's styles only as it renders it. */
	private function link_further_down( int $id ): GuideLink {
		foreach ( self::blocks_on_page() as $block ) {
			render_block( $block );
		}
		return $this->links[ $id ] ?? new GuideLink();
	}

	/** @return array<Parsed> */
	private static function blocks_on_page(): array {
		return wp_list_filter( BlockFinder::on_page(), [ 'blockName' => 'vitrin/size-guide' ] );
	}
}
