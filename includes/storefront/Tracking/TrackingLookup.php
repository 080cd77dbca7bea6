<?php
declare(strict_types=1);

namespace Vitrin\Tracking;

use Vitrin\Access\CurrentProduct;
use Vitrin\Catalog\Selection;

/**
 * `?wc-ajax=vitrin_tracking`: the cart, with `ids` those products, or with `changes` the cart's changes that wait on
 * the server. Unlike a REST route it knows a customer without a nonce.
 *
 * @internal
 */
final class TrackingLookup {
	public const ACTION = 'vitrin_tracking';

	public function __construct( private readonly TrackedItems $items, private readonly CartChangeOutbox $outbox ) {}

	public function register(): void {
		add_action( 'wc_ajax_' . self::ACTION, [ $this, 'answer' ] );
	}

	public function answer(): void {
		// Saving the session, or sending the cart's cookies, could undo a change to the cart that is under way.
		remove_action( 'shutdown', [ WC()->session, 'save_data' ], 20 );
		add_filter( 'woocommerce_set_cookie_enabled', '__return_false' );
		header_remove( 'Set-Cookie' );

		// phpcs:disable WordPress.Security -- It reads by numbers, and gives a shopper only her own changes.
		$ids = $_GET['ids'] ?? null;
		wp_send_json(
			match ( true ) {
				isset( $_GET['changes'] ) => [ 'parcels' => $this->outbox->take() ],
				is_string( $ids ) => [
					'items' => $this->visible( array_slice( wp_parse_id_list( $ids ), 0, Selection::LIMIT ) ),
				],
				default => $this->items->of_cart(),
			}
		);
		// phpcs:enable
	}

	/**
	 * @param array<int> $ids
	 * @return list<array<string, mixed>>
	 */
	private function visible( array $ids ): array {
		$items = [];
		foreach ( array_filter( array_map( 'wc_get_product', array_filter( $ids ) ) ) as $product ) {
			if (
				'publish' === $product->get_status()
				&& CurrentProduct::find(
					$product->is_type( 'variation' ) ? $product->get_parent_id() : $product->get_id()
				)
			) {
				$items[] = $this->items->of( $product );
			}
		}
		return $items;
	}
}
