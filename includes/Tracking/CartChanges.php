<?php
declare(strict_types=1);

namespace Vitrin\Tracking;

use WC_Product;

/**
 * Tells the browser what really changed in the cart, whichever form, block or script asked for it.
 * Each change is a short-lived cookie. The session would be the obvious place, but emptying
 * a queue there is a write, which can undo a change to the cart that is under way.
 */
final class CartChanges {
	private const COOKIE = 'vitrin_change_';
	private const LASTS  = 120;

	/** Of those waiting. A proxy refuses a reply whose headers are too large. */
	private const MOST = 16;

	/** @var array<string, array{WC_Product, float}> Each line's product and quantity, as last seen. */
	private array $lines = [];

	private int $sent = 0;

	public function __construct( private readonly Items $items ) {}

	public function register(): void {
		add_action( 'woocommerce_cart_loaded_from_session', [ $this, 'remember' ], PHP_INT_MAX );
		add_action( 'woocommerce_cart_emptied', [ $this, 'remember' ] );

		// Last, when add-on plugins have set the line's price.
		foreach ( [ 'add_to_cart', 'cart_item_removed', 'cart_item_restored', 'cart_item_set_quantity' ] as $hook ) {
			add_action( "woocommerce_$hook", [ $this, 'compare' ], PHP_INT_MAX );
		}
	}

	public function remember(): void {
		$this->lines = array_map( static fn( array $line ): array => [ $line['data'], (float) $line['quantity'] ], WC()->cart ? WC()->cart->get_cart_contents() : [] );
	}

	public function compare(): void {
		$before = $this->lines;
		$this->remember();

		foreach ( $this->lines + $before as $key => [ $product ] ) {
			$difference = round( ( $this->lines[ $key ][1] ?? 0 ) - ( $before[ $key ][1] ?? 0 ), 6 );
			if ( $difference && $this->may_send() ) {
				$value = implode( '_', [ $product->get_id(), $difference, $this->items->price( $product ) ] );
				wc_setcookie( self::COOKIE . uniqid(), $value, time() + self::LASTS, is_ssl() );
				++$this->sent;
			}
		}
	}

	private function may_send(): bool {
		$waiting = count( (array) preg_grep( '/^' . self::COOKIE . '/', array_keys( $_COOKIE ) ) );

		return ! headers_sent() && $this->sent + $waiting < self::MOST && ( ! function_exists( 'wp_has_consent' ) || wp_has_consent( 'statistics' ) );
	}
}
