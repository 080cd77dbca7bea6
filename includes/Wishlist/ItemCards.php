<?php
declare(strict_types=1);

namespace Vitrin\Wishlist;

use Vitrin\Catalog\CardButton;
use Vitrin\Catalog\CardOptions;
use Vitrin\Catalog\Cards;
use Vitrin\Catalog\Products;
use Vitrin\Markup\Columns;
use Vitrin\Markup\Icon;
use Vitrin\Markup\PlainText;
use Vitrin\Pricing\Prices;
use WC_Product;
use WC_Product_Variation;

/** Saved items as cards, with their variation, their stock and a button that removes them. */
final class ItemCards {
	public function __construct( private readonly Cards $cards, private readonly Prices $prices ) {}

	/**
	 * @param array<int, int> $parents Each item's product.
	 * @return list<array{id: int, productId: int, name: string, html: string, quantity: float}> A quantity of 0 cannot be added as it is.
	 */
	public function of( array $parents ): array {
		_prime_post_caches( array_values( $parents ) );
		$options = new CardOptions( 'classic', [ 'image', 'badges', 'title', 'price', 'lowestPrice', 'button' ], ( new Columns( 4 ) )->sizes() );
		$cards   = [];

		// They are rendered one by one, and each on sale would otherwise fetch its own history.
		$products = Products::load( array_keys( $parents ) );
		$this->prices->prime( $products, true );

		add_action( 'vitrin_card_after_price', [ $this, 'print_details' ] );
		foreach ( $products as $product ) {
			ob_start();
			$this->cards->render( [ $product ], $options );
			$cards[] = [
				'id'        => $product->get_id(),
				'productId' => $parents[ $product->get_id() ],
				'name'      => PlainText::title( (string) $product->get_title() ),
				'html'      => trim( (string) ob_get_clean() ),
				'quantity'  => CardButton::adds( $product ) ? (float) $product->get_min_purchase_quantity() : 0.0,
			];
		}
		remove_action( 'vitrin_card_after_price', [ $this, 'print_details' ] );

		return $cards;
	}

	public function print_details( WC_Product $product ): void {
		$stock   = $product->is_in_stock() ? ( $product->is_on_backorder( 1 ) ? __( 'On backorder', 'vitrin' ) : __( 'In stock', 'vitrin' ) ) : __( 'Sold out', 'vitrin' );
		$variant = $product instanceof WC_Product_Variation ? wc_get_formatted_variation( $product, true, false ) : '';

		printf(
			'<div class="vitrin-wishlist__details">%s</div><button type="button" class="vitrin-wishlist__remove" value="%d" aria-label="%s">',
			esc_html( implode( ' · ', array_filter( [ $variant, $stock ] ) ) ),
			(int) $product->get_id(),
			/* translators: %s: a product's name. */
			esc_attr( sprintf( __( 'Remove %s', 'vitrin' ), $product->get_title() ) )
		);
		Icon::render( 'close' );
		echo '</button>';
	}
}
