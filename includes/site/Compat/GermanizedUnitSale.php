<?php
declare(strict_types=1);

namespace Vitrin\Compat;

use Vitrin\Pricing\Prices;

/**
 * On a sale, Germanized strikes the regular unit price. Under the EU rule that can claim a reduction which the selling
 * price may not, so its unit price is then plain, as ours is.
 *
 * @internal
 */
final class GermanizedUnitSale {
	public function __construct( private readonly Prices $prices ) {}

	public function register(): void {
		add_filter(
			'woocommerce_gzd_product_is_on_unit_sale',
			fn( mixed $is_on_sale ): bool => $is_on_sale && ! $this->prices->follows_rule()
		);
		add_filter( 'woocommerce_gzd_variable_unit_price_html', [ $this, 'keep_new_price' ] );
	}

	/** A variable product's unit price is struck without that question being asked. */
	public function keep_new_price( mixed $html ): mixed {
		return is_string( $html )
			&& $this->prices->follows_rule()
			&& preg_match( '#<ins\b[^>]*>(.*)</ins>#s', $html, $new )
			? $new[1]
			: $html;
	}
}
