<?php
declare(strict_types=1);

namespace Vitrin\Product;

use Vitrin\Swatches\Picker;
use WC_Product;

/**
 * What `templates/product-form.php` prints.
 *
 * @phpstan-import-type Shown from Facts
 */
final class Form {
	/**
	 * @param 'page'|'quick-view'   $place
	 * @param list<Picker>          $pickers
	 * @param array<string, string> $choice  The chosen value of each picker's field.
	 * @param Shown                 $facts   Of the chosen variation, or else the product.
	 * @param array<string, mixed>  $data    For the script.
	 * @param list<string>          $parts   Of `price`, `quantity`, `buyNow` and `sku`.
	 */
	public function __construct(
		public readonly WC_Product $product,
		public readonly string $place,
		public readonly array $pickers,
		public readonly array $choice,
		public readonly int $variation_id,
		public readonly array $facts,
		public readonly array $data,
		private readonly array $parts,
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

	public function has_buttons(): bool {
		return match ( $this->product->get_type() ) {
			'external' => '' !== $this->product->add_to_cart_url(),
			'grouped' => (bool) array_filter( $this->children(), self::is_plain( ... ) ),
			'variable' => (bool) $this->data['rows'],
			default => $this->facts['canBuy'],
		};
	}

	/** @return array<WC_Product> Of a grouped product. */
	public function children(): array {
		$children = $this->product->is_type( 'grouped' ) ? array_map( Current::find( ... ), array_map( 'intval', $this->product->get_children() ) ) : [];
		return array_filter( $children );
	}

	/** It can be added by a quantity alone. */
	public static function is_plain( WC_Product $child ): bool {
		return $child->is_purchasable() && $child->is_in_stock() && ! $child->has_options();
	}

	/** Where WooCommerce has no translation installed, ours steps in. */
	public static function button_text( WC_Product $product ): string {
		$text = (string) $product->single_add_to_cart_text();
		return 'Add to cart' === $text ? __( 'Add to cart', 'vitrin' ) : $text;
	}

	/** As posted, after a refusal without JavaScript. */
	public function quantity( float $min ): string {
		// phpcs:ignore WordPress.Security.NonceVerification, WordPress.Security.ValidatedSanitizedInput -- Only a number is kept, and only shown.
		$posted = (int) ( $_POST['add-to-cart'] ?? 0 ) === $this->product->get_id() ? $_POST['quantity'] ?? null : null;
		return (string) ( is_numeric( $posted ) ? (float) $posted : $min );
	}
}
