<?php
declare(strict_types=1);

namespace Vitrin\Product;

use Vitrin\Access\CurrentProduct;
use Vitrin\Assets\FeatureLoader;
use Vitrin\Blocks\BlockAttributes;
use Vitrin\Catalog\CardOptions;
use Vitrin\Markup\View;
use Vitrin\Settings\Settings;
use Vitrin\Variations\VariationTables;
use WC_Product;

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

	public function render( WC_Product $product, BlockAttributes $attributes ): void {
		$this->loader->need( 'gallery' );
		$this->loader->need( 'lightbox' );

		$layout = $attributes->choice( 'layout', [ 'slider', 'stacked', 'grid', 'showcase' ] );
		$images = $this->images( $product );

		CurrentProduct::with(
			$product,
			fn() => ( new View( 'gallery' ) )->render(
				[
					'product'    => $product,
					'images'     => $images,
					'layout'     => $layout,
					'thumbnails' => 'slider' === $layout && count( $images ) > 1
						? $attributes->choice( 'thumbnails', [ 'below', 'beside', 'none' ] )
						: 'none',
					'ratio'      => $attributes->choice( 'imageRatio', CardOptions::RATIOS ),
					'sticky'     => $attributes->choice( 'sticky', [ 'none', 'gallery', 'summary' ] ),
					'zoom'       => $attributes->flag( 'zoom', true ),
					'lightbox'   => $attributes->flag( 'lightbox', true ),
					'video'      => ProductVideo::of_product( $product->get_id() ),
					'speed'      => $this->settings->number( 'slider_speed' ),
				]
			)
		);
	}

	/** @return list<int> */
	private function images( WC_Product $product ): array {
		$own    = array_map( 'intval', [ $product->get_image_id(), ...$product->get_gallery_image_ids() ] );
		$rows   = $product->is_type( 'variable' ) ? $this->variations->table( $product->get_id() )['rows'] : [];
		$others = array_diff( array_unique( array_column( $rows, 2 ) ), $own, [ 0 ] );
		$ids    = array_filter( array_unique( [ ...$own, ...array_slice( $others, 0, self::VARIATION_IMAGES ) ] ) );

		_prime_post_caches( $ids, false );
		return array_values( array_filter( $ids, 'wp_attachment_is_image' ) );
	}
}
