<?php
declare(strict_types=1);

namespace Vitrin\Tracking;

use Automattic\WooCommerce\StoreApi\Utilities\QuantityLimits;
use Vitrin\Variations\ChosenValues;

/**
 * Works out what a request has changed in the cart, whichever form, block or script sent it. Plugins set a line's
 * price, or add a bundle's parts, on later hooks, so every hook compares the cart with how the request found it.
 *
 * @phpstan-import-type Change from CartChangeOutbox
 *
 * @internal
 */
final class CartChanges {
	private const HOOKS = [
		'add_to_cart',
		'cart_item_removed',
		'cart_item_restored',
		'cart_item_set_quantity',
		'after_calculate_totals',
	];

	/** @var array<string, array<string, mixed>>|null The cart's lines before the changes. Null until it has loaded. */
	private ?array $before = null;

	/** @var list<Change> */
	private array $changes = [];

	private string $parcel = '';

	public function __construct( private readonly TrackedItems $items, private readonly CartChangeOutbox $outbox ) {}

	public function register(): void {
		add_action( 'woocommerce_cart_loaded_from_session', [ $this, 'start' ], PHP_INT_MAX );
		// Placing an order empties the cart, which must not be reported as removals.
		add_action( 'woocommerce_cart_emptied', fn() => $this->start_from( [] ) );
		add_action( 'woocommerce_after_cart_item_quantity_update', [ $this, 'excuse_correction' ], 0, 3 );

		foreach ( self::HOOKS as $hook ) {
			add_action( "woocommerce_$hook", [ $this, 'compare' ], PHP_INT_MAX );
		}
	}

	/**
	 * Notes the cart as the request found it. "Order again" fills it during loading, so the session's copy is used
	 * then.
	 */
	public function start(): void {
		$lines = did_action( 'woocommerce_ordered_again' )
			? WC()->session->get( 'cart' )
			: WC()->cart->get_cart_contents();

		$this->start_from( is_array( $lines ) ? $lines : [] );
	}

	/**
	 * Ignores a quantity that WooCommerce has fitted to the stock and limits, since the shopper did not ask for that
	 * change.
	 */
	public function excuse_correction( mixed $key, mixed $quantity, mixed $old ): void {
		$line        = WC()->cart->get_cart_item( (string) $key );
		$may_correct = wp_is_rest_endpoint() || doing_action( 'woocommerce_check_cart_items' );
		if ( ! $may_correct || ! isset( $this->before[ $key ] ) || ! $line || ! is_numeric( $old ) ) {
			return;
		}
		$allowed = (float) ( new QuantityLimits() )->normalize_cart_item_quantity( $old + 0, $line );
		if ( $allowed !== (float) $old && $allowed === (float) $quantity ) {
			$this->before[ $key ]['excused'] = ( $this->before[ $key ]['excused'] ?? 0 ) + $allowed - (float) $old;
		}
	}

	public function compare(): void {
		if ( null === $this->before ) {
			return;
		}
		$now     = WC()->cart->get_cart_contents();
		$changes = [];
		foreach ( $now + $this->before as $key => $line ) {
			$had        = (float) ( $this->before[ $key ]['quantity'] ?? 0 )
				+ ( $this->before[ $key ]['excused'] ?? 0 );
			$difference = round( (float) ( $now[ $key ]['quantity'] ?? 0 ) - $had, 6 );
			if ( $difference ) {
				$changes[] = $this->change( $line, $difference );
			}
		}
		if ( $changes !== $this->changes ) {
			$this->changes = $changes;
			$this->outbox->put( $this->parcel, $changes );
		}
	}

	/** @param array<string, array<string, mixed>> $lines */
	private function start_from( array $lines ): void {
		$this->before  = $lines;
		$this->changes = [];
		$this->parcel  = uniqid();
	}

	/**
	 * @param array<string, mixed> $line
	 * @return Change
	 */
	private function change( array $line, float $difference ): array {
		$id      = (int) ( empty( $line['variation_id'] ) ? $line['product_id'] : $line['variation_id'] );
		$amounts = $this->items->amounts_in_cart( $line );
		$change  = [ $id, $difference, $amounts['price'], $amounts['discount'] ?? 0.0 ];
		$product = $line['data'] ?? wc_get_product( $id );

		// The browser looks an item up by its ID, which tells everything but the values chosen for "any".
		return $product && ChosenValues::is_open( $product )
			? [
				...$change,
				(string) ( $this->items->chosen( $product, (array) $line['variation'] )['item_variant'] ?? '' ),
			]
			: $change;
	}
}
