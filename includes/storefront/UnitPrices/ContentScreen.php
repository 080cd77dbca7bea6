<?php
declare(strict_types=1);

namespace Vitrin\UnitPrices;

use Vitrin\ProductFields\Field;
use Vitrin\ProductFields\FieldControl;
use Vitrin\ProductFields\FieldKind;
use Vitrin\ProductFields\FieldSet;
use WC_Product;
use WP_Post;

/**
 * The content amount on the product screen: in the General panel, and with each variation's prices.
 *
 * @internal
 */
final class ContentScreen {
	public function __construct( private readonly FieldSet $fields ) {}

	public static function field(): Field {
		return new Field(
			'content',
			'Content amount',
			__( 'Content amount', 'vitrin' ),
			FieldKind::Amount,
			60,
			TypedAmount::tidy( ... ),
			__( 'Shoppers then see the price per kg, litre, metre, m² or piece. For example 500 g, 750 ml, 6 x 33 cl or 12 pcs. A variation inherits it unless it has its own.', 'vitrin' )
		);
	}

	public function register(): void {
		add_action( 'woocommerce_product_options_general_product_data', [ $this, 'render' ], 5 );
		add_action( 'woocommerce_variation_options_pricing', [ $this, 'render_variation' ], 10, 3 );
		add_action( 'woocommerce_admin_process_product_object', [ $this, 'save' ] );
		add_action( 'woocommerce_admin_process_variation_object', [ $this, 'save_variation' ], 10, 2 );
	}

	public function render(): void {
		$field = self::field();

		echo '<div class="options_group hide_if_grouped">';
		FieldControl::render( $field, FieldControl::PANEL_ROW, $field->stored( 'post', (int) get_the_ID() ) );
		echo '</div>';
	}

	public function render_variation( int $index, mixed $data, WP_Post $variation ): void {
		$field = self::field();

		FieldControl::render(
			$field,
			'<p class="form-field form-row form-row-full">%s%s</p>',
			$field->stored( 'post', $variation->ID ),
			$field->stored( 'post', $variation->post_parent ),
			$index
		);
	}

	public function save( WC_Product $product ): void {
		FieldControl::report( $this->fields->apply( $product, FieldControl::posted() ) );
	}

	public function save_variation( WC_Product $variation, int $index ): void {
		$field = self::field();
		$typed = FieldControl::posted()[ "variable_$field->key" ] ?? null;
		$given = [ $field->key => is_array( $typed ) ? $typed[ $index ] ?? null : null ];

		FieldControl::report(
			array_map(
				static fn( string $refusal ): string => "#{$variation->get_id()} $refusal",
				$this->fields->apply( $variation, $given )
			)
		);
	}
}
