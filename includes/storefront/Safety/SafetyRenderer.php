<?php
declare(strict_types=1);

namespace Vitrin\Safety;

use Vitrin\Access\CurrentProduct;
use Vitrin\Markup\Html;
use Vitrin\Markup\PlainText;
use Vitrin\Markup\View;
use Vitrin\Product\PageBlocks;
use Vitrin\ProductFields\Documents;
use WC_Product;

/**
 * Shows a product's safety information: in our block, or else as one of WooCommerce's tabs.
 *
 * @internal
 */
final class SafetyRenderer {
	/** A filter: the SafetySheet that another plugin prints on this page, given the product. */
	public const SHOWN_ELSEWHERE = 'vitrin_safety_shown_elsewhere';

	public function register(): void {
		// Before WooCommerce sorts them, at 99.
		add_filter( 'woocommerce_product_tabs', [ $this, 'add_tab' ], 30 );
	}

	/** Empty when there is nothing to say. */
	public function html( WC_Product $product, bool $with_identity = true ): string {
		$sheet = SafetySheets::of_product( $product->get_id() );
		if ( $sheet->is_empty() ) {
			return '';
		}
		// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It has the prefix.
		$sheet = $sheet->without( apply_filters( self::SHOWN_ELSEWHERE, new SafetySheet(), $product ) );
		$args  = [
			'warnings'     => $sheet->warnings,
			'manufacturer' => $sheet->manufacturer?->lines() ?? [],
			'responsible'  => $sheet->responsible?->lines() ?? [],
			'documents'    => array_values( Documents::of( implode( ',', $sheet->documents ) ) ),
		];
		if ( ! array_filter( $args ) && ( ! $with_identity || '' === $sheet->model ) ) {
			return '';
		}
		$args['identity'] = $with_identity ? self::identity( $product, $sheet->model ) : [];

		return Html::capture( static fn() => ( new View( 'product-safety' ) )->render( $args ) );
	}

	/** For classic themes' own pages, and for templates that lack our block. */
	public function add_tab( mixed $tabs ): mixed {
		$id      = ( $GLOBALS['product'] ?? null ) instanceof WC_Product ? $GLOBALS['product']->get_id() : 0;
		$product = is_array( $tabs ) ? CurrentProduct::find( $id ) : null;
		$is_due  = $product
			&& ! SafetySheets::of_product( $id )->is_empty()
			&& ! PageBlocks::has( 'vitrin/product-safety', $product );
		$html    = $is_due ? $this->html( $product ) : '';
		if ( '' === $html ) {
			return $tabs;
		}
		wp_enqueue_style( 'vitrin-block-product-safety' );
		$title = __( 'Product safety', 'vitrin' );

		$tabs['vitrin_safety'] = [
			'title'    => $title,
			'priority' => 25,
			// phpcs:ignore WordPress.Security.EscapeOutput -- Escaped by the view.
			'callback' => static fn() => printf( '<h2>%s</h2>%s', esc_html( $title ), $html ),
		];
		return $tabs;
	}

	/** @return array<string, string> By label. The name needs none. */
	private static function identity( WC_Product $product, string $model ): array {
		$values = [
			''                              => PlainText::title( $product->get_name() ),
			__( 'Model or type', 'vitrin' ) => $model,
			__( 'SKU', 'vitrin' )           => wc_product_sku_enabled() ? $product->get_sku() : '',
			__( 'GTIN', 'vitrin' )          => $product->get_global_unique_id(),
		];
		return array_diff( $values, [ '' ] );
	}
}
