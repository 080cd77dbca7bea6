<?php
declare(strict_types=1);

namespace Vitrin\Variations;

/**
 * Checks that a transient has the shape that `VariationTables` stores. One that does not is rebuilt.
 *
 * @phpstan-import-type Table from VariationTables
 * @phpstan-import-type Values from VariationTables
 *
 * @internal
 */
final class VariationShapes {
	/**
	 * @param list<string> $fields The product's.
	 * @phpstan-assert-if-true Table $table
	 */
	public static function is_table( mixed $table, array $fields ): bool {
		$values = is_array( $table ) ? $table['values'] ?? null : null;
		if (
			! is_array( $values )
			|| array_keys( $values ) !== $fields
			|| ! self::is_list_of( $table['rows'] ?? null, 'is_array' )
			|| ! self::are_galleries( $table['galleries'] ?? null )
		) {
			return false;
		}
		$counts = [];
		foreach ( $values as $list ) {
			if ( ! self::is_list_of( $list, 'is_string' ) ) {
				return false;
			}
			$counts[] = count( $list );
		}
		foreach ( $table['rows'] as $row ) {
			if ( ! self::is_list_of( $row, 'is_int' ) || count( $row ) !== 3 + count( $counts ) || $row[0] < 1 ) {
				return false;
			}
			foreach ( $counts as $column => $count ) {
				if ( $row[ 3 + $column ] < VariationTables::ANY || $row[ 3 + $column ] >= $count ) {
					return false;
				}
			}
		}
		return true;
	}

	/**
	 * @param list<string> $fields
	 * @phpstan-assert-if-true Values $summary
	 */
	public static function is_summary( mixed $summary, array $fields ): bool {
		if ( ! is_array( $summary ) || array_keys( $summary ) !== $fields ) {
			return false;
		}
		$is_value = static fn( mixed $value ): bool =>
			is_array( $value ) && is_int( $value['image'] ?? null ) && is_bool( $value['in_stock'] ?? null );
		foreach ( $summary as $values ) {
			if ( ! is_array( $values ) || array_filter( $values, $is_value ) !== $values ) {
				return false;
			}
		}
		return true;
	}

	private static function are_galleries( mixed $galleries ): bool {
		$images = is_array( $galleries ) ? $galleries['images'] ?? null : null;
		$shown  = is_array( $galleries ) ? $galleries['shown'] ?? null : null;
		$is_ids = static fn( mixed $ids ): bool => $ids && self::is_list_of( $ids, 'is_int' );

		return is_array( $images )
			&& is_array( $shown )
			&& self::is_list_of( array_values( $images ), $is_ids )
			&& self::is_list_of( array_values( $shown ), 'is_int' );
	}

	private static function is_list_of( mixed $list, callable $is_item ): bool {
		return is_array( $list )
			&& array_is_list( $list )
			&& count( array_filter( $list, $is_item ) ) === count( $list );
	}
}
