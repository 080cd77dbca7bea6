<?php
declare(strict_types=1);

namespace Vitrin\Compat;

use Vitrin\Languages\Languages;

/**
 * Tells Polylang the language of a request that has none in its path: our routes, the Store API and ajax actions.
 *
 * @internal
 */
final class PolylangRequests {
	/** Polylang chooses the language before other plugins have started, so this is called as our file loads. */
	public static function prepare(): void {
		if ( '' !== Languages::asked() ) {
			add_filter(
				'pll_get_current_language',
				static fn( mixed $own ): mixed => self::find( Languages::asked() ) ?? $own
			);
		}
	}

	public function register(): void {
		if ( ! PLL() instanceof \PLL_REST_Request ) {
			return;
		}
		// phpcs:disable WordPress.Security -- These are only looked up.
		$address = strtolower( urldecode( (string) ( $_SERVER['REQUEST_URI'] ?? '' ) ) );
		if ( str_contains( $address, '/block-renderer/vitrin/' ) ) {
			// The editor's preview, in the language of the post that is being edited.
			PLL()->curlang = self::find( pll_get_post_language( (int) ( $_GET['post_id'] ?? 0 ) ) )
				?? self::find( pll_default_language() );
			return;
		}
		$is_store = str_contains( $address, '/wc/store/' );
		// WooCommerce's cart and checkout blocks name no language. Their page's address does.
		$page     = $is_store ? PLL()->links_model->get_language_from_url( (string) wp_get_raw_referer() ) : '';
		$language = $is_store || str_contains( $address, '/vitrin/v1/' )
			? self::find( Languages::asked(), $_GET['lang'] ?? '', $page, pll_default_language() )
			: null;
		// phpcs:enable
		if ( $language ) {
			PLL()->curlang = $language;
			// Polylang leaves the locale of a REST request alone.
			add_filter( 'locale', static fn(): string => $language->locale );
		}
	}

	/** The first of these codes that is a language. */
	private static function find( mixed ...$codes ): ?\PLL_Language {
		foreach ( array_filter( $codes, 'is_string' ) as $code ) {
			$language = '' === $code ? false : PLL()->model->get_language( sanitize_key( $code ) );
			if ( $language ) {
				return $language;
			}
		}
		return null;
	}
}
