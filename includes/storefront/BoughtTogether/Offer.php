<?php
declare(strict_types=1);

namespace Vitrin\BoughtTogether;

use Vitrin\Commerce\PriceText;
use WC_Product;
use WC_Product_Variable;

/**
 * Some products that can be added in one press, and what the ticked ones come to.
 *
 * @internal
 */
final class Offer {
	/** @param list<Item> $items */
	public function __construct( public readonly array $items ) {}

	/** @return array{label: string, total: string, tax: string, button: string} As text. */
	public function summary(): array {
		$lines    = [];
		$is_exact = true;
		foreach ( $this->items as $item ) {
			$counts = $item->is_ticked && '' === $item->obstacle;
			$prices = $counts && ! $item->unit ? self::variation_prices( $item->product ) : [];
			$id     = $prices ? array_key_first( $prices ) : $item->unit?->get_id();
			if ( $counts && $id ) {
				$lines[]  = [ $id, $item->quantity, $item->choice() ];
				$is_exact = $is_exact && reset( $prices ) === end( $prices );
			}
		}
		$count = count( $lines );

		return [
			'label'  => $is_exact ? __( 'Total', 'vitrin' ) : __( 'Total from', 'vitrin' ),
			'total'  => PriceText::of_amount( $lines ? TrialCart::subtotal_of( $lines ) : 0 ),
			'tax'    => self::tax_note(),
			'button' => $count
				/* translators: %d: a number of products. */
				? sprintf( _n( 'Add %d item to cart', 'Add %d items to cart', $count, 'vitrin' ), $count )
				: __( 'Add to cart', 'vitrin' ),
		];
	}

	/** @return array<int, mixed> By variation, lowest first. */
	public static function variation_prices( WC_Product $product ): array {
		return $product instanceof WC_Product_Variable ? $product->get_variation_prices( true )['price'] : [];
	}

	/** The total follows the cart, which a shop can set to show tax in another way than its products do. */
	private static function tax_note(): string {
		$in_cart = get_option( 'woocommerce_tax_display_cart' );

		return match ( true ) {
			! wc_tax_enabled(),
			WC()->customer?->is_vat_exempt(),
			get_option( 'woocommerce_tax_display_shop' ) === $in_cart => '',
			'incl' === $in_cart => WC()->countries->inc_tax_or_vat(),
			default => WC()->countries->ex_tax_or_vat(),
		};
	}
}
