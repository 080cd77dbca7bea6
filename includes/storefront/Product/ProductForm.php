<?php
declare(strict_types=1);

namespace Vitrin\Product;

use Vitrin\Access\CurrentProduct;
use Vitrin\Languages\Languages;
use Vitrin\Swatches\AttributePicker;
use WC_Product;

/**
 * What `templates/product-form.php` prints.
 *
 * @phpstan-import-type Shown from ProductFacts
 *
 * @internal
 */
final class ProductForm {
	/**
	 * @param 'page'|'quick-view'   $place
	 * @param list<AttributePicker>          $pickers
	 * @param array<string, string> $choice  The chosen value of each picker's field.
	 * @param Shown                 $facts   Of the chosen variation, or else the product.
	 * @param array<string, mixed>  $data    For the script.
	 * @param string                $target  Where the form is sent, or an external product's address.
	 * @param list<string>          $parts   Of `price`, `lowestPrice`, `quantity`, `buyNow` and `sku`, and `noForm` for
	 *         none.
	 */
	public function __construct(
		public readonly WC_Product $product,
		public readonly string $place,
		public readonly array $pickers,
		public readonly array $choice,
		public readonly int $variation_id,
		public readonly array $facts,
		public readonly array $data,
		public readonly string $target,
		private readonly array $parts,
		private readonly ProductSummary $summary,
		private readonly ProductFacts $fact_finder,
	) {}

	public static function id_for( WC_Product $product, string $place ): string {
		return "vitrin-$place-form-{$product->get_id()}";
	}

	public function id(): string {
		return self::id_for( $this->product, $this->place );
	}

	public function shows( string $part ): bool {
		return in_array( $part, $this->parts, true );
	}

	/**
	 * Fires WooCommerce's summary action, with these two in the places of its price and form.
	 *
	 * @param callable(): mixed $price
	 * @param callable(): mixed $own_form
	 */
	public function render_summary( callable $price, callable $own_form ): void {
		$this->summary->render( $this->product, $price, fn() => $this->render_form( $own_form ) );
	}

	public function has_buttons(): bool {
		return match ( $this->product->get_type() ) {
			'external' => '' !== $this->product->add_to_cart_url(),
			'grouped' => (bool) array_filter( $this->children(), self::is_plain( ... ) ),
			'variable' => $this->data['rows'] && $this->product->is_purchasable(),
			default => $this->facts['canBuy'],
		};
	}

	/** @return array<WC_Product> Of a grouped product. */
	public function children(): array {
		return GroupChildren::of( $this->product );
	}

	/** @return Shown The price, stock and quantity limits of a grouped product's child. */
	public function facts_of( WC_Product $child ): array {
		return $this->fact_finder->of( $child );
	}

	/** Whether a group's child can be added with just a quantity, having no options to choose. */
	public static function is_plain( WC_Product $child ): bool {
		return $child->is_purchasable() && $child->is_in_stock() && ! $child->has_options();
	}

	/** WooCommerce's button text. Its English default is translated by us, for sites without its language pack. */
	public static function button_text( WC_Product $product ): string {
		$text = (string) $product->single_add_to_cart_text();
		return 'Add to cart' === Languages::unmarked( $text ) ? __( 'Add to cart', 'vitrin' ) : $text;
	}

	/** The link, as HTML, for a group's child that cannot be added from the group's form. */
	public static function link_to_buy( WC_Product $child ): string {
		$is_external = $child->is_type( 'external' );
		if ( $is_external ? '' === $child->add_to_cart_url() : ! $child->is_purchasable() || ! $child->is_in_stock() ) {
			return '';
		}
		$link = sprintf(
			'<a class="vitrin-button vitrin-button--outline" href="%s" rel="nofollow">%s<span class="vitrin-hidden">: <bdi>%s</bdi></span></a>',
			esc_url( $is_external ? $child->add_to_cart_url() : $child->get_permalink() ),
			esc_html( $is_external ? $child->add_to_cart_text() : __( 'Select options', 'vitrin' ) ),
			esc_html( $child->get_name() )
		);
		return (string) CurrentProduct::with(
			$child,
			// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own filter.
			static fn() => apply_filters( 'woocommerce_loop_add_to_cart_link', $link, $child, [] )
		);
	}

	/** The quantity to print: the posted one, when a form that was sent without JavaScript has been refused. */
	public function quantity( float $start, int $child_id = 0 ): string {
		// phpcs:ignore WordPress.Security.NonceVerification, WordPress.Security.ValidatedSanitizedInput -- Only a number is kept, and only shown.
		$posted = (int) ( $_POST['add-to-cart'] ?? 0 ) === $this->product->get_id() ? $_POST['quantity'] ?? null : null;
		$posted = $child_id && is_array( $posted ) ? $posted[ $child_id ] ?? null : $posted;
		return (string) ( is_numeric( $posted ) ? (float) $posted : $start );
	}

	/** @param callable(): mixed $own_form */
	private function render_form( callable $own_form ): void {
		if ( $this->shows( 'noForm' ) ) {
			return;
		}
		ob_start();
		try {
			ProductTypeForm::render( $this->product, $own_form );
		} finally {
			$html = (string) ob_get_clean();
		}

		if ( 'quick-view' === $this->place && ProductTypeForm::needs_page( $this->product, $html ) ) {
			$html = sprintf(
				'%s<a class="vitrin-buy__onward vitrin-button wp-element-button" href="%s">%s</a>',
				$this->product->is_in_stock()
					? ''
					: '<p class="vitrin-stock">' . esc_html__( 'Sold out', 'vitrin' ) . '</p>',
				esc_url( $this->product->get_permalink() ),
				$this->product->is_in_stock()
					? esc_html__( 'Select options', 'vitrin' )
					: esc_html__( 'Go to the product', 'vitrin' )
			);
		}
		// phpcs:ignore WordPress.Security.EscapeOutput -- Escaped by its views.
		echo '' === trim( $html ) ? '' : "<div class=\"vitrin-buy__form\">$html</div>";
	}
}
