<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

use Vitrin\Indexing\Unit;
use WC_Product_Simple;

/**
 * All that an answer depends on beside the selection: the time, the shop's stock rule, and this visitor's prices.
 *
 * @internal
 */
final class ShopContext {
	public readonly int $now;
	public readonly bool $hides_sold_out;

	/** @var array<string, WC_Product_Simple> By tax class. */
	private array $probes = [];

	/** @var array<string, float> */
	private array $prices = [];

	public function __construct() {
		$this->now            = time();
		$this->hides_sold_out = 'yes' === get_option( 'woocommerce_hide_out_of_stock_items' );
	}

	/**
	 * A stored price as this visitor sees it. WooCommerce is asked, through a stand-in product, so that tax, its
	 * rounding and a currency plugin all count.
	 */
	public function shown_price( float $stored, string $tax_class ): float {
		$key = "$stored $tax_class";
		if ( ! isset( $this->prices[ $key ] ) ) {
			$probe = $this->probes[ $tax_class ] ??= self::probe( $tax_class );
			$probe->set_price( sprintf( '%.6F', $stored ) );
			$this->prices[ $key ] = round( (float) wc_get_price_to_display( $probe ), wc_get_price_decimals() );
		}
		return $this->prices[ $key ];
	}

	/** 0 for a unit without a price. */
	public function price_of( Unit $unit ): float {
		return $this->shown_price( (float) $unit->price_at( $this->now ), $unit->tax_class );
	}

	private static function probe( string $tax_class ): WC_Product_Simple {
		$probe = new WC_Product_Simple();
		$probe->set_props( Unit::UNTAXED === $tax_class ? [ 'tax_status' => 'none' ] : [ 'tax_class' => $tax_class ] );

		return $probe;
	}
}
