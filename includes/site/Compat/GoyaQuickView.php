<?php
declare(strict_types=1);

namespace Vitrin\Compat;

use Vitrin\Access\CurrentProduct;
use Vitrin\Product\QuickView;

/**
 * Answers the Goya theme's quick-view action, for a shop's own scripts.
 *
 * @internal
 */
final class GoyaQuickView {
	public function __construct( private readonly QuickView $quick_view ) {}

	public function register(): void {
		foreach ( [ 'wp_ajax_', 'wp_ajax_nopriv_', 'wc_ajax_' ] as $prefix ) {
			add_action( "{$prefix}goya_product_ajax", [ $this, 'answer' ] );
		}
	}

	public function answer(): void {
		// phpcs:ignore WordPress.Security.NonceVerification, WordPress.Security.ValidatedSanitizedInput -- It only reads what is public, by a number.
		$id      = $_REQUEST['product_id'] ?? 0;
		$product = CurrentProduct::find( is_numeric( $id ) ? (int) $id : 0 );
		if ( ! $product ) {
			status_header( 404 );
		}
		// phpcs:ignore WordPress.Security.EscapeOutput -- Escaped by its views.
		echo $product ? $this->quick_view->html( $product ) : esc_html__( 'Content not found', 'vitrin' );
		exit;
	}
}
