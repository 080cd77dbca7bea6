<?php
declare(strict_types=1);

namespace Vitrin\Claims;

use Vitrin\Context\Currencies;
use Vitrin\Pricing\PriceMarkup;
use Vitrin\Pricing\Prices;
use Vitrin\Pricing\PriorPrice;
use WC_Product;

/**
 * Makes `get_price_html()` strike the prior price or nothing, and state it wherever a product is reduced.
 *
 * @internal
 */
final class PriceClaims {
	public function __construct( private readonly RuleScope $scope, private readonly Prices $prices ) {}

	public function register(): void {
		// After every plugin's filter, including those that take the last priority too.
		add_action(
			'wp_loaded',
			fn() => add_filter( 'woocommerce_get_price_html', [ $this, 'reword' ], PHP_INT_MAX, 2 ),
			PHP_INT_MIN
		);
		add_filter( 'woocommerce_grouped_product_list_column_price', [ $this, 'state_in_row' ], 10, 2 );
	}

	public function reword( mixed $html, mixed $product ): mixed {
		$is_ours = $product instanceof WC_Product && PriceMarkup::is_asking_about( $product );
		if ( $is_ours || ! $this->scope->covers( $product ) ) {
			return $html;
		}
		return $this->prices->html( $product ) . ( self::is_swap() ? '' : $this->statement( $product ) );
	}

	/** A group's row has the sentence already if WooCommerce has printed its price, and not if Vitrin has. */
	public function state_in_row( mixed $html, mixed $child ): mixed {
		return is_string( $html ) && ! str_contains( $html, PriorPrice::CSS_CLASS ) && $this->scope->covers( $child )
			? $html . $this->statement( $child )
			: $html;
	}

	public static function without_statements( string $html ): string {
		return (string) preg_replace( '# <small class="' . PriorPrice::CSS_CLASS . '".*?</small>#s', '', $html );
	}

	/**
	 * The amount loses WooCommerce's classes, since plugins' scripts take a price's last `.amount` for the one to pay.
	 * The style is inline, as the page may have no stylesheet of ours.
	 */
	private function statement( WC_Product $product ): string {
		$prior = $this->prices->required_prior( $product );

		return $prior ? sprintf(
			' <small class="%s" style="display:block;flex-basis:100%%;font-size:.8rem;font-weight:400;line-height:1.4">%s</small>',
			PriorPrice::CSS_CLASS,
			wp_kses( $prior->sentence_html(), [ 'bdi' => [] ] )
		) : '';
	}

	/** A currency plugin fetches prices anew for a cached page, where the sentence stands outside what it replaces. */
	private static function is_swap(): bool {
		// phpcs:ignore WordPress.Security -- It is only compared.
		return isset( $_REQUEST['action'] ) && Currencies::plugin()?->swap_action() === $_REQUEST['action'];
	}
}
