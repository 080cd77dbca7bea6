<?php
declare(strict_types=1);

namespace Vitrin\StockAlerts;

use Vitrin\Languages\Languages;
use Vitrin\Markup\PlainText;
use Vitrin\Markup\View;
use Vitrin\Product\ProductFormPost;
use Vitrin\Product\ProductFormRenderer;
use Vitrin\Variations\ChosenValues;
use WC_Product;
use WC_Product_Attribute;

/**
 * The form in which a shopper leaves her address.
 *
 * @phpstan-type Picker array{field: string, label: string, options: array<int|string, string>, chosen: string}
 *
 * @internal
 */
final class AlertForm {
	public function __construct( private readonly AlertOffer $offer, private readonly ProductFormRenderer $forms ) {}

	/** The editor asks for a sample, since the product that it shows is seldom sold out. */
	public function is_shown( WC_Product $product ): bool {
		return $this->offer->is_on() && (
			self::is_sample()
			|| (
				( $this->offer->is_sold_out( $product ) || $this->offer->sold_out_values( $product ) )
				&& AlertItem::is_public( $product )
			)
		);
	}

	/** @return array<string, string> The options that the product's page opens on, if they are sold out. */
	public function first_choice( WC_Product $product ): array {
		$id        = $product->is_type( 'variable' ) && is_single( $product->get_id() )
			? $this->forms->first_variation( $product )
			: 0;
		$variation = $id ? wc_get_product( $id ) : null;

		return $variation instanceof \WC_Product_Variation && ! $variation->is_in_stock()
			? array_filter( $variation->get_variation_attributes(), static fn( $value ): bool => '' !== $value )
				+ ProductFormPost::choice()
			: [];
	}

	/**
	 * @param array<string, string>                                                $choice
	 * @param array{heading?: string, button?: string, email?: string, error?: string} $texts
	 */
	public function render( WC_Product $product, array $choice, array $texts ): void {
		$pickers     = $this->pickers( $product, $choice );
		$is_sold_out = $this->offer->is_sold_out( $product );

		( new View( 'stock-alert' ) )->render(
			array_filter( $texts, static fn( string $text ): bool => '' !== $text ) + [
				'heading'      => $pickers && ! $is_sold_out
					? __( 'Is your choice sold out? Get an e-mail when it is back', 'vitrin' )
					: __( 'Get an e-mail when it is back', 'vitrin' ),
				'button'       => __( 'Notify me', 'vitrin' ),
				'email'        => '',
				'error'        => '',
				'product_id'   => $product->get_id(),
				'signature'    => SignUp::signature( $product->get_id() ),
				'target'       => AlertLinks::sign_up(),
				'pickers'      => $pickers,
				'needs_choice' => ! $is_sold_out,
				'is_open'      => $is_sold_out || $choice || isset( $texts['error'] ) || self::is_sample(),
			]
		);
	}

	/**
	 * The form has lists of its own. The product's form cannot tell it the choice without JavaScript, and has no
	 * sold-out variations in a shop that hides them.
	 *
	 * @param array<string, string> $choice
	 * @return list<Picker>
	 */
	private function pickers( WC_Product $product, array $choice ): array {
		$sold_out = $this->offer->sold_out_values( $product );
		$names    = $sold_out ? ChosenValues::names( $product ) : [];

		$pickers = [];
		foreach ( $product->get_attributes() as $attribute ) {
			$name  = $attribute instanceof WC_Product_Attribute ? $attribute->get_name() : '';
			$field = wc_variation_attribute_name( $name );
			if ( isset( $names[ $field ] ) ) {
				$values    = $sold_out[ $field ] ?? array_keys( $names[ $field ] );
				$pickers[] = [
					'field'   => $field,
					'label'   => PlainText::title( wc_attribute_label( $name, $product ) ),
					'options' => Languages::texts( array_intersect_key( $names[ $field ], array_flip( $values ) ) ),
					'chosen'  => $choice[ $field ] ?? '',
				];
			}
		}
		return $pickers;
	}

	private static function is_sample(): bool {
		// phpcs:ignore WordPress.Security.NonceVerification -- It only shows a form.
		return isset( $_GET['vitrin-sample'] ) && wp_is_rest_endpoint() && is_user_logged_in();
	}
}
