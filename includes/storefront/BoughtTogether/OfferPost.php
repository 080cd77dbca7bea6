<?php
declare(strict_types=1);

namespace Vitrin\BoughtTogether;

use Vitrin\Access\CurrentProduct;
use Vitrin\Product\BackgroundReply;
use Vitrin\Product\ProductFormPost;

/**
 * Adds the ticked products to the cart, and says what became of each. It adds only what the cart lacks, so nothing is
 * doubled by a second press, by a reply that got lost, or by the page's own button having been pressed first.
 *
 * phpcs:disable WordPress.Security.NonceVerification -- See ProductFormPost.
 *
 * @internal
 */
final class OfferPost {
	/** The button that only asks for a new total, without JavaScript. */
	public const RECOUNT = 'vitrin-recount';

	public function __construct( private readonly Items $items ) {}

	public function register(): void {
		// Beside WooCommerce's handler.
		add_action( 'wp_loaded', [ $this, 'handle' ], 20 );
	}

	public function handle(): void {
		if ( ! isset( $_POST[ Wish::FIELD ] ) || isset( $_POST[ self::RECOUNT ] ) || ! WC()->session ) {
			return;
		}

		wc_nocache_headers();
		BackgroundReply::begin_if_asked();
		$wishes = Wish::posted();
		if ( ! $wishes ) {
			wc_add_notice( esc_html( Wish::complaint() ), 'error' );
		} elseif ( $this->add_all( $wishes ) && 'yes' === get_option( 'woocommerce_cart_redirect_after_add' ) ) {
			// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own filter.
			$url = apply_filters( 'woocommerce_add_to_cart_redirect', wc_get_cart_url(), null );
			wp_safe_redirect( $url ? $url : wc_get_cart_url() );
			exit;
		}
	}

	/**
	 * @param array<int, Wish> $wishes
	 * @return bool Whether the cart now has all that is ticked.
	 */
	private function add_all( array $wishes ): bool {
		$ticked = array_filter( $wishes, static fn( Wish $wish ): bool => $wish->is_ticked );
		$errors = $ticked ? [] : [ esc_html__( 'Please tick at least one product.', 'vitrin' ) ];
		$added  = [];
		$held   = [];

		ProductFormPost::share_lines();
		foreach ( $ticked as $id => $wish ) {
			$product = CurrentProduct::find( $id );
			if ( ! $product ) {
				$errors[] = esc_html__( 'One of the products was not added, as it is no longer sold.', 'vitrin' );
				continue;
			}

			$item    = $this->items->of( $product, $wish );
			$lacking = $item->quantity - self::in_cart( $item );
			$reason  = $lacking > 0 ? self::add( $item, $lacking ) : null;
			if ( null === $reason ) {
				$held[] = $item->name();
			} elseif ( '' === $reason ) {
				$added[] = $item->name();
			} else {
				/* translators: %s: names of products. */
				$errors[] = self::sentence( __( 'Not added: %s.', 'vitrin' ), [ $item->name() ] ) . " $reason";
			}
		}

		// After a complete add in the background, the mini cart says it.
		if ( $added && ( $errors || ! BackgroundReply::is_asked() ) ) {
			/* translators: %s: names of products. */
			wc_add_notice( self::sentence( __( 'Added to your cart: %s.', 'vitrin' ), $added ) );
		}
		if ( $held ) {
			/* translators: %s: names of products. */
			wc_add_notice( self::sentence( __( 'Already in your cart: %s.', 'vitrin' ), $held ), 'notice' );
		}
		array_map( static fn( string $error ) => wc_add_notice( $error, 'error' ), array_unique( $errors ) );

		return ! $errors;
	}

	/** @return string Empty if it was added, and otherwise why not, as HTML. */
	private static function add( Item $item, float $amount ): string {
		if ( ! $item->unit || '' !== $item->refusal() ) {
			return esc_html( $item->refusal() );
		}

		$id        = $item->product->get_id();
		$quantity  = wc_stock_amount( $amount );
		$variation = $item->unit === $item->product ? [] : [ $item->unit->get_id(), $item->choice() ];

		// WooCommerce and plugins give their reasons as notices, so keep this product's apart.
		$earlier = wc_get_notices();
		wc_clear_notices();
		// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own filter.
		$is_added = apply_filters( 'woocommerce_add_to_cart_validation', true, $id, $quantity, ...$variation )
			// @phpstan-ignore argument.type (A shop can sell fractions, which WooCommerce's docblock leaves out.)
			&& WC()->cart->add_to_cart( $id, $quantity, $variation[0] ?? 0, wp_slash( $item->choice() ) );
		$notices = wc_get_notices();
		$reason  = implode( ' ', array_column( $notices['error'] ?? [], 'notice' ) );
		wc_set_notices( array_merge_recursive( $earlier, $is_added ? $notices : [ 'error' => [] ] + $notices ) );

		return match ( true ) {
			(bool) $is_added => '',
			'' === $reason => esc_html__( 'It cannot be added from here. Please see its own page.', 'vitrin' ),
			default => $reason,
		};
	}

	private static function in_cart( Item $item ): float {
		$quantity = 0.0;
		foreach ( $item->unit ? WC()->cart->get_cart() : [] as $line ) {
			$is_same = $line['data']->get_id() === $item->unit?->get_id()
				&& ! array_diff_assoc( (array) $line['variation'], $item->choice() );
			if ( $is_same && ! array_intersect_key( $line, array_flip( PaidOrders::PART_MARKS ) ) ) {
				$quantity += $line['quantity'];
			}
		}
		return round( $quantity, 6 );
	}

	/** @param list<string> $names */
	private static function sentence( string $format, array $names ): string {
		return htmlspecialchars( sprintf( $format, wp_sprintf_l( '%l', $names ) ) );
	}
}
