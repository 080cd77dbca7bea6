<?php
declare(strict_types=1);

namespace Vitrin\Cart;

use Automattic\WooCommerce\StoreApi\Utilities\QuantityLimits;
use Vitrin\Languages\Languages;
use Vitrin\Markup\PlainText;
use WC_Cart;

/**
 * Tells the shopper what changed in the cart without their asking. The Store API lowers quantities to the stock, and
 * WooCommerce drops deleted products, both silently. A notice waits in the session until it has been shown.
 *
 * @phpstan-type Notice array{text: string, isNew: bool}
 *
 * @internal
 */
final class CartNotices {
	private const SESSION_KEY = 'vitrin_cart_notices';
	private const KEPT        = 10;

	public function register(): void {
		add_action( 'woocommerce_after_cart_item_quantity_update', [ $this, 'note_cut' ], 10, 4 );
		add_action( 'woocommerce_cart_loaded_from_session', [ $this, 'note_deleted' ], 0 );
		// These blocks load the cart as they render, so by now any quantity has been lowered.
		add_filter( 'render_block_woocommerce/cart', [ $this, 'put_above' ], 20 );
		add_filter( 'render_block_woocommerce/checkout', [ $this, 'put_above' ], 20 );
		add_action( 'woocommerce_before_cart', [ $this, 'print_waiting' ] );
		add_action( 'woocommerce_cart_is_empty', [ $this, 'print_waiting' ], 5 );
		add_action( 'woocommerce_before_checkout_form', [ $this, 'print_waiting' ] );
	}

	public function note_cut( mixed $key, mixed $quantity, mixed $before, mixed $cart ): void {
		$line = $cart instanceof WC_Cart ? $cart->get_cart_item( $key ) : [];
		// Recognise the Store API's correction: the new quantity is exactly the old one fitted to the line's limits.
		if ( ! $line || 'store-api' !== $cart->cart_context || (float) $quantity === (float) $before
			|| (float) ( new QuantityLimits() )->normalize_cart_item_quantity( $before, $line )
				!== (float) $quantity ) {
			return;
		}
		$product  = $line['data'];
		$is_stock = $quantity < $before && $product->managing_stock() && ! $product->has_enough_stock( $before );
		$text     = $is_stock
			/* translators: 1: a product's name, 2: the quantity it had, 3: the quantity it has. */
			? __( 'There is not enough of “%1$s” in stock, so its quantity was changed from %2$s to %3$s.', 'vitrin' )
			/* translators: 1: a product's name, 2: the quantity it had, 3: the quantity it has. */
			: __( 'The quantity of “%1$s” was changed from %2$s to %3$s, to fit what can be ordered.', 'vitrin' );

		$this->add(
			sprintf(
				$text,
				Languages::text( PlainText::title( $product->get_name() ) ),
				self::number( $before ),
				self::number( $quantity )
			)
		);
	}

	/** Notes lines whose product was deleted. For every other reason to drop a line, WooCommerce has its own notice. */
	public function note_deleted( WC_Cart $cart ): void {
		$saved = WC()->session?->get( 'cart' );
		foreach ( array_diff_key( is_array( $saved ) ? $saved : [], $cart->get_cart_contents() ) as $key => $line ) {
			if ( ! get_post( empty( $line['variation_id'] ) ? $line['product_id'] ?? 0 : $line['variation_id'] ) ) {
				$this->add( __( 'A product was taken out of your cart, as it is no longer sold.', 'vitrin' ) );
				// WooCommerce leaves the line in the session, and we would report it again on every request.
				unset( $saved[ $key ] );
				WC()->session->set( 'cart', $saved );
			}
		}
	}

	/** Takes over WooCommerce's notices that are still waiting for a page, such as why it has dropped a line. */
	public function adopt_waiting(): void {
		$notices = WC()->session?->get( 'wc_notices' );
		if ( ! is_array( $notices ) ) {
			return;
		}
		foreach ( [ ...$notices['error'] ?? [], ...$notices['notice'] ?? [] ] as $notice ) {
			$this->add( implode( ' ', PlainText::lines( (string) ( $notice['notice'] ?? '' ) ) ) );
		}
		unset( $notices['error'], $notices['notice'] );
		WC()->session->set( 'wc_notices', $notices ? $notices : null );
	}

	/**
	 * The notices for a Store API reply. The shopper may leave the page before a reply arrives, so notices are kept
	 * until the next change to the cart.
	 *
	 * @return list<Notice>
	 */
	public function for_reply( bool $is_write ): array {
		$notices = array_values(
			array_filter( $this->kept(), static fn( array $notice ): bool => $notice['isNew'] || ! $is_write )
		);
		$this->keep( array_map( static fn( array $notice ): array => [ 'isNew' => false ] + $notice, $notices ) );
		return $notices;
	}

	public function put_above( mixed $html ): string {
		$notices = $this->take_html();

		return ( '' === $notices ? '' : "<div class=\"woocommerce alignwide\">$notices</div>" ) . $html;
	}

	public function print_waiting(): void {
		// phpcs:ignore WordPress.Security.EscapeOutput -- WooCommerce's notice, of escaped text.
		echo $this->take_html();
	}

	private function take_html(): string {
		$html = '';
		foreach ( $this->kept() as $notice ) {
			$html .= wc_print_notice( esc_html( $notice['text'] ), 'notice', [], true );
		}
		$this->keep( [] );
		return $html;
	}

	private static function number( mixed $quantity ): string {
		return str_replace( '.', wc_get_price_decimal_separator(), (string) round( (float) $quantity, 2 ) );
	}

	private function add( string $text ): void {
		$others = array_filter( $this->kept(), static fn( array $notice ): bool => $notice['text'] !== $text );
		$notice = [
			'text'  => $text,
			'isNew' => true,
		];
		$this->keep( array_slice( [ ...array_values( $others ), $notice ], -self::KEPT ) );
	}

	/** @return array<Notice> */
	private function kept(): array {
		return array_filter(
			(array) WC()->session?->get( self::SESSION_KEY ),
			static fn( mixed $notice ): bool => is_array( $notice )
				&& is_string( $notice['text'] ?? null )
				&& is_bool( $notice['isNew'] ?? null )
		);
	}

	/** @param list<Notice> $notices */
	private function keep( array $notices ): void {
		WC()->session?->set( self::SESSION_KEY, $notices ? $notices : null );
	}
}
