<?php
declare(strict_types=1);

namespace Vitrin\Compat;

use Vitrin\Archive\ArchiveQuery;
use Vitrin\Context\Currencies;
use Vitrin\Context\CurrencyPlugin;
use WC_Shipping_Free_Shipping;
use WP_Query;

/**
 * CURCY, also called Multi Currency for WooCommerce.
 *
 * @internal
 */
final class CurcyPlugin implements CurrencyPlugin {
	private const OPTION = 'woo_multi_currency_params';
	private const COOKIE = 'wmc_current_currency';
	private const FIXED  = [ '_regular_price_wmcp', '_sale_price_wmcp' ];

	public static function is_active(): bool {
		return ( defined( 'WOOMULTI_CURRENCY_F_VERSION' ) || defined( 'WOOMULTI_CURRENCY_VERSION' ) )
			&& ! empty( self::settings()['enable'] );
	}

	public function register(): void {
		add_filter( Currencies::PLUGIN, fn(): self => $this );
		// Before its own, at 9.
		add_filter( 'posts_clauses', [ $this, 'hide_limits' ], 8, 2 );
	}

	public function offered(): array {
		$codes = array_filter( (array) ( self::settings()['currency'] ?? [] ), 'is_string' );
		return array_values(
			array_diff_key( $codes, array_filter( (array) ( self::settings()['currency_hidden'] ?? [] ) ) )
		);
	}

	public function usual(): string {
		return (string) get_option( 'woocommerce_currency' );
	}

	public function switch_param(): string {
		return 'wmc-currency';
	}

	public function cookie(): string {
		return empty( self::settings()['use_session'] ) ? self::COOKIE : '';
	}

	public function swap_action(): string {
		return 'wmc_get_products_price';
	}

	public function use_for_request( string $code ): void {
		$_COOKIE[ self::COOKIE ] = $code;
		// Where only the shop's own currency can be paid in, it would go back to this one.
		unset( $_COOKIE[ self::COOKIE . '_old' ] );
	}

	public function rates_option(): string {
		return self::OPTION;
	}

	public function rates_in( mixed $option ): array {
		$rates = [];
		foreach ( is_array( $option ) ? (array) ( $option['currency'] ?? [] ) : [] as $at => $code ) {
			$rates[ (string) $code ] = (float) ( $option['currency_rate'][ $at ] ?? 0 )
				+ (float) ( $option['currency_rate_fee'][ $at ] ?? 0 );
		}
		return $rates;
	}

	public function fixed_price_keys(): array {
		return empty( self::settings()['enable_fixed_price'] ) ? [] : self::FIXED;
	}

	/** Each key holds JSON, with a price for each currency as the owner typed it. */
	public function fixed_prices( array $meta ): array {
		$prices = [];
		foreach ( self::FIXED as $which => $key ) {
			foreach (
				array_filter( (array) json_decode( $meta[ $key ] ?? '', true ), 'is_scalar' ) as $code => $typed
			) {
				$price = (float) str_replace( wc_get_price_decimal_separator(), '.', (string) $typed );

				$prices[ (string) $code ]         ??= [ null, null ];
				$prices[ (string) $code ][ $which ] = $price > 0 ? $price : null;
			}
		}
		return $prices;
	}

	/** It converts the method's setting itself. */
	public function free_shipping_minimum( WC_Shipping_Free_Shipping $method ): float {
		return (float) $method->min_amount;
	}

	/**
	 * It converts the address's price limits for WooCommerce's filter. Where there is only one, it warns and leaves a 0
	 * for the other. A list that the catalogue answers needs no conversion.
	 */
	public function hide_limits( mixed $clauses, WP_Query $query ): mixed {
		// phpcs:disable WordPress.Security -- They are put back as they were.
		$limits = array_intersect_key( $_GET, array_flip( [ 'min_price', 'max_price' ] ) );
		if ( $limits && $query->is_main_query() && $query->get( ArchiveQuery::TAKEN ) ) {
			$_GET    = array_diff_key( $_GET, $limits );
			$restore = static function ( mixed $later ) use ( $limits ): mixed {
				$_GET += $limits;
				return $later;
			};
			add_filter( 'posts_clauses', $restore, 12 );
		}
		// phpcs:enable
		return $clauses;
	}

	/** @return array<mixed> */
	private static function settings(): array {
		return (array) get_option( self::OPTION, [] );
	}
}
