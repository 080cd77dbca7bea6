<?php
declare(strict_types=1);

namespace Vitrin\Tracking;

use Vitrin\Network\Sites;

/**
 * Carries the cart's changes to `src/tracking/changes.ts`. The changes made by one request are called a parcel.
 *
 * A parcel is a cookie, which survives a redirect and costs no request. Without consent, or when it is too large for
 * one, it waits in a transient, and a `Server-Timing` header tells the page to fetch it. The session would be the
 * obvious place, but emptying a queue there is a write, which can undo a change to the cart that is under way.
 *
 * A change is a product's ID, the difference in quantity, the price, the discount, and for "any" the variant.
 *
 * @phpstan-type Change array{0: int, 1: float, 2: float, 3: float, 4?: string}
 *
 * @internal
 */
final class CartChangeOutbox {
	private const LASTS  = 10 * MINUTE_IN_SECONDS;
	private const SIGNAL = 'Server-Timing: vitrin-changes';

	/** The limit for all parcel cookies together. A proxy refuses headers that are too large. */
	private const MOST_BYTES = 1500;

	/** How the name of each parcel's cookie begins. */
	public static function cookie_start(): string {
		return 'vitrin_change' . Sites::suffix() . '_';
	}

	public function register(): void {
		add_action( 'template_redirect', [ $this, 'signal_after_redirect' ] );
	}

	/**
	 * Repeats the header on the cart and checkout. A posted form usually redirects there, and scripts cannot read a
	 * redirect's headers.
	 */
	public function signal_after_redirect(): void {
		if ( ( is_cart() || is_checkout() ) && $this->held() ) {
			$this->signal();
		}
	}

	/** @param list<Change> $changes They replace what this request has put in the parcel before. */
	public function put( string $parcel, array $changes ): void {
		$json = (string) wp_json_encode( $changes, JSON_UNESCAPED_UNICODE );
		$held = $this->held();

		// Once a parcel waits on the server, later ones do too, to keep them in order.
		$as_cookie = ! array_diff_key( $held, [ $parcel => true ] )
			&& TrackingConsent::is_given()
			&& self::fits( $json );
		$this->set_cookie( self::cookie_start() . $parcel, $as_cookie && $changes ? $json : '' );

		$to_hold = array_filter( array_replace( $held, [ $parcel => $as_cookie ? [] : $changes ] ) );
		if ( $to_hold !== $held ) {
			set_transient( self::transient(), $to_hold, self::LASTS );
			$this->signal();
		}
	}

	/** @return list<list<Change>> This shopper's parcels that wait on the server, oldest first. Each is given once. */
	public function take(): array {
		$held = $this->held();

		return $held && delete_transient( self::transient() ) ? array_values( $held ) : [];
	}

	/** @return array<string, list<Change>> */
	private function held(): array {
		$held = WC()->session ? get_transient( self::transient() ) : [];

		return is_array( $held ) ? array_map( 'array_values', array_filter( $held, 'is_array' ) ) : [];
	}

	private function signal(): void {
		if ( ! headers_sent() && ! in_array( self::SIGNAL, headers_list(), true ) ) {
			header( self::SIGNAL, false );
		}
	}

	/**
	 * Replaces a cookie that this reply has already set. PHP can only remove all `Set-Cookie` headers, so the rest are
	 * sent again.
	 */
	private function set_cookie( string $name, string $value ): void {
		if ( headers_sent() ) {
			return;
		}
		$cookies = (array) preg_grep( '/^Set-Cookie:/i', headers_list() );
		$others  = array_filter( $cookies, static fn( string $header ): bool => ! str_contains( $header, " $name=" ) );
		if ( $others !== $cookies ) {
			header_remove( 'Set-Cookie' );
			array_map( static fn( string $header ) => header( $header, false ), $others );
		}
		if ( '' !== $value ) {
			wc_setcookie( $name, $value, time() + self::LASTS, is_ssl() );
		}
	}

	private static function fits( string $json ): bool {
		$waiting = array_filter(
			$_COOKIE,
			static fn( int|string $name ): bool => str_starts_with( (string) $name, self::cookie_start() ),
			ARRAY_FILTER_USE_KEY
		);

		return strlen( http_build_query( [ ...$waiting, $json ] ) ) <= self::MOST_BYTES;
	}

	private static function transient(): string {
		return 'vitrin_changes_' . md5( (string) WC()->session->get_customer_id() );
	}
}
