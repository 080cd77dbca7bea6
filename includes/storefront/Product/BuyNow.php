<?php
declare(strict_types=1);

namespace Vitrin\Product;

/**
 * Handles one press of Buy now. Pressing it again must not add to the quantity, so the session remembers what each form
 * has put in the cart, and the same form's next press replaces that.
 *
 * phpcs:disable WordPress.Security.NonceVerification, WordPress.Security.ValidatedSanitizedInput -- See ProductFormPost. The fields are only hashed.
 *
 * @internal
 */
final class BuyNow {
	public const SESSION_KEY = 'vitrin_buy_now';

	private const REMEMBERED = 20;

	/** @var array<string, float> What this press has added, by cart line. */
	private array $added = [];

	/** @var array<string, float> The quantity that each line had before the earlier press was subtracted from it. */
	private array $before = [];

	/** @var list<int> Products that WooCommerce would add no more of, and that the cart has enough of. */
	private array $held = [];

	private string $line = '';

	private float $quantity = 0;

	private string $form;

	private string $quantities;

	public function __construct() {
		$fields = array_diff_key( $_POST, [ 'quantity' => 0 ] );
		ksort( $fields );
		$files = array_map( static fn( array $file ): array => [ $file['name'] ?? '', $file['size'] ?? 0 ], $_FILES );

		$this->form       = md5( (string) wp_json_encode( [ $fields, $files ] ) );
		$this->quantities = md5( (string) wp_json_encode( $_POST['quantity'] ?? '' ) );
	}

	/** Whether the cart still has what this very form put there. */
	public function is_repeat(): bool {
		$earlier = $this->presses()[ $this->form ] ?? null;
		$lacking = static fn( float $quantity, string $key ): bool => self::in_cart( $key ) < $quantity;

		return $earlier
			&& $earlier['quantities'] === $this->quantities
			&& ! array_filter( $earlier['lines'], $lacking, ARRAY_FILTER_USE_BOTH );
	}

	/** Takes this form's earlier press out of the cart. It runs before WooCommerce's handler. */
	public function begin(): void {
		foreach ( $this->presses()[ $this->form ]['lines'] ?? [] as $key => $quantity ) {
			$now = self::in_cart( $key );
			if ( $now > 0 ) {
				$this->before[ $key ] = $now;
				self::set_quantity( $key, max( 0, $now - $quantity ) );
			}
		}

		add_filter( 'woocommerce_add_to_cart_quantity', [ $this, 'note_quantity' ], PHP_INT_MAX );
		add_filter( 'woocommerce_cart_id', [ $this, 'note_line' ], PHP_INT_MAX );
		add_action( 'woocommerce_add_to_cart', [ $this, 'note_add' ], 10, 3 );
		add_filter( 'woocommerce_cart_product_cannot_add_another_message', [ $this, 'excuse' ], 10, 2 );
		add_filter( 'woocommerce_cart_product_not_enough_stock_already_in_cart_message', [ $this, 'excuse' ], 10, 2 );
	}

	/** Remembers this press, or puts the earlier one back if this was refused. It runs after WooCommerce's handler. */
	public function end(): void {
		$kept = [];
		foreach ( wc_notice_count( 'error' ) || ! $this->has_goods() ? array_diff_key(
			$this->before,
			$this->added
		) : [] as $key => $quantity ) {
			if ( self::in_cart( $key ) > 0 || WC()->cart->restore_cart_item( $key ) ) {
				self::set_quantity( $key, $quantity );
				$kept[ $key ] = $this->presses()[ $this->form ]['lines'][ $key ];
			}
		}

		$presses = array_diff_key( $this->presses(), [ $this->form => 0 ] );
		if ( $this->added || $kept ) {
			$presses[ $this->form ] = [
				// An empty hash keeps a press that was refused, wholly or in part, from counting in `is_repeat()`.
				'quantities' => wc_notice_count( 'error' ) || $kept || $this->held ? '' : $this->quantities,
				'lines'      => $this->added + $kept,
			];
		}
		WC()->session->set( self::SESSION_KEY, array_slice( $presses, -self::REMEMBERED, null, true ) );
	}

	/** @return list<int> */
	public function held(): array {
		return $this->held;
	}

	public function has_goods(): bool {
		return $this->added || $this->held;
	}

	public function note_quantity( mixed $quantity ): mixed {
		$this->quantity = (float) $quantity;
		return $quantity;
	}

	public function note_line( mixed $key ): mixed {
		$this->line = (string) $key;
		return $key;
	}

	public function note_add( mixed $key, mixed $product_id, mixed $quantity ): void {
		$this->added[ (string) $key ] = ( $this->added[ (string) $key ] ?? 0 ) + (float) $quantity;
	}

	/**
	 * Silences WooCommerce's refusal to add more when the cart already has what was asked for, as with a product that
	 * is sold individually or the last units of one.
	 */
	public function excuse( mixed $message, \WC_Product $product ): mixed {
		if ( self::in_cart( $this->line ) >= ( $product->is_sold_individually() ? 1 : $this->quantity ) ) {
			$this->held[] = $product->get_id();

			$silence = static function () use ( &$silence ): string {
				remove_filter( 'woocommerce_add_error', $silence, PHP_INT_MAX );
				return '';
			};
			add_filter( 'woocommerce_add_error', $silence, PHP_INT_MAX );
		}
		return $message;
	}

	private static function set_quantity( string $key, float $quantity ): void {
		WC()->cart->set_quantity( $key, wc_stock_amount( $quantity ) ); // @phpstan-ignore argument.type (It takes fractions too, where the shop sells them.)
	}

	private static function in_cart( string $key ): float {
		return (float) ( WC()->cart->get_cart_item( $key )['quantity'] ?? 0 );
	}

	/** @return array<string, array{quantities: string, lines: array<string, float>}> By form, oldest first. */
	private function presses(): array {
		$presses = [];
		foreach ( (array) WC()->session->get( self::SESSION_KEY ) as $form => $press ) {
			if (
				is_array( $press )
				&& is_string( $press['quantities'] ?? null )
				&& ! empty( $press['lines'] )
				&& is_array( $press['lines'] )
			) {
				$presses[ (string) $form ] = [
					'quantities' => $press['quantities'],
					'lines'      => array_filter(
						$press['lines'],
						static fn( mixed $quantity, int|string $key ): bool =>
							is_float( $quantity ) && is_string( $key ),
						ARRAY_FILTER_USE_BOTH
					),
				];
			}
		}
		return $presses;
	}
}
