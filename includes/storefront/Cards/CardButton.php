<?php
declare(strict_types=1);

namespace Vitrin\Cards;

use Vitrin\Catalog\Fit;
use Vitrin\Languages\Languages;
use Vitrin\Markup\Html;
use Vitrin\Markup\Icon;
use WC_Product;
use WP_HTML_Tag_Processor;

/**
 * A card's button: a form that adds the product when nothing has to be chosen, otherwise a link.
 *
 * @internal
 */
final class CardButton {
	/** WooCommerce's mark on a button that adds without leaving the page. */
	private const IN_BACKGROUND = 'ajax_add_to_cart';

	/** @param bool $offers_sizes A variable product's link then opens its sizes on the card. */
	public function __construct(
		private readonly WC_Product $product,
		private readonly string $name,
		private readonly ?Fit $fit = null,
		private readonly bool $offers_sizes = false,
	) {}

	/** A variation that takes any value of an attribute still needs a choice. */
	public static function adds( WC_Product $product ): bool {
		return $product->supports( 'ajax_add_to_cart' ) && $product->is_purchasable() && $product->is_in_stock()
			&& ! ( $product->is_type( 'variation' ) && in_array( '', $product->get_attributes(), true ) );
	}

	/**
	 * Whether a product's variations can be added without its form. Plugins say no on the parent: by its type, as gift
	 * cards do, or by turning off its ajax button, as add-on fields do.
	 */
	public static function has_sizes( WC_Product $product ): bool {
		return 'variable' === $product->get_type()
			// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own filter.
			&& apply_filters( 'woocommerce_product_supports', true, 'ajax_add_to_cart', $product );
	}

	public function html(): string {
		$product = $this->product;
		$adds    = self::adds( $product );
		$args    = [
			'quantity'   => $product->get_min_purchase_quantity(),
			// WooCommerce's classes and attributes, which analytics and other plugins' scripts look for.
			'class'      => "vitrin-card__button product_type_{$product->get_type()}"
				. ( $adds ? ' add_to_cart_button ' . self::IN_BACKGROUND : '' ),
			'attributes' => [
				'data-product_id'  => $product->get_id(),
				'data-product_sku' => $product->get_sku(),
			],
		];

		// phpcs:disable WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own filters.
		$args = (array) apply_filters( 'woocommerce_loop_add_to_cart_args', $args, $product ) + $args;
		$html = Html::capture( fn() => $adds ? $this->render_form( $args ) : $this->render_link( $args ) );
		$html = (string) apply_filters( 'woocommerce_loop_add_to_cart_link', $html, $product, $args );
		// phpcs:enable

		return $adds ? $this->claim( $html ) : $html;
	}

	/**
	 * Hands the button to our script, unless a plugin has removed WooCommerce's ajax class. We remove that class too,
	 * or WooCommerce's script would add the product a second time.
	 */
	private function claim( string $html ): string {
		$tags = new WP_HTML_Tag_Processor( $html );
		while ( $tags->next_tag( [ 'tag_name' => 'button' ] ) ) {
			if ( 'add-to-cart' === $tags->get_attribute( 'name' ) && $tags->has_class( self::IN_BACKGROUND ) ) {
				$tags->remove_class( self::IN_BACKGROUND );
				if ( 'no' !== get_option( 'woocommerce_enable_ajax_add_to_cart' ) ) {
					$tags->set_attribute( 'data-vitrin-action', 'cart:add' );
				}
			}
		}
		return $tags->get_updated_html();
	}

	/**
	 * Without JavaScript it posts to the product's page, which shows WooCommerce's notice.
	 *
	 * @param array<string, mixed> $args
	 */
	private function render_form( array $args ): void {
		printf(
			'<form method="post" action="%1$s"><input type="hidden" name="quantity" value="%2$s"><button name="add-to-cart" value="%3$d" data-quantity="%2$s"',
			esc_url( $this->product->get_permalink() ),
			esc_attr( (string) $args['quantity'] ),
			(int) $this->product->get_id()
		);
		$this->render_attributes( $args );
		$this->render_label( 'plus' );
		echo '</button></form>';
	}

	/** @param array<string, mixed> $args */
	private function render_link( array $args ): void {
		$url = $this->product->is_type( 'variation' )
			? $this->product->get_permalink()
			: $this->product->add_to_cart_url();
		printf(
			'<a href="%s"%s',
			esc_url( $this->fit?->link( $url ) ?? $url ),
			$this->product->is_type( 'external' ) ? ' rel="nofollow noopener"' : ''
		);
		if ( $this->opens_sizes() ) {
			echo ' data-vitrin-action="card-sizes:open" aria-haspopup="dialog"';
			$args['class'] .= ' no-prefetch';
		}
		$this->render_attributes( $args );
		$this->render_label( $this->opens_sizes() ? 'plus' : 'arrow' );
		echo '</a>';
	}

	private function opens_sizes(): bool {
		return $this->offers_sizes
			&& ! $this->fit?->is_sold_out
			&& self::has_sizes( $this->product )
			&& $this->product->is_purchasable()
			&& $this->product->is_in_stock()
			&& 'no' !== get_option( 'woocommerce_enable_ajax_add_to_cart' );
	}

	/** @param array<string, mixed> $args */
	private function render_attributes( array $args ): void {
		$classes = array_unique( [ 'vitrin-card__button', ...explode( ' ', (string) $args['class'] ) ] );

		Html::attributes(
			[ 'class' => implode( ' ', $classes ) ] + array_filter( (array) $args['attributes'], 'is_scalar' )
		);
		echo '>';
	}

	/** @param 'plus'|'arrow' $icon */
	private function render_label( string $icon ): void {
		Icon::render( $icon );
		printf(
			'<span class="vitrin-card__button-text">%s</span><span class="vitrin-hidden">: <bdi>%s</bdi></span>',
			esc_html( $this->text() ),
			esc_html( $this->name )
		);
	}

	/** WooCommerce's wording, which plugins filter. Where it has no translation installed, ours steps in. */
	private function text(): string {
		$text = $this->product->is_type( 'variation' ) && ! self::adds( $this->product )
			? 'Select options'
			: (string) $this->product->add_to_cart_text();
		return match ( Languages::unmarked( $text ) ) {
			'Add to cart' => __( 'Add to cart', 'vitrin' ),
			'Select options' => $this->opens_sizes() ? __( 'Quick add', 'vitrin' ) : __( 'Select options', 'vitrin' ),
			'View products' => __( 'View products', 'vitrin' ),
			'Read more' => __( 'Read more', 'vitrin' ),
			'Buy product' => __( 'Buy product', 'vitrin' ),
			default => $text,
		};
	}
}
