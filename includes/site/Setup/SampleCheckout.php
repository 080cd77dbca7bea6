<?php
declare(strict_types=1);

namespace Vitrin\Setup;

use Vitrin\Cards\ProductLoader;
use Vitrin\Catalog\Catalog;
use Vitrin\Catalog\Selection;
use Vitrin\Markup\View;

/**
 * Stands in for WooCommerce's checkout in a preview: the real one needs a cart, and would start an order.
 *
 * @internal
 */
final class SampleCheckout {
	public static function html( Catalog $catalog ): string {
		wp_enqueue_style( 'vitrin-controls' );
		wp_enqueue_style( 'vitrin-sample-checkout' );
		ob_start();
		( new View( 'setup/sample-checkout' ) )->render(
			[ 'products' => ProductLoader::load( $catalog->ids( new Selection( limit: 2 ) ) ) ]
		);
		return (string) ob_get_clean();
	}
}
