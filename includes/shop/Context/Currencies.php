<?php
declare(strict_types=1);

namespace Vitrin\Context;

use Vitrin\Network\Sites;
use WC_Product_Simple;

/**
 * The shop's currencies, whichever plugin provides them.
 *
 * @internal
 */
final class Currencies {
	/** A filter, which the adapter of an active currency plugin answers with itself. */
	public const PLUGIN = 'vitrin_currency_plugin';

	/** The parameter in which a request of ours names the currency of the page that sent it. */
	public const PARAM = 'vitrin-currency';

	public static function plugin(): ?CurrencyPlugin {
		$plugin = apply_filters( self::PLUGIN, null ); // phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It has the prefix.
		return $plugin instanceof CurrencyPlugin ? $plugin : null;
	}

	/** It holds the visitor's currency, for a plugin that keeps that where no script can read it. */
	public static function cookie(): string {
		return 'vitrin_currency' . Sites::suffix();
	}

	/** The currency that the request names, if it is on offer. */
	public static function asked(): ?string {
		$code = $_GET[ self::PARAM ] ?? null; // phpcs:ignore WordPress.Security -- It is only looked up.
		return null !== $code && in_array( $code, self::plugin()?->offered() ?? [], true ) ? $code : null;
	}

	/** Whether this visitor sees another currency than the one that prices are entered in. */
	public static function is_foreign(): bool {
		return get_woocommerce_currency() !== get_option( 'woocommerce_currency' );
	}

	/** @return array<string, float> Today's, by code. */
	public static function rates(): array {
		$plugin = self::plugin();
		return $plugin ? $plugin->rates_in( get_option( $plugin->rates_option() ) ) : [];
	}

	/** An entered price in this visitor's currency, before tax, and rounded as the plugin rounds a product's. */
	public static function converted( float $entered ): float {
		$probe = new WC_Product_Simple();
		$probe->set_regular_price( sprintf( '%.6F', $entered ) );
		return (float) $probe->get_regular_price();
	}

	/**
	 * The number that `wc_price()` prints for an amount. A plugin that cannot charge in a currency converts only there.
	 */
	public static function printed( float $amount ): float {
		// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own filter.
		return (float) apply_filters( 'raw_woocommerce_price', $amount, $amount );
	}

	/** Whether the owner has entered a price in this visitor's currency for a product or variation. */
	public static function has_fixed_price( int $id ): bool {
		$meta = [];
		foreach ( self::fixed_price_keys() as $key ) {
			$meta[ $key ] = (string) ( get_post_meta( $id )[ $key ][0] ?? '' );
		}
		return isset( self::fixed_prices( $meta )[ get_woocommerce_currency() ] );
	}

	/** @return list<string> */
	public static function fixed_price_keys(): array {
		return self::plugin()?->fixed_price_keys() ?? [];
	}

	/**
	 * @param array<string, string> $meta
	 * @return array<string, array{float|null, float|null}> See CurrencyPlugin. Only the currencies that have one.
	 */
	public static function fixed_prices( array $meta ): array {
		$plugin = self::plugin();
		return $plugin && array_intersect_key( $meta, array_flip( $plugin->fixed_price_keys() ) )
			? array_filter( $plugin->fixed_prices( $meta ), static fn( array $pair ): bool => [ null, null ] !== $pair )
			: [];
	}
}
