<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

use Vitrin\Markup\Icon;
use WC_Product;

/** A card's button: a form that adds the product when nothing has to be chosen, otherwise a link. */
final class CardButton {
	public function __construct( private readonly WC_Product $product, private readonly string $name, private readonly ?Fit $fit = null ) {}

	/** A variation that takes any value of an attribute still needs a choice. */
	public static function adds( WC_Product $product ): bool {
		return $product->supports( 'ajax_add_to_cart' ) && $product->is_purchasable() && $product->is_in_stock()
			&& ! ( $product->is_type( 'variation' ) && in_array( '', $product->get_attributes(), true ) );
	}

	public function html(): string {
		$product = $this->product;

		ob_start();
		if ( self::adds( $product ) ) {
			$this->render_form();
		} else {
			$this->render_link();
		}

		// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own filter, which catalogue-mode plugins use.
		return (string) apply_filters(
			'woocommerce_loop_add_to_cart_link', // phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals
			(string) ob_get_clean(),
			$product,
			[
				'class'      => 'vitrin-card__button',
				'quantity'   => 1,
				'attributes' => [],
			]
		);
	}

	/** Without JavaScript it posts to the product's page, which shows WooCommerce's notice. */
	private function render_form(): void {
		printf(
			'<form method="post" action="%s"><input type="hidden" name="quantity" value="%s"><button class="vitrin-card__button" name="add-to-cart" value="%d"%s>',
			esc_url( $this->product->get_permalink() ),
			esc_attr( (string) $this->product->get_min_purchase_quantity() ),
			(int) $this->product->get_id(),
			'no' === get_option( 'woocommerce_enable_ajax_add_to_cart' ) ? '' : ' data-vitrin-action="cart:add"'
		);
		$this->render_label( 'plus' );
		echo '</button></form>';
	}

	private function render_link(): void {
		$url = $this->product->is_type( 'variation' ) ? $this->product->get_permalink() : $this->product->add_to_cart_url();
		printf(
			'<a class="vitrin-card__button" href="%s"%s>',
			esc_url( $this->fit?->link( $url ) ?? $url ),
			$this->product->is_type( 'external' ) ? ' rel="nofollow noopener"' : ''
		);
		$this->render_label( 'arrow' );
		echo '</a>';
	}

	/** @param 'plus'|'arrow' $icon */
	private function render_label( string $icon ): void {
		Icon::render( $icon );
		printf(
			'<span class="vitrin-card__button-text">%s</span><span class="vitrin-hidden">: %s</span>',
			esc_html( $this->text() ),
			esc_html( $this->name )
		);
	}

	/** WooCommerce's wording, which plugins filter. Where it has no translation installed, ours steps in. */
	private function text(): string {
		$text = $this->product->is_type( 'variation' ) && ! self::adds( $this->product ) ? 'Select options' : (string) $this->product->add_to_cart_text();
		return match ( $text ) {
			'Add to cart' => __( 'Add to cart', 'vitrin' ),
			'Select options' => __( 'Select options', 'vitrin' ),
			'View products' => __( 'View products', 'vitrin' ),
			'Read more' => __( 'Read more', 'vitrin' ),
			'Buy product' => __( 'Buy product', 'vitrin' ),
			default => $text,
		};
	}
}
