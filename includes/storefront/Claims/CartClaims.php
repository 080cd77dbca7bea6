<?php
declare(strict_types=1);

namespace Vitrin\Claims;

use Vitrin\Commerce\PriceText;
use Vitrin\Pricing\Prices;
use WC_Product;

/**
 * What may be said of a cart line's price. The prior price is one of the line's details, which every cart, mini cart
 * and checkout prints and no order stores.
 *
 * @internal
 */
final class CartClaims {
	public function __construct( private readonly RuleScope $scope, private readonly Prices $prices ) {}

	public function register(): void {
		add_filter( 'woocommerce_get_item_data', [ $this, 'add_detail' ], 100, 2 );
	}

	public function add_detail( mixed $details, mixed $line ): mixed {
		if ( ! is_array( $details ) || ! is_array( $line ) || null === $this->struck( $line ) ) {
			return $details;
		}
		$prior = $this->of_line( $line, $this->prices->required_prior( ... ) );
		if ( $prior ) {
			$details[] = [
				'key'   => $prior->label(),
				'value' => PriceText::of_html( $prior->amounts_html() ),
			];
		}
		return $details;
	}

	/**
	 * @param array<mixed> $line
	 * @return float|null The prior price, if the line costs less. An add-on may have made it cost more.
	 */
	public function struck( array $line ): ?float {
		return $this->of_line(
			$line,
			function ( WC_Product $product ) use ( $line ): ?float {
				$struck = $this->prices->struck( $product );
				return $struck > wc_get_price_to_display( $line['data'] ) ? $struck : null;
			}
		);
	}

	/**
	 * Asks about the line's product as it is stored, since plugins set other prices on the cart's own copy. Amounts
	 * have the cart's tax, which can differ from the shop's.
	 *
	 * @template T
	 * @param array<mixed>            $line
	 * @param callable(WC_Product): T $ask
	 * @return T|null
	 */
	private function of_line( array $line, callable $ask ): mixed {
		$product = $this->scope->covers( $line['data'] ?? null ) ? wc_get_product( $line['data']->get_id() ) : null;
		if ( ! $product ) {
			return null;
		}
		$this->prices->prime( array_column( WC()->cart->get_cart_contents(), 'data' ) );

		$mode = WC()->cart->get_tax_price_display_mode();
		$tax  = static fn(): string => $mode;
		add_filter( 'pre_option_woocommerce_tax_display_shop', $tax );
		try {
			return $ask( $product );
		} finally {
			remove_filter( 'pre_option_woocommerce_tax_display_shop', $tax );
		}
	}
}
