<?php
declare(strict_types=1);

namespace Vitrin\SharedContent;

use Vitrin\Access\CurrentProduct;
use WC_Product;

/**
 * Adds a product's shared tabs to WooCommerce's, where every template finds them.
 *
 * @internal
 */
final class SharedTabs {
	/** After WooCommerce's "Additional information" at 20, and before its reviews at 30. */
	private const PRIORITY = 25;

	public function __construct( private readonly ProductContent $content ) {}

	public function register(): void {
		add_filter( 'woocommerce_product_tabs', [ $this, 'add' ] );
	}

	public function add( mixed $tabs ): mixed {
		$product = $GLOBALS['product'] ?? null;
		$is_open = $product instanceof WC_Product && CurrentProduct::is_open( $product->get_id() );
		if ( ! is_array( $tabs ) || ! $is_open ) {
			return $tabs;
		}
		foreach ( $this->content->tabs( $product ) as $tab ) {
			$tabs[ "shared-$tab->id" ] = [
				'title'    => esc_html( '' === $tab->title ? __( 'More information', 'vitrin' ) : $tab->title ),
				'priority' => self::PRIORITY,
				'callback' => static fn() => self::render( $tab ),
			];
		}
		return $tabs;
	}

	private static function render( Piece $tab ): void {
		array_map( 'wp_enqueue_style', [ ...$tab->styles, SizeGuides::STYLE ] );
		// phpcs:ignore WordPress.Security.EscapeOutput -- A post's content.
		echo "<div class=\"vitrin-shared\">$tab->html</div>";
	}
}
