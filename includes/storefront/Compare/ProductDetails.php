<?php
declare(strict_types=1);

namespace Vitrin\Compare;

use Vitrin\Markup\Html;
use Vitrin\Markup\PlainText;
use WC_Product;

/**
 * A product's visible attributes, weight and dimensions, as its "Additional information" has them.
 *
 * @internal
 */
final class ProductDetails {
	private const HOOK = 'woocommerce_display_product_attributes';

	/**
	 * WooCommerce only prints these, so they are taken from its filter, after other plugins have had their say.
	 *
	 * @return list<array{label: string, html: string, is_measure: bool}>
	 */
	public static function of( WC_Product $product ): array {
		$rows = [];
		$take = static function ( mixed $given ) use ( &$rows ): array {
			$rows = (array) $given;
			return [];
		};
		add_filter( self::HOOK, $take, PHP_INT_MAX );
		try {
			Html::capture( static fn() => wc_display_product_attributes( $product ) );
		} finally {
			remove_filter( self::HOOK, $take, PHP_INT_MAX );
		}

		// Ours are translated also where WooCommerce has no language pack.
		$measures = [
			'weight'     => __( 'Weight', 'vitrin' ),
			'dimensions' => __( 'Dimensions', 'vitrin' ),
		];
		$details  = [];
		foreach ( $rows as $key => $row ) {
			if ( is_array( $row ) && is_string( $row['label'] ?? null ) && is_scalar( $row['value'] ?? null ) ) {
				$details[] = [
					'label'      => $measures[ $key ] ?? implode( ' ', PlainText::lines( $row['label'] ) ),
					'html'       => trim( wp_kses_post( (string) $row['value'] ) ),
					'is_measure' => isset( $measures[ $key ] ),
				];
			}
		}
		return $details;
	}
}
