<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

use Vitrin\Assets\Loader;
use Vitrin\Blocks\Attributes;
use Vitrin\Markup\Columns;
use Vitrin\Markup\Slider;
use Vitrin\Product\Linked;
use Vitrin\Product\QuickView;
use Vitrin\Settings\Settings;
use WC_Product;

/** Renders the `product-grid` block. */
final class Grids {
	public function __construct(
		private readonly ProductQuery $query,
		private readonly Cards $cards,
		private readonly QuickView $quick_view,
		private readonly Loader $loader,
		private readonly Settings $settings,
	) {}

	/** @param WC_Product|null $subject The product that the page is about. */
	public function render( Attributes $attributes, ?WC_Product $subject ): void {
		$products = Products::load( $this->query->ids( Selection::from_attributes( $attributes, $subject ) ) );
		if ( ! $products ) {
			return;
		}

		$columns = Columns::from_attributes( $attributes );
		$options = CardOptions::from_attributes( $attributes, $columns->sizes(), $columns->counts['xxl'] );
		$cards   = fn() => $this->cards->render( $products, $options );
		$gap     = $attributes->gap();
		$style   = $columns->style() . '--vitrin-image-ratio:' . $attributes->choice( 'imageRatio', CardOptions::RATIOS ) . ( $gap ? ";--vitrin-card-gap:$gap" : '' );
		if ( $options->shows( 'button' ) ) {
			$this->loader->need( 'cart' );
		}
		if ( $options->shows( 'swatches' ) ) {
			$this->loader->need( 'card-swatches' );
		}
		if ( $options->shows( 'quickView' ) ) {
			$this->quick_view->offer();
		}

		// The properties go on an inner element, which the editor's preview keeps as it is.
		printf(
			'<div %s><div class="vitrin-grid" style="%s">',
			get_block_wrapper_attributes(), // phpcs:ignore WordPress.Security.EscapeOutput -- WordPress escapes them.
			esc_attr( $style )
		);
		$heading = $attributes->text( 'heading' );
		if ( '' !== $heading ) {
			printf( '<h%1$d class="vitrin-grid__heading">%2$s</h%1$d>', (int) $options->heading_level - 1, esc_html( $heading ) );
		}
		$may_slide = $this->settings->is_on( 'related_slider' ) || ! in_array( $attributes->text( 'kind' ), Linked::KINDS, true );
		if ( $may_slide && 'slider' === $attributes->text( 'layout' ) ) {
			$this->loader->need( 'slider' );
			Slider::from_attributes( $attributes, $this->settings->number( 'slider_speed' ) )->render( '' !== $heading ? $heading : __( 'Products', 'vitrin' ), $cards );
		} else {
			// Safari drops the role of a list without markers.
			echo '<ul class="vitrin-grid__items" role="list">';
			$cards();
			echo '</ul>';
		}
		echo '</div></div>';
	}
}
