<?php
declare(strict_types=1);

namespace Vitrin\Safety;

use Vitrin\ProductFields\CsvColumns;
use Vitrin\ProductFields\FieldSet;
use Vitrin\ProductFields\Refusal;
use WC_Product;
use WC_Product_CSV_Importer;

/**
 * A brand's safety information in WooCommerce's CSV files. They have no rows for brands, so it is on its products'.
 *
 * @internal
 */
final class BrandColumns {
	/** The transient with what the running import has given each brand, since a file takes many requests. */
	private const GIVEN = 'vitrin_brand_import';

	public function __construct( private readonly FieldSet $fields ) {}

	public function register(): void {
		( new CsvColumns( $this->fields ) )->register_columns();
		add_filter( 'woocommerce_product_importer_formatting_callbacks', [ $this, 'begin' ], 10, 2 );
		// Last, so that a row which is refused for another reason leaves its brand alone.
		add_filter( 'woocommerce_product_import_pre_insert_product_object', [ $this, 'import' ], PHP_INT_MAX, 2 );
		add_filter( 'woocommerce_product_export_row_data', [ $this, 'export' ], 10, 2 );
	}

	/** WooCommerce has no action for the start of an import, but asks for these callbacks before each batch. */
	public function begin( mixed $callbacks, WC_Product_CSV_Importer $importer ): mixed {
		if ( empty( $importer->get_params()['start_pos'] ) ) {
			delete_transient( self::GIVEN . get_current_user_id() );
		}
		return $callbacks;
	}

	/**
	 * An empty cell changes nothing, so that a brand need be filled in on only one of its rows.
	 *
	 * @param array<string, mixed> $row
	 * @throws Refusal The importer then leaves the product as it was, and shows the message, as HTML, in its report.
	 */
	public function import( WC_Product $product, array $row ): WC_Product {
		[ $values, $refusals ] = $this->fields->read( $row );

		$values = array_diff( $values, [ '' ] );
		if ( ! $values && ! $refusals ) {
			return $product;
		}
		$brands  = empty( $row['brand_ids'] ) || $product->is_type( 'variation' )
			? SafetySheets::brands( $product->get_parent_id() ? $product->get_parent_id() : $product->get_id() )
			: SafetySheets::without_parents( wp_parse_id_list( $row['brand_ids'] ) );
		$brand   = 1 === count( $brands ) ? $brands[0] : 0;
		$given   = array_filter( (array) get_transient( self::GIVEN . get_current_user_id() ), 'is_array' );
		$earlier = $given[ $brand ] ?? [];
		$refusal = match ( true ) {
			(bool) $refusals => implode( ' ', $refusals ),
			! $brand => __( 'The brand’s columns need a product with exactly one brand.', 'vitrin' ),
			! current_user_can( 'edit_term', $brand ) => __( 'You are not allowed to edit brands.', 'vitrin' ),
			default => $this->conflicts( $values, $earlier ),
		};
		if ( '' !== $refusal ) {
			throw new Refusal( esc_html( $refusal ) );
		}
		if ( array_diff_key( $values, $earlier ) ) {
			FieldSet::store_in_term( $brand, $values );
			set_transient(
				self::GIVEN . get_current_user_id(),
				[ $brand => $values + $earlier ] + $given,
				HOUR_IN_SECONDS
			);
		}
		return $product;
	}

	/**
	 * @param array<string, mixed> $row
	 * @return array<string, mixed>
	 */
	public function export( array $row, WC_Product $product ): array {
		$brands = $product->is_type( 'variation' ) ? [] : SafetySheets::brands( $product->get_id() );

		return 1 === count( $brands ) ? $this->fields->fill_csv_row( $row, 'term', $brands[0] ) : $row;
	}

	/**
	 * Or an owner's edit of one exported row would be undone, unseen, by the brand's next row.
	 *
	 * @param array<string, string> $values  By meta key.
	 * @param array<mixed>          $earlier The same, from the brand's earlier rows.
	 */
	private function conflicts( array $values, array $earlier ): string {
		$differing = array_diff_assoc( array_intersect_key( $values, $earlier ), $earlier );
		$labels    = array_intersect_key( array_column( $this->fields->all(), 'label', 'meta' ), $differing );

		return $labels
			? sprintf(
				/* translators: %s: the names of one or more columns. */
				__( 'An earlier row gives this brand another value in “%s”. Make the rows agree, or fill in only one of them.', 'vitrin' ),
				implode( ', ', $labels )
			)
			: '';
	}
}
