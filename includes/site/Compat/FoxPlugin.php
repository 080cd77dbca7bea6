<?php
declare(strict_types=1);

namespace Vitrin\Compat;

use Vitrin\Context\Currencies;
use Vitrin\Context\CurrencyPlugin;
use WC_Shipping_Free_Shipping;

/**
 * FOX, also called WOOCS or WooCommerce Currency Switcher.
 *
 * @internal
 */
final class FoxPlugin implements CurrencyPlugin {
	private const OPTION = 'woocs';

	/** Put among what FOX keeps for a visitor. Where it is missing, FOX has lost what it kept. */
	private const KEPT = 'vitrin_kept';

	/** On Apache it does not start for most REST routes, which it tells by this variable. Our routes show prices. */
	public static function prepare(): void {
		// phpcs:ignore WordPress.Security.ValidatedSanitizedInput -- It is only compared.
		if ( str_contains( (string) ( $_SERVER['SCRIPT_URI'] ?? '' ), '/wp-json/vitrin/' ) ) {
			unset( $_SERVER['SCRIPT_URI'] );
		}
	}

	/** Not by whether it runs: it stays out of some requests, and those may change products too. */
	public static function is_active(): bool {
		$plugins = [
			...(array) get_option( 'active_plugins', [] ),
			...array_keys( is_multisite() ? (array) get_site_option( 'active_sitewide_plugins', [] ) : [] ),
		];
		return in_array( 'woocommerce-currency-switcher/index.php', $plugins, true );
	}

	public function register(): void {
		add_filter( Currencies::PLUGIN, fn(): self => $this );
		// Before its own, at 11.
		add_action( 'init', [ $this, 'restore_choice' ] );
	}

	/**
	 * FOX forgets a visitor's currency when their IP address changes, or when a request that was sent before the switch
	 * is answered after it, with a new session. Vitrin's cookie still has the choice.
	 */
	public function restore_choice(): void {
		// phpcs:disable WordPress.Security -- They are only compared.
		$chosen    = $_COOKIE[ Currencies::cookie() ] ?? null;
		$is_switch = isset( $_GET[ $this->switch_param() ] ) || isset( $_REQUEST['woocommerce-currency-switcher'] );
		// phpcs:enable
		$fox = self::running();
		if ( ! $fox || ( ! $is_switch && null === $chosen ) || $fox->storage->get_val( self::KEPT ) ) {
			return;
		}
		$fox->storage->set_val( self::KEPT, '1' );
		if ( ! $is_switch && in_array( $chosen, $this->offered(), true ) ) {
			$fox->set_currency( $chosen );
			// In the page's head, at 999, it gives a visitor whom it takes for new the currency of their country.
			// In checkout it may also go back to the only currency that can be paid in, and that must stand.
			$keep = static function () use ( $fox, $chosen ): void {
				if ( ! is_checkout() ) {
					$fox->set_currency( $chosen );
				}
			};
			add_action( 'wp_head', $keep, 1000 );
		}
	}

	public function offered(): array {
		$is_shown = static fn( mixed $currency ): bool => is_array( $currency ) && empty( $currency['hide_on_front'] );
		return array_map( 'strval', array_keys( array_filter( self::running()?->get_currencies() ?? [], $is_shown ) ) );
	}

	public function usual(): string {
		$welcome = (string) get_option( 'woocs_welcome_currency' );
		return isset( $this->rates_in( get_option( self::OPTION ) )[ $welcome ] )
			? $welcome
			: (string) get_option( 'woocommerce_currency' );
	}

	public function switch_param(): string {
		return 'currency';
	}

	public function cookie(): string {
		return '';
	}

	public function swap_action(): string {
		return 'woocs_get_products_price_html';
	}

	public function use_for_request( string $code ): void {
		$fox = self::running();
		if ( $fox ) {
			$fox->current_currency = $code;
		}
	}

	public function rates_option(): string {
		return self::OPTION;
	}

	public function rates_in( mixed $option ): array {
		$rates = [];
		foreach ( array_filter( is_array( $option ) ? $option : [], 'is_array' ) as $code => $currency ) {
			$rates[ (string) $code ] = (float) ( $currency['rate'] ?? 0 );
		}
		return $rates;
	}

	public function fixed_price_keys(): array {
		$is_on = get_option( 'woocs_is_fixed_enabled' ) && get_option( 'woocs_is_multiple_allowed' );
		$keys  = [];
		foreach ( $is_on ? $this->codes() : [] as $code ) {
			array_push( $keys, "_woocs_regular_price_$code", "_woocs_sale_price_$code" );
		}
		return $keys;
	}

	/** -1 stands for none. During a sale, a product without a fixed sale price keeps its fixed regular one. */
	public function fixed_prices( array $meta ): array {
		$amount = static fn( string $key ): ?float => (float) ( $meta[ $key ] ?? 0 ) > 0 ? (float) $meta[ $key ] : null;
		$prices = [];
		foreach ( $this->codes() as $code ) {
			$regular         = $amount( "_woocs_regular_price_$code" );
			$prices[ $code ] = [ $regular, $amount( "_woocs_sale_price_$code" ) ?? $regular ];
		}
		return $prices;
	}

	/**
	 * Where only the shop's own currency can be paid in, the cart counts in that, and is converted as it is printed.
	 */
	public function free_shipping_minimum( WC_Shipping_Free_Shipping $method ): float {
		$fox = self::running();
		if ( ! $fox?->is_multiple_allowed ) {
			return (float) $method->min_amount;
		}
		$fixed = $fox->is_fixed_shipping
			? (float) $fox->fixed_shipping_free->get_value(
				$method->get_instance_option_key(),
				$fox->current_currency,
				''
			)
			: 0;
		$rate  = (float) ( $fox->get_currencies()[ $fox->current_currency ]['rate'] ?? 1 );
		// Rounded up, since it compares the cart with the exact amount.
		$unit = 10 ** wc_get_price_decimals();
		return $fixed > 0 ? $fixed : ceil( round( (float) $method->min_amount * $rate * $unit, 4 ) ) / $unit;
	}

	/** @return list<string> */
	private function codes(): array {
		return array_keys( $this->rates_in( get_option( self::OPTION ) ) );
	}

	private static function running(): ?\WOOCS {
		return ( $GLOBALS['WOOCS'] ?? null ) instanceof \WOOCS ? $GLOBALS['WOOCS'] : null;
	}
}
