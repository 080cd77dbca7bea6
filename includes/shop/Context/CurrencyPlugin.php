<?php
declare(strict_types=1);

namespace Vitrin\Context;

use WC_Shipping_Free_Shipping;

/**
 * What Vitrin needs of a currency plugin, beyond what it does through WooCommerce's filters.
 *
 * @internal
 */
interface CurrencyPlugin {
	/** @return list<string> The codes that a visitor may choose. */
	public function offered(): array;

	/** The currency of a visitor who has chosen none. */
	public function usual(): string;

	/** The parameter that makes an address switch the visitor's currency. */
	public function switch_param(): string;

	/** The cookie in which a script can read the visitor's choice. Empty if the plugin keeps it elsewhere. */
	public function cookie(): string;

	/** The ajax action with which the plugin swaps the prices of a cached page. */
	public function swap_action(): string;

	/** Answers this request in a currency, and leaves the visitor's choice as it is. */
	public function use_for_request( string $code ): void;

	/** The option that holds the exchange rates. */
	public function rates_option(): string;

	/**
	 * @return array<string, float> By code, what one unit of the shop's own currency is worth, in a value of that
	 *         option.
	 */
	public function rates_in( mixed $option ): array;

	/** @return list<string> The post meta that holds fixed prices. None while the plugin does not use them. */
	public function fixed_price_keys(): array;

	/**
	 * @param array<string, string> $meta A product's or variation's, as it is stored.
	 * @return array<string, array{float|null, float|null}> By currency: what it costs outside a sale, and during one.
	 *         Null where its price is converted.
	 */
	public function fixed_prices( array $meta ): array;

	/** What the cart must be worth for free shipping, in the currency that the cart counts in. */
	public function free_shipping_minimum( WC_Shipping_Free_Shipping $method ): float;
}
