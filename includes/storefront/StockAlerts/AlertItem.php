<?php
declare(strict_types=1);

namespace Vitrin\StockAlerts;

use Vitrin\Languages\Languages;
use Vitrin\Markup\PlainText;
use Vitrin\Variations\ChosenValues;
use WC_Product;
use WC_Product_Variation;

/**
 * The product or variation of an alert, as messages and pages show it.
 *
 * @internal
 */
final class AlertItem {
	public function __construct( public readonly WC_Product $product ) {}

	/** Null unless every visitor may see it. It does not matter who is logged in, since a job may run as the owner. */
	public static function of( Alert $alert ): ?self {
		$product = wc_get_product( $alert->item_id );
		return $product && self::is_public( $product )
			? new self( ChosenValues::apply( $product, $alert->choice ) )
			: null;
	}

	public static function is_public( WC_Product $product ): bool {
		$parent_id = $product instanceof WC_Product_Variation ? $product->get_parent_id() : $product->get_id();
		foreach ( array_unique( [ $product->get_id(), $parent_id ] ) as $id ) {
			if ( 'publish' !== get_post_status( $id ) || '' !== get_post_field( 'post_password', $id, 'raw' ) ) {
				return false;
			}
		}
		return 'hidden' !== $product->get_catalog_visibility();
	}

	/** As plain text, with a variation's options. WooCommerce's own name for one leaves them out if there are many. */
	public function name(): string {
		$parts  = [ PlainText::title( $this->product->get_title() ) ];
		$fields = $this->product instanceof WC_Product_Variation ? ChosenValues::names( $this->product ) : [];
		foreach ( $fields as $names ) {
			if ( 1 === count( $names ) ) {
				$parts[] = reset( $names );
			}
		}
		return implode( ', ', Languages::texts( $parts ) );
	}

	public function url(): string {
		return $this->product->get_permalink();
	}

	/** Empty if it has no picture. */
	public function image_url(): string {
		return (string) wp_get_attachment_image_url( (int) $this->product->get_image_id(), 'woocommerce_single' );
	}
}
