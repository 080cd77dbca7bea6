<?php
declare(strict_types=1);

namespace Vitrin\Admin;

/**
 * Says why WooCommerce's product importer knows none of a file's columns. It takes the first line for the headings
 * whatever that holds, and would go on to import nothing.
 *
 * @internal
 */
final class ImportHeadingsNotice {
	public function register(): void {
		add_action( 'load-product_page_product_importer', [ $this, 'watch_mapping' ] );
	}

	/** The mapping step has no action, but it applies this filter just before it prints its form. */
	public function watch_mapping(): void {
		add_filter( 'woocommerce_csv_product_import_mapping_default_columns', [ $this, 'explain' ], PHP_INT_MAX, 2 );
	}

	/**
	 * @param array<string, string> $columns  The fields that the importer knows, by their headings.
	 * @param array<string>         $headings The cells of the file's first line.
	 * @return array<string, string>
	 */
	public function explain( array $columns, array $headings = [] ): array {
		$known = [ ...array_keys( $columns ), ...array_values( $columns ) ];
		if ( ! self::has_any( $headings, $known ) ) {
			wp_admin_notice(
				esc_html( self::cause( implode( ',', $headings ), $known ) ),
				[
					'type'               => 'warning',
					'additional_classes' => [ 'inline' ],
				]
			);
		}
		return $columns;
	}

	/** @param list<string> $known */
	private static function cause( string $line, array $known ): string {
		if ( preg_match( '/^\W*sep=/i', $line ) ) {
			return __( 'The file starts with a “sep=” line, which the importer takes for the column headings. Delete that line and upload the file again. If it names another separator than a comma, enter that as the CSV delimiter in the advanced options.', 'vitrin' );
		}
		if ( self::has_any( str_getcsv( strtr( $line, ';|', ',,' ), ',', '"', '' ), $known ) ) {
			return __( 'The file’s columns were read as one. Upload it again, and enter the sign that separates them, such as a semicolon, as the CSV delimiter in the advanced options.', 'vitrin' );
		}
		return __( 'The file’s first line has no column heading that the importer knows. If a title or an empty row stands above the headings, delete it and upload the file again. If tabs separate the columns, save the file with commas. Otherwise choose each column’s field below.', 'vitrin' );
	}

	/**
	 * @param array<string|null> $headings
	 * @param list<string>       $known
	 */
	private static function has_any( array $headings, array $known ): bool {
		$fold = static fn( ?string $name ): string => mb_strtolower( trim( (string) $name ) );

		return (bool) array_intersect( array_filter( array_map( $fold, $headings ) ), array_map( $fold, $known ) );
	}
}
