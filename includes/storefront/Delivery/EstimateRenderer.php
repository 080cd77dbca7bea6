<?php
declare(strict_types=1);

namespace Vitrin\Delivery;

use Vitrin\Access\CurrentProduct;
use Vitrin\Assets\FeatureLoader;
use Vitrin\Markup\View;
use Vitrin\Product\ProductFormRenderer;
use Vitrin\Variations\VariationAvailability;
use WP_Block;

/**
 * The block `delivery-estimate`. Its HTML shows working days and no date, since it cannot know when it will be read.
 *
 * @internal
 */
final class EstimateRenderer {
	public function __construct(
		private readonly DeliveryRules $rules,
		private readonly Estimates $estimates,
		private readonly ProductFormRenderer $forms,
		private readonly FeatureLoader $loader,
	) {}

	public function render( WP_Block $block ): void {
		$product = $this->rules->is_set_up() ? CurrentProduct::of_block( $block ) : null;
		if ( ! $product ) {
			return;
		}
		$chosen    = is_single( $product->get_id() ) ? $this->forms->first_variation( $product ) : 0;
		$variation = $chosen ? VariationAvailability::variation( $product, $chosen ) : null;
		$estimate  = $this->estimates->of( $variation ?? $product );
		// Where the page opens on a variation without an estimate, the place is held for the others.
		$room = $estimate['days'] ?? ( $variation ? $this->estimates->of( $product )['days'] : null );
		if ( ! $room ) {
			return;
		}

		// Each card of a cached list would cost a request, so cards keep to working days.
		$is_on_card = CurrentProduct::is_listed( $block, $product );
		if ( ! $is_on_card ) {
			$this->loader->need( 'product' );
		}
		( new View( 'delivery-estimate' ) )->render(
			[
				'wrapper'    => get_block_wrapper_attributes(),
				'estimate'   => $estimate,
				'has_cutoff' => WorkingDays::MIDNIGHT !== $this->rules->calendar()?->cutoff,
				'props'      => $is_on_card ? null : [
					'productId' => $product->get_id(),
					'variation' => $variation?->get_id() ?? 0,
					'quantity'  => (float) ( $variation ?? $product )->get_min_purchase_quantity(),
					'estimate'  => $estimate,
				],
			]
		);
	}
}
