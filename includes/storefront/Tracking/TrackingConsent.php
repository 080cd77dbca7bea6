<?php
declare(strict_types=1);

namespace Vitrin\Tracking;

use Vitrin\Network\Sites;

use const Vitrin\FILE;

/**
 * Vitrin's side of the WP Consent API. `src/tracking/consent.ts` is the browser's.
 *
 * @internal
 */
final class TrackingConsent {
	public function register(): void {
		add_filter( 'wp_consent_api_registered_' . plugin_basename( FILE ), '__return_true' );
	}

	public static function is_needed(): bool {
		return function_exists( 'wp_has_consent' );
	}

	/**
	 * Whether the shopper has explicitly consented. Where silence is enough, some consent plugins decide that only in
	 * the browser, and the API then tells the server that everyone has agreed. So silence does not count here.
	 */
	public static function is_given(): bool {
		if ( ! function_exists( 'wp_has_consent' ) ) {
			return true;
		}
		$opt_in = static fn(): string => 'optin';
		add_filter( 'wp_get_consent_type', $opt_in, PHP_INT_MAX );
		try {
			return wp_has_consent( 'statistics' );
		} finally {
			remove_filter( 'wp_get_consent_type', $opt_in, PHP_INT_MAX );
		}
	}

	/** Consent plugins list these in the shop's cookie policy. */
	public static function describe_storage(): void {
		if ( ! function_exists( 'wp_add_cookie_info' ) ) {
			return;
		}
		$purpose = __( 'Carries what a shopper did from one page to the next, for the shop’s statistics.', 'vitrin' );

		wp_add_cookie_info(
			CartChangeOutbox::cookie_start() . '*',
			'Vitrin',
			'statistics',
			__( '10 minutes', 'vitrin' ),
			$purpose
		);
		foreach ( [ 'vitrin_origins', 'vitrin_unreported', 'vitrin_methods' ] as $key ) {
			wp_add_cookie_info(
				$key . Sites::suffix(),
				'Vitrin',
				'statistics',
				__( 'Until the tab is closed', 'vitrin' ),
				$purpose,
				'',
				false,
				false,
				'LOCALSTORAGE'
			);
		}
	}
}
