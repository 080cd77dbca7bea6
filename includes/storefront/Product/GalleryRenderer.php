<?php
declare(strict_types=1);

namespace Vitrin\Product;

use Vitrin\Access\CurrentProduct;
use Vitrin\Assets\FeatureLoader;
use Vitrin\Blocks\BlockAttributes;
use Vitrin\Catalog\CardOptions;
use Vitrin\Markup\View;
use Vitrin\Settings\Settings;
use Vitrin\Variations\VariationGalleries;
use Vitrin\Variations\VariationTables;
use WC_Product;
use WP_HTML_Tag_Processor;

/**
 * The one product gallery, for the product page and the quick view.
 *
 * @internal
 */
final class GalleryRenderer {
	/** How many variation images become slides. Any further one is shown only when its variation is chosen. */
	private const VARIATION_IMAGES = 24;

	public function __construct(
		private readonly VariationTables $variations,
		private readonly Settings $settings,
		private readonly FeatureLoader $loader,
	) {}

	/** Opens on the gallery of the variation that the form opens on. */
	public function render( WC_Product $product, BlockAttributes $attributes ): void {
		$this->loader->need( 'gallery' );
		$this->loader->need( 'lightbox' );

		$galleries = $this->galleries_of( $product );
		$choice    = is_single( $product->get_id() ) ? ProductFormPost::choice() : [];
		foreach ( $product->get_default_attributes() as $name => $value ) {
			$choice[ "attribute_$name" ] ??= (string) $value;
		}
		// phpcs:ignore WordPress.Security.EscapeOutput -- Escaped by the view.
		echo $this->html( $product, $attributes, $galleries, $galleries?->of_choice( $choice ) ?? 0 );
	}

	/** For a variation that the shopper has chosen. One that has no gallery gets the product's. */
	public function html_of_variation( WC_Product $product, BlockAttributes $attributes, int $variation_id ): string {
		$galleries = $this->galleries_of( $product );

		return $this->html( $product, $attributes, $galleries, $galleries?->of_variation( $variation_id ) ?? 0 );
	}

	/** Null if no variation has one. */
	private function galleries_of( WC_Product $product ): ?VariationGalleries {
		$galleries = $product->is_type( 'variable' )
			? new VariationGalleries( $this->variations->table( $product->get_id() ) )
			: null;

		return $galleries?->exist() ? $galleries : null;
	}

	private function html(
		WC_Product $product,
		BlockAttributes $attributes,
		?VariationGalleries $galleries,
		int $shown,
	): string {
		$look   = [
			'layout'     => $attributes->choice( 'layout', [ 'slider', 'stacked', 'grid', 'showcase' ] ),
			'thumbnails' => $attributes->choice( 'thumbnails', [ 'below', 'beside', 'none' ] ),
			'imageRatio' => $attributes->choice( 'imageRatio', CardOptions::RATIOS ),
			'sticky'     => $attributes->choice( 'sticky', [ 'none', 'gallery', 'summary' ] ),
			'zoom'       => $attributes->flag( 'zoom', true ),
			'lightbox'   => $attributes->flag( 'lightbox', true ),
		];
		$images = self::existing( $galleries?->images( $shown ) ?? [] );
		$images = $images ? $images : $this->images( $product );
		// Galleries that replace each other all have thumbnails, so that the picture keeps its size.
		$has_thumbnails = 'slider' === $look['layout'] && count( $images ) > ( $galleries ? 0 : 1 );

		$args = [
			'product'    => $product,
			'images'     => $images,
			'layout'     => $look['layout'],
			'thumbnails' => $has_thumbnails ? $look['thumbnails'] : 'none',
			'ratio'      => $look['imageRatio'],
			'sticky'     => $look['sticky'],
			'zoom'       => $look['zoom'],
			'lightbox'   => $look['lightbox'],
			'video'      => ProductVideo::of_product( $product->get_id() ),
			'speed'      => $this->settings->number( 'slider_speed' ),
		];
		ob_start();
		try {
			CurrentProduct::with( $product, static fn() => ( new View( 'gallery' ) )->render( $args ) );
		} finally {
			$html = new WP_HTML_Tag_Processor( (string) ob_get_clean() );
		}

		// Added here rather than in the view, so that a theme's copy of it switches galleries too.
		if ( $galleries && $html->next_tag( [ 'class_name' => 'vitrin-gallery' ] ) ) {
			$html->set_attribute(
				'data-galleries',
				(string) wp_json_encode( compact( 'shown', 'look' ) + $galleries->for_browser(), JSON_HEX_AMP )
			);
		}
		return $html->get_updated_html();
	}

	/** @return list<int> The product's own, and then its variations' first. */
	private function images( WC_Product $product ): array {
		$own    = array_map( 'intval', [ $product->get_image_id(), ...$product->get_gallery_image_ids() ] );
		$rows   = $product->is_type( 'variable' ) ? $this->variations->table( $product->get_id() )['rows'] : [];
		$others = array_diff( array_unique( array_column( $rows, 2 ) ), $own, [ 0 ] );

		return self::existing( [ ...$own, ...array_slice( $others, 0, self::VARIATION_IMAGES ) ] );
	}

	/**
	 * @param array<int> $ids
	 * @return list<int> Those that are still images in the media library.
	 */
	private static function existing( array $ids ): array {
		$ids = array_filter( array_unique( $ids ) );
		_prime_post_caches( $ids, false );
		return array_values( array_filter( $ids, 'wp_attachment_is_image' ) );
	}
}
