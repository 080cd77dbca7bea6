<?php
declare(strict_types=1);

namespace Vitrin\Safety;

use Vitrin\ProductFields\FieldControl;
use Vitrin\ProductFields\FieldSet;
use WP_Term;

/**
 * The safety fields on a brand's screen, and each brand's manufacturer in their list.
 *
 * @internal
 */
final class BrandScreen {
	private const NONCE = 'vitrin_brand_nonce';

	/** The transient that keeps error messages across WordPress's redirect after a save. */
	private const REFUSALS = 'vitrin_brand_refusals';

	private const COLUMN = 'vitrin-manufacturer';

	public function __construct( private readonly FieldSet $fields ) {}

	public function register(): void {
		add_action( 'product_brand_pre_edit_form', [ $this, 'warn' ] );
		add_action( 'product_brand_edit_form', [ $this, 'render' ] );
		add_action( 'edited_product_brand', [ $this, 'save' ] );
		add_filter(
			'manage_edit-product_brand_columns',
			static fn( array $columns ): array => $columns + [ self::COLUMN => __( 'Manufacturer', 'vitrin' ) ],
			20
		);
		add_filter( 'manage_product_brand_custom_column', [ $this, 'fill_column' ], 20, 3 );
	}

	public function warn( WP_Term $brand ): void {
		$key      = self::REFUSALS . get_current_user_id();
		$refusals = get_transient( $key );
		if ( is_array( $refusals ) ) {
			delete_transient( $key );
			wp_admin_notice(
				implode( '<br>', array_map( FieldControl::kept( ... ), $refusals ) ),
				[ 'type' => 'error' ]
			);
		}
		SafetyPanel::print_gaps( SafetySheets::of_brand( $brand->term_id ) );
	}

	public function render( WP_Term $brand ): void {
		$in_force = SafetySheets::of_brand( $brand->term_id );

		printf(
			'<h2 id="vitrin-safety">%s</h2><p>%s</p><table class="form-table" role="presentation">',
			esc_html__( 'Product safety', 'vitrin' ),
			esc_html__( 'Shown on the page of each product of this brand, unless the product has its own.', 'vitrin' )
		);
		foreach ( $this->fields->all() as $field ) {
			FieldControl::render(
				$field,
				'<tr class="form-field"><th scope="row">%s</th><td>%s</td></tr>',
				$field->stored( 'term', $brand->term_id ),
				SafetyFields::placeholder( $field, $in_force )
			);
		}
		echo '</table>';
		wp_nonce_field( self::NONCE . $brand->term_id, self::NONCE, false );
	}

	/** The nonce names the brand, since a language plugin may save its translations in the same request. */
	public function save( int $id ): void {
		$posted = FieldControl::posted();
		$nonce  = $posted[ self::NONCE ] ?? null;
		if (
			is_string( $nonce )
			&& wp_verify_nonce( $nonce, self::NONCE . $id )
			&& current_user_can( 'edit_term', $id )
		) {
			$refusals = $this->fields->save_term( $id, $posted );
			if ( $refusals ) {
				set_transient( self::REFUSALS . get_current_user_id(), $refusals, MINUTE_IN_SECONDS );
			}
		}
	}

	public function fill_column( mixed $html, string $column, int $id ): mixed {
		if ( self::COLUMN !== $column ) {
			return $html;
		}
		$sheet = SafetySheets::of_brand( $id );
		$party = $sheet->manufacturer;
		$todo  = match ( true ) {
			$sheet->lacks_responsible_person() => __( 'No responsible person in the EU', 'vitrin' ),
			(bool) $sheet->gaps() => __( 'Incomplete', 'vitrin' ),
			! $party => __( 'Add manufacturer', 'vitrin' ),
			default => '',
		};
		$url   = get_edit_term_link( $id, SafetySheets::BRANDS, 'product' ) . '#vitrin-safety';
		$lines = [
			esc_html( (string) strtok( "$party?->name\n$party?->address", "\n" ) ),
			'' === $todo ? '' : sprintf( '<a href="%s">%s</a>', esc_url( $url ), esc_html( $todo ) ),
		];
		return implode( '<br>', array_filter( $lines ) );
	}
}
