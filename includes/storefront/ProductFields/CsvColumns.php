<?php
declare(strict_types=1);

namespace Vitrin\ProductFields;

use WC_Product;
use WC_Product_CSV_Importer;

/**
 * A column for each field in WooCommerce's product importer and exporter.
 *
 * @internal
 */
final class CsvColumns {
	public function __construct( private readonly FieldSet $fields ) {}

	public function register(): void {
		$this->register_columns();
		add_filter( 'woocommerce_product_import_pre_insert_product_object', [ $this, 'import' ], 5, 2 );
		add_filter( 'woocommerce_product_export_row_data', [ $this, 'export' ], 10, 2 );
		add_filter( 'woocommerce_product_export_skip_meta_keys', [ $this, 'skip_meta' ] );
	}

	/** Only the columns, for fields that are not stored in the row's product. */
	public function register_columns(): void {
		add_filter( 'woocommerce_csv_product_import_mapping_options', [ $this, 'add_columns' ] );
		add_filter( 'woocommerce_csv_product_import_mapping_default_columns', [ $this, 'recognise' ], 10, 2 );
		add_filter( 'woocommerce_product_importer_formatting_callbacks', [ $this, 'keep_text' ], 10, 2 );
		add_filter( 'woocommerce_product_export_product_default_columns', [ $this, 'add_columns' ] );
	}

	/**
	 * @param array<string, mixed> $columns
	 * @return array<string, mixed>
	 */
	public function add_columns( array $columns ): array {
		return $columns + array_column( $this->fields->all(), 'label', 'key' );
	}

	/**
	 * Maps a heading that is a field's label, English label or key, in any letter case and with any spacing.
	 *
	 * @param array<string, string> $columns  By heading.
	 * @param array<string>         $headings The file's.
	 * @return array<string, string>
	 */
	public function recognise( array $columns, array $headings = [] ): array {
		$fold = static fn( string $name ): string =>
			(string) preg_replace( '/[^\p{L}\p{N}]+/u', '', mb_strtolower( $name ) );

		$keys = [];
		foreach ( $this->fields->all() as $key => $field ) {
			$names = [ $field->label, $field->english, $key, "Meta: $field->meta" ];
			$keys += array_fill_keys( array_map( $fold, $names ), $key );
		}
		foreach ( $headings as $heading ) {
			$columns += array_filter( [ $heading => $keys[ $fold( $heading ) ] ?? '' ] );
		}
		return $columns;
	}

	/**
	 * WooCommerce would treat our cells as HTML. They are text, less the apostrophe that its exporter puts before what
	 * a spreadsheet could take for a formula.
	 *
	 * @param array<callable> $callbacks By column.
	 * @return array<callable>
	 */
	public function keep_text( array $callbacks, WC_Product_CSV_Importer $importer ): array {
		$ours = array_intersect( $importer->get_mapped_keys(), array_keys( $this->fields->all() ) );
		$read = static fn( mixed $cell ): string => (string) preg_replace( '/^\'(?=[=+@-])/', '', (string) $cell );

		return array_replace( $callbacks, array_fill_keys( array_keys( $ours ), $read ) );
	}

	/**
	 * @param array<string, mixed> $row
	 * @throws Refusal The importer then leaves the product as it was, and shows the message, as HTML, in its report.
	 */
	public function import( WC_Product $product, array $row ): WC_Product {
		$refusals = $this->fields->apply( $product, $row );

		return $refusals ? throw new Refusal( esc_html( implode( ' ', $refusals ) ) ) : $product;
	}

	/**
	 * Only a product's own values are exported, so that what it inherits is still inherited after an import.
	 *
	 * @param array<string, mixed> $row
	 * @return array<string, mixed>
	 */
	public function export( array $row, WC_Product $product ): array {
		return $this->fields->fill_csv_row( $row, 'post', $product->get_id() );
	}

	/**
	 * @param list<string> $keys
	 * @return list<string>
	 */
	public function skip_meta( array $keys ): array {
		return [ ...$keys, ...array_column( $this->fields->all(), 'meta' ) ];
	}
}
