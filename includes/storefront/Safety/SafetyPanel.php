<?php
declare(strict_types=1);

namespace Vitrin\Safety;

use Vitrin\ProductFields\FieldControl;
use Vitrin\ProductFields\FieldSet;
use WC_Product;
use WP_Post;

/**
 * The "Product safety" panel of the product screen, and what the owner is told there and in the list of products.
 *
 * @internal
 */
final class SafetyPanel {
	private const ID = 'vitrin-safety-data';

	public function __construct( private readonly FieldSet $fields ) {}

	public function register(): void {
		add_filter( 'woocommerce_product_data_tabs', [ $this, 'add_tab' ] );
		add_action( 'woocommerce_product_data_panels', [ $this, 'render' ] );
		add_action( 'woocommerce_admin_process_product_object', [ $this, 'save' ] );
		add_action( 'edit_form_top', [ $this, 'warn' ] );
		add_filter( 'display_post_states', [ $this, 'mark_in_list' ], 10, 2 );
	}

	public static function print_gaps( SafetySheet $sheet ): void {
		if ( $sheet->gaps() ) {
			wp_admin_notice(
				'<strong>' . esc_html__( 'Product safety', 'vitrin' ) . ':</strong> '
					. esc_html( implode( ' ', $sheet->gaps() ) ),
				[ 'type' => 'warning' ]
			);
		}
	}

	/**
	 * @param array<string, mixed> $tabs
	 * @return array<string, mixed>
	 */
	public function add_tab( array $tabs ): array {
		$tabs['vitrin_safety'] = [
			'label'    => __( 'Product safety', 'vitrin' ),
			'target'   => self::ID,
			'class'    => [ 'vitrin-safety-tab' ],
			'priority' => 65,
		];
		return $tabs;
	}

	public function render(): void {
		$id       = (int) get_the_ID();
		$in_force = SafetySheets::of_product( $id );

		printf(
			'<div id="%s" class="panel woocommerce_options_panel hidden"><p>%s <a href="%s">%s</a></p>',
			esc_attr( self::ID ),
			esc_html__( 'Enter the manufacturer once, on the brand. Fill in here only what differs for this product: its manufacturer, responsible person, warnings or documents then replace the brand’s.', 'vitrin' ),
			esc_url( admin_url( 'edit-tags.php?post_type=product&taxonomy=' . SafetySheets::BRANDS ) ),
			esc_html__( 'Edit brands', 'vitrin' )
		);
		foreach ( $this->fields->all() as $field ) {
			$inherited = SafetyFields::placeholder( $field, $in_force );
			FieldControl::render( $field, FieldControl::PANEL_ROW, $field->stored( 'post', $id ), $inherited );
		}
		echo '</div>';
	}

	public function save( WC_Product $product ): void {
		FieldControl::report( $this->fields->apply( $product, FieldControl::posted() ) );
	}

	public function warn( WP_Post $post ): void {
		if ( 'product' === $post->post_type ) {
			self::print_gaps( SafetySheets::of_product( $post->ID ) );
		}
	}

	/**
	 * An import or the REST API has no screen to warn on.
	 *
	 * @param array<string, string> $states
	 * @return array<string, string>
	 */
	public function mark_in_list( array $states, mixed $post ): array {
		$is_product = $post instanceof WP_Post && 'product' === $post->post_type;

		return $is_product && SafetySheets::of_product( $post->ID )->lacks_responsible_person()
			? $states + [ 'vitrin_safety' => esc_html__( 'No responsible person in the EU', 'vitrin' ) ]
			: $states;
	}
}
