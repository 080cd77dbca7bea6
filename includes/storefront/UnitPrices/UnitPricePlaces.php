<?php
declare(strict_types=1);

namespace Vitrin\UnitPrices;

use Vitrin\Catalog\Card;
use Vitrin\Catalog\Fit;
use Vitrin\Product\PageBlocks;
use Vitrin\Product\ProductForm;
use WC_Product;
use WP_Block;

/**
 * Puts the unit price beside each selling price, once.
 *
 * @internal
 */
final class UnitPricePlaces {
	/** A filter: whether another plugin prints a product's unit price in `list`, `page`, `group` or `cart`. */
	public const TAKEN = 'vitrin_unit_price_is_taken';

	/** What a card's design needs when it has our block. */
	public const PART = 'unitPrice';

	private const TEMPLATES = [
		'loop/price.php'           => 'list',
		'single-product/price.php' => 'page',
	];

	public function __construct( private readonly UnitPriceText $text ) {}

	public function register(): void {
		add_action( 'vitrin_card_after_price', [ $this, 'print_on_card' ], 5, 2 );
		add_filter(
			'vitrin_unit_price_of',
			fn( mixed $none, WC_Product $of ): string => $this->text->of( $of ),
			10,
			2
		);
		add_action( 'vitrin_form_after_price', [ $this, 'print_in_form' ] );
		add_filter( 'woocommerce_grouped_product_list_column_price', [ $this, 'add_to_group_row' ], 10, 2 );
		add_filter( 'woocommerce_widget_cart_item_quantity', [ $this, 'add_to_cart_line' ], 20, 2 );

		// WooCommerce's own pages. Where our form replaces the price there, its template is silenced at priority 10.
		add_action( 'woocommerce_after_template_part', [ $this, 'print_after_template' ], 8 );
		add_filter( 'render_block_woocommerce/product-price', [ $this, 'add_to_price_block' ], 9, 3 );
		add_filter( 'woocommerce_available_variation', [ $this, 'add_to_variation' ], PHP_INT_MAX, 3 );
	}

	/** @param 'list'|'page'|'group'|'cart' $place */
	public static function is_taken( WC_Product $product, string $place ): bool {
		// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It has the prefix.
		return (bool) apply_filters( self::TAKEN, false, $product, $place );
	}

	/** Whether a variable product keeps an empty line, for the variation that is chosen later. */
	public static function holds_line( WC_Product $product ): bool {
		return $product->is_type( 'variable' ) && Contents::may_have( $product->get_id() );
	}

	public function in_list( WC_Product $product, ?Fit $fit = null ): string {
		$html = $this->text->of( $product, $fit );

		return '' === $html || self::is_taken( $product, 'list' ) ? '' : $html;
	}

	/** @param Card<object> $card */
	public function print_on_card( WC_Product $product, Card $card ): void {
		$is_due = $card->options->shows( 'price' ) && ! $card->options->shows( self::PART );
		$html   = $is_due ? $this->in_list( $product, $card->fit ) : '';

		// phpcs:ignore WordPress.Security.EscapeOutput -- Escaped by UnitPriceText.
		echo '' === $html ? '' : "<div class=\"vitrin-card__unit-price\">$html</div>";
	}

	public function print_in_form( ProductForm $form ): void {
		$html   = $form->facts['unitPrice'];
		$is_due = ( '' !== $html || self::holds_line( $form->product ) )
			&& ! self::is_taken( $form->product, 'page' )
			&& ! ( 'page' === $form->place && PageBlocks::has( 'vitrin/unit-price', $form->product ) );

		// phpcs:ignore WordPress.Security.EscapeOutput -- Escaped by UnitPriceText.
		echo $is_due ? "<div class=\"vitrin-buy__unit-price\" data-shows=\"unitPrice\">$html</div>" : '';
	}

	public function add_to_group_row( mixed $cell, WC_Product $child ): mixed {
		$html = $this->text->of( $child );

		return '' === $html || self::is_taken( $child, 'group' ) ? $cell : $cell . self::line( $html );
	}

	public function add_to_cart_line( mixed $quantity, mixed $line ): mixed {
		$product = is_array( $line ) ? $line['data'] ?? null : null;
		$html    = $product instanceof WC_Product ? $this->text->in_cart( $product ) : '';

		// A theme's mini cart arrives by a request of its own, which cannot add a style to the page.
		return '' === $html || self::is_taken( $product, 'cart' )
			? $quantity
			: "$quantity<div class=\"vitrin-unit-price\"><small>$html</small></div>";
	}

	public function print_after_template( mixed $template ): void {
		$place   = is_string( $template ) ? self::TEMPLATES[ $template ] ?? null : null;
		$product = $GLOBALS['product'] ?? null;
		if ( $place && $product instanceof WC_Product ) {
			echo $this->beside( $product, $place ); // phpcs:ignore WordPress.Security.EscapeOutput -- As above.
		}
	}

	public function add_to_price_block( mixed $html, mixed $parsed, WP_Block $block ): mixed {
		$id      = (int) ( $block->context['postId'] ?? 0 );
		$product = is_string( $html ) && '' !== trim( $html ) && Contents::may_have( $id )
			? wc_get_product( $id )
			: null;
		$end     = $product ? strrpos( $html, '</div>' ) : false;
		if ( ! $product || false === $end ) {
			return $html;
		}
		// Inside its wrapper, to be aligned as the price is.
		return substr_replace( $html, $this->beside( $product, is_single( $id ) ? 'page' : 'list' ), $end, 0 );
	}

	/** For WooCommerce's own form, which shows a variation's price only where the prices differ. */
	public function add_to_variation( mixed $details, WC_Product $product, WC_Product $variation ): mixed {
		// Our form has put its facts there, and shows the unit price on a line of its own.
		if ( ! is_array( $details ) || isset( $details['vitrin'] ) || ! self::holds_line( $product ) ) {
			return $details;
		}
		$price = (string) ( $details['price_html'] ?? '' );
		$html  = self::is_taken( $product, 'page' ) ? '' : $this->text->of( $variation );

		return '' === $html || ( '' === $price && $this->text->of( $product ) === $html )
			? $details
			: [ 'price_html' => $price . self::line( $html ) ] + $details;
	}

	/** @param 'list'|'page' $place */
	private function beside( WC_Product $product, string $place ): string {
		$html   = $this->text->of( $product );
		$is_due = '' !== $html
			&& ! self::is_taken( $product, $place )
			&& ! ( 'page' === $place && PageBlocks::has( 'vitrin/unit-price', $product ) );

		return $is_due ? self::line( $html ) : '';
	}

	private static function line( string $html ): string {
		wp_enqueue_style( 'vitrin-block-unit-price' );

		return "<span class=\"vitrin-unit-price\">$html</span>";
	}
}
