<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

use Vitrin\Assets\Loader;
use Vitrin\Blocks\Attributes;
use Vitrin\Markup\Columns;
use Vitrin\Markup\Slider;
use Vitrin\Settings\Settings;

/** Renders the `product-grid` block. */
final class Grids {
	private const RATIOS = [ '3/4', '1/1', '4/5', '2/3', '4/3', '16/9', 'auto' ];

	public function __construct(
		private readonly ProductQuery $query,
		private readonly Cards $cards,
		private readonly Loader $loader,
		private readonly Settings $settings,
	) {}

	public function render( Attributes $attributes ): void {
		$products = Products::load( $this->query->ids( Selection::from_attributes( $attributes ) ) );
		if ( ! $products ) {
			return;
		}

		$columns = Columns::from_attributes( $attributes );
		$options = CardOptions::from_attributes( $attributes, $columns->sizes(), $columns->counts['xxl'] );
		$cards   = fn() => $this->cards->render( $products, $options );
		$gap     = $attributes->gap();
		$style   = $columns->style() . '--vitrin-image-ratio:' . $attributes->choice( 'imageRatio', self::RATIOS ) . ( $gap ? ";--vitrin-card-gap:$gap" : '' );
		if ( $options->shows( 'button' ) ) {
			$this->loader->need( 'cart' );
		}

		// The properties go on an inner element, which the editor's preview keeps as it is.
		printf(
			'<div %s><div class="vitrin-grid" style="%s">',
			get_block_wrapper_attributes(), // phpcs:ignore WordPress.Security.EscapeOutput -- WordPress escapes them.
			esc_attr( $style )
		);
		if ( 'slider' === $attributes->text( 'layout' ) ) {
			$this->loader->need( 'slider' );
			Slider::from_attributes( $attributes, $this->settings->number( 'slider_speed' ) )->render( __( 'Products', 'vitrin' ), $cards );
		} else {
			// Safari drops the role of a list without markers.
			echo '<ul class="vitrin-grid__items" role="list">';
			$cards();
			echo '</ul>';
		}
		echo '</div></div>';
	}
}
