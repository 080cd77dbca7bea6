<?php
declare(strict_types=1);

namespace Vitrin\Context;

use Vitrin\Languages\Languages;
use WC_Product_Simple;
use WC_Tax;

/**
 * All that an answer depends on beside the question: this visitor's language, currency and tax location, the time, and
 * the shop's stock rule.
 *
 * @internal
 */
final class ShopContext {
	/** The tax class of what is not taxed. */
	public const UNTAXED = '-';

	/** As the language plugin names it. Empty without one. */
	public readonly string $language;

	public readonly string $currency;

	public readonly int $now;

	public readonly bool $hides_sold_out;

	/** @var array{taxonomy: string, id: int}|null The term that this language's products have, if they have one. */
	public readonly ?array $language_term;

	/** @var array<string, WC_Product_Simple> By tax class. */
	private array $probes = [];

	/** @var array<string, float> */
	private array $prices = [];

	public function __construct() {
		$this->language       = Languages::current();
		$this->currency       = get_woocommerce_currency();
		$this->now            = time();
		$this->hides_sold_out = 'yes' === get_option( 'woocommerce_hide_out_of_stock_items' );
		$this->language_term  = '' === $this->language ? null : Languages::of_posts( 'product' )?->language_term();
	}

	/** Tells contexts apart. It belongs in the key of whatever is kept with a word or an amount in it. */
	public function key(): string {
		return implode( ' ', array_filter( [ $this->language, $this->currency, self::tax_location() ] ) );
	}

	/**
	 * What a request of ours says, to be answered as its page was. The tax location travels in WooCommerce's session.
	 *
	 * @return array<string, string>
	 */
	public function params(): array {
		return array_filter(
			[
				Languages::PARAM  => $this->language,
				Currencies::PARAM => Currencies::plugin() ? $this->currency : '',
			]
		);
	}

	/**
	 * A stored price as this visitor sees it. WooCommerce is asked, through a stand-in product, so that tax, its
	 * rounding and a currency plugin all count.
	 */
	public function shown_price( float $stored, string $tax_class ): float {
		$key = "$stored $tax_class";
		if ( ! isset( $this->prices[ $key ] ) ) {
			$probe = $this->probe( $tax_class );
			$probe->set_price( sprintf( '%.6F', $stored ) );
			$this->prices[ $key ] = round(
				Currencies::printed( (float) wc_get_price_to_display( $probe ) ),
				wc_get_price_decimals()
			);
		}
		return $this->prices[ $key ];
	}

	/** The same for a price that the owner has entered in this currency, and that is not converted. */
	public function shown_fixed_price( float $price, string $tax_class ): float {
		return $this->prices[ "fixed $price $tax_class" ] ??= round(
			(float) wc_get_price_to_display( $this->probe( $tax_class ), compact( 'price' ) ),
			wc_get_price_decimals()
		);
	}

	/** No street or town, which would make a page personal. */
	private static function tax_location(): string {
		if ( ! wc_tax_enabled() ) {
			return '';
		}
		return WC()->customer?->is_vat_exempt()
			? 'exempt'
			: implode( '-', array_filter( array_slice( WC_Tax::get_tax_location(), 0, 2 ) ) );
	}

	private function probe( string $tax_class ): WC_Product_Simple {
		if ( ! isset( $this->probes[ $tax_class ] ) ) {
			$this->probes[ $tax_class ] = new WC_Product_Simple();
			$this->probes[ $tax_class ]->set_props(
				self::UNTAXED === $tax_class ? [ 'tax_status' => 'none' ] : [ 'tax_class' => $tax_class ]
			);
		}
		return $this->probes[ $tax_class ];
	}
}
