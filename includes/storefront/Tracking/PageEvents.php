<?php
declare(strict_types=1);

namespace Vitrin\Tracking;

use Vitrin\Access\CurrentProduct;
use Vitrin\Catalog\ComingSoon;
use Vitrin\Http\Speculation;
use Vitrin\Product\ProductFormRenderer;
use WC_Product;

/**
 * The events that are reported just because a page was opened, such as `view_item` and `purchase`.
 *
 * @internal
 */
final class PageEvents {
	public function __construct(
		private readonly TrackedItems $items,
		private readonly ProductFormRenderer $forms,
		private readonly CheckoutEvents $checkouts,
		private readonly PurchaseEvents $purchases,
	) {}

	public function register(): void {
		add_action( 'wp_footer', [ $this, 'print_event' ] );
		add_action(
			'vitrin_quick_view_summary',
			fn( WC_Product $product ) => self::print( $this->view_of( $product ) )
		);
		add_filter(
			'woocommerce_available_variation',
			fn( mixed $details, mixed $product, WC_Product $variation ): mixed => is_array( $details )
				? $details + [ 'vitrin_item' => $this->items->of( $variation ) ]
				: $details,
			10,
			3
		);
	}

	/** False for a prefetch or a HEAD request, which must not use up an event that is reported only once. */
	public static function is_visit(): bool {
		// phpcs:ignore WordPress.Security.ValidatedSanitizedInput -- Only compared.
		return 'HEAD' !== ( $_SERVER['REQUEST_METHOD'] ?? '' ) && ! Speculation::is_request();
	}

	public function print_event(): void {
		try {
			self::print( $this->event() );
		} catch ( \Throwable $error ) {
			// An error in another plugin's filter must not break the page, least of all the order-received page.
			wc_get_logger()->error( $error->getMessage(), [ 'source' => 'vitrin-tracking' ] );
		}
	}

	/** @return array<string, mixed>|null */
	private function event(): ?array {
		$product  = is_product() ? CurrentProduct::find( get_queried_object_id() ) : null;
		$has_cart = ( is_cart() || is_checkout() ) && ! is_wc_endpoint_url() && WC()->cart && ! WC()->cart->is_empty();

		return match ( true ) {
			ComingSoon::hides_shop() => null,
			null !== $product => $this->view_of( $product, $this->forms->first_variation( $product ) ),
			is_order_received_page() => $this->purchases->claim(),
			$has_cart && is_checkout() => $this->checkouts->begin(),
			$has_cart => [
				'event'     => 'view_cart',
				'ecommerce' => $this->items->of_cart(),
			],
			is_search() && ! is_paged() && '' !== trim( get_search_query( false ) ) => [
				'event'       => 'search',
				'search_term' => trim( get_search_query( false ) ),
			],
			default => null,
		};
	}

	/**
	 * @param int $variation_id The one that the form opens on.
	 * @return array<string, mixed>
	 */
	private function view_of( WC_Product $product, int $variation_id = 0 ): array {
		$shown = array_filter(
			array_map(
				'wc_get_product',
				$product->is_type( 'grouped' ) ? $product->get_children() : array_filter( [ $variation_id ] )
			)
		);
		$shown = $variation_id ? $shown : array_filter( $shown, 'wc_products_array_filter_visible_grouped' );

		return [
			'event'     => 'view_item',
			'ecommerce' => [
				'items' => array_map( $this->items->of( ... ), $shown ? array_values( $shown ) : [ $product ] ),
			],
		];
	}

	/** @param array<string, mixed>|null $event */
	private static function print( ?array $event ): void {
		// phpcs:ignore WordPress.Security.EscapeOutput -- Encoded by Marker.
		echo $event ? TrackingMarker::event( $event ) : '';
	}
}
