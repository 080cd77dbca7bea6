<?php
declare(strict_types=1);

namespace Vitrin\Switcher;

use Vitrin\Assets\InlineScript;
use Vitrin\Context\Currencies;
use Vitrin\Context\CurrencyPlugin;
use Vitrin\Http\NoCache;
use Vitrin\Markup\Html;

/**
 * Keeps a page in one currency behind a page cache, which has one copy of each address. That copy is in the usual
 * currency, and a currency plugin's script would swap only WooCommerce's own prices in it. So a page in another
 * currency is never kept, and a browser that gets a copy in the wrong one asks for the page anew before it is painted.
 *
 * @internal
 */
final class CachedCurrency {
	/** The parameter that gets a page past the cache. It names the currency that the browser expects. */
	private const FRESH = 'vitrin-fresh';

	public function register(): void {
		add_action( 'template_redirect', [ $this, 'guard_page' ], 3 );
		add_filter( 'wp_die_ajax_handler', [ $this, 'follow_swap' ] );
	}

	public function guard_page(): void {
		$plugin = Currencies::plugin();
		if ( ! $plugin ) {
			return;
		}
		// phpcs:disable WordPress.Security -- They are only compared.
		$is_own  = isset( $_GET[ self::FRESH ] ) || isset( $_GET[ $plugin->switch_param() ] );
		$is_read = 'GET' === ( $_SERVER['REQUEST_METHOD'] ?? '' );
		// The page's links must not switch the currency again.
		unset( $_GET[ $plugin->switch_param() ] );
		// phpcs:enable

		/**
		 * Filters whether the page cache keeps a copy of each page for each currency.
		 *
		 * @param bool $varies
		 */
		$varies = apply_filters( 'vitrin_cache_varies_by_currency', false );
		if ( $is_own || ( get_woocommerce_currency() !== $plugin->usual() && ! $varies ) ) {
			NoCache::mark_private();
		}

		// No cache keeps these, and on them a plugin may insist on the currency that is paid in.
		if ( $is_read && null === Currencies::asked() && ! is_cart() && ! is_checkout() && ! is_account_page() ) {
			self::note( $plugin );
			add_action( 'wp_head', fn() => $this->print_check( $plugin ), 1 );
		}
	}

	/** On a cached page, the plugin's request for prices may be where it first chooses the visitor's currency. */
	public function follow_swap( mixed $handler ): mixed {
		$plugin = Currencies::plugin();
		// phpcs:ignore WordPress.Security -- It is only compared.
		if ( $plugin && $plugin->swap_action() === ( $_REQUEST['action'] ?? '' ) ) {
			self::note( $plugin );
		}
		return $handler;
	}

	private function print_check( CurrencyPlugin $plugin ): void {
		echo '<meta name="vitrin-currency"';
		Html::attributes(
			[
				'content'      => get_woocommerce_currency(),
				'data-offered' => implode( ' ', $plugin->offered() ),
				'data-param'   => $plugin->switch_param(),
				'data-cookie'  => '' === $plugin->cookie() ? Currencies::cookie() : $plugin->cookie(),
			]
		);
		echo '>';
		InlineScript::print_now( 'currency-check' );
	}

	/** A visitor who has never left the usual currency gets no cookie, so that their pages can be cached. */
	private static function note( CurrencyPlugin $plugin ): void {
		$code = get_woocommerce_currency();
		// phpcs:ignore WordPress.Security.ValidatedSanitizedInput -- It is only compared.
		if ( '' === $plugin->cookie() && ( $_COOKIE[ Currencies::cookie() ] ?? $plugin->usual() ) !== $code ) {
			NoCache::mark_private();
			wc_setcookie( Currencies::cookie(), $code, time() + 30 * DAY_IN_SECONDS, is_ssl() );
		}
	}
}
