<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

use Vitrin\Markup\View;
use WC_Product;

/** The one renderer of product cards. */
final class Cards {
	public function __construct( private readonly Badges $badges, private readonly LoopHooks $loop_hooks ) {}

	/**
	 * Prints an `li` for each product.
	 *
	 * @param list<WC_Product> $products
	 */
	public function render( array $products, CardOptions $options ): void {
		$view     = new View( 'card' );
		$globals  = [ $GLOBALS['post'] ?? null, $GLOBALS['product'] ?? null ];
		$reattach = $this->loop_hooks->detach_default_card();

		// phpcs:disable WordPress.WP.GlobalVariablesOverride, WordPress.NamingConventions.PrefixAllGlobals -- Plugins on WooCommerce's loop hooks read these.
		try {
			foreach ( $products as $position => $product ) {
				$GLOBALS['post']    = get_post( $product->get_id() );
				$GLOBALS['product'] = $product;
				$badges             = $options->shows( 'badges' ) ? $this->badges->of( $product ) : [];
				$view->render( [ 'card' => new Card( $product, $options, $badges, $position ) ] );
			}
		} finally {
			[ $GLOBALS['post'], $GLOBALS['product'] ] = $globals;
			$reattach();
		}
		// phpcs:enable
	}
}
