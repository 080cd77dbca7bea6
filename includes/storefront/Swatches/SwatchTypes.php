<?php
declare(strict_types=1);

namespace Vitrin\Swatches;

/**
 * Offers our swatch types under Products → Attributes.
 *
 * @internal
 */
final class SwatchTypes {
	public function register(): void {
		add_filter( 'product_attributes_type_selector', [ $this, 'add' ] );
		( new SwatchDataGuard() )->register();
	}

	/**
	 * @param array<string, string> $types
	 * @return array<string, string>
	 */
	public function add( array $types ): array {
		return $this->is_editing_product() ? $types : $types + [
			'color'  => __( 'Colour', 'vitrin' ),
			'image'  => __( 'Image', 'vitrin' ),
			'button' => __( 'Button', 'vitrin' ),
		];
	}

	/**
	 * On the product screen our types are hidden. WooCommerce would draw no field for their values, whereas it treats
	 * an unregistered type as a select.
	 */
	private function is_editing_product(): bool {
		if ( wp_doing_ajax() ) {
			return (bool) preg_grep( '/^wp_ajax_woocommerce_.*attribute/', $GLOBALS['wp_current_filter'] );
		}
		return function_exists( 'get_current_screen' ) && 'product' === get_current_screen()?->id;
	}
}
