<?php
declare(strict_types=1);

namespace Vitrin\BoughtTogether;

use Vitrin\Languages\Languages;
use Vitrin\Markup\PlainText;
use WC_Product;

/**
 * One product of an offer, with what the shopper has chosen for it.
 *
 * @phpstan-type Option array{value: string, text: string}
 * @phpstan-type Picker array{field: string, label: string, chosen: string, options: list<Option>}
 * @phpstan-import-type Shown from \Vitrin\Product\ProductFacts
 *
 * @internal
 */
final class Item {
	/**
	 * @param WC_Product      $product   Never a variation.
	 * @param WC_Product|null $unit      What goes in the cart: the product or its variation. Null until one is chosen.
	 * @param list<Picker>    $pickers
	 * @param Shown           $facts     Of the unit, or else of the product.
	 * @param string          $obstacle  Why it cannot be bought as chosen. Empty if it can, or if a choice is missing.
	 */
	public function __construct(
		public readonly WC_Product $product,
		public readonly ?WC_Product $unit,
		public readonly bool $is_ticked,
		public readonly float $quantity,
		public readonly array $pickers,
		public readonly array $facts,
		public readonly string $obstacle,
	) {}

	/** As text, for use inside a sentence or an attribute. */
	public function name(): string {
		return Languages::text( PlainText::title( (string) $this->product->get_title() ) );
	}

	/** @return array<string, string> The chosen value of each field. */
	public function choice(): array {
		return array_column( $this->pickers, 'chosen', 'field' );
	}

	/** Why it cannot be added now, or empty if it can. */
	public function refusal(): string {
		foreach ( '' === $this->obstacle ? $this->pickers : [] as $picker ) {
			if ( '' === $picker['chosen'] ) {
				/* translators: %s: the name of an attribute, such as Size. */
				return sprintf( __( 'Please choose an option for “%s”.', 'vitrin' ), $picker['label'] );
			}
		}
		return $this->obstacle;
	}

	/** @return array<string, string> What changes with the choice, as HTML, by the name of its place in the view. */
	public function parts(): array {
		$unit  = $this->unit ?? $this->product;
		$image = wp_get_attachment_image(
			(int) $unit->get_image_id(),
			'woocommerce_single',
			false,
			[
				'alt'     => '',
				'loading' => 'lazy',
				'sizes'   => '(min-width: 48rem) 15rem, 5rem',
			]
		);

		return [
			'image'       => '' === $image ? wc_placeholder_img( 'woocommerce_single', [ 'alt' => '' ] ) : $image,
			'quantity'    => 1.0 === $this->quantity
				? ''
				: esc_html( wc_format_localized_decimal( (string) $this->quantity ) ) . ' ×',
			'price'       => $this->facts['price'],
			'unitPrice'   => $this->facts['unitPrice'],
			'lowestPrice' => $this->facts['lowestPrice'],
			'stock'       => '' === $this->obstacle && $this->unit?->is_on_backorder( (int) ceil( $this->quantity ) )
				? $this->facts['stock']
				: '',
			'obstacle'    => esc_html( $this->obstacle ),
		];
	}
}
