<?php
declare(strict_types=1);

namespace Vitrin\Variations;

/**
 * What can be worked out from a table of variations. `VariationTables` reads and keeps those, and describes their rows.
 *
 * @phpstan-import-type Table from VariationTables
 * @phpstan-import-type Values from VariationTables
 *
 * @internal
 */
final class TableRows {
	/**
	 * @param Table $table
	 * @return Values
	 */
	public static function summarise( array $table ): array {
		$summary = [];
		foreach ( array_keys( $table['values'] ) as $column => $field ) {
			$summary[ $field ] = [];
			foreach ( $table['rows'] as $row ) {
				$value = $table['values'][ $field ][ $row[ 3 + $column ] ] ?? '';
				$known = $summary[ $field ][ $value ] ?? null;

				$summary[ $field ][ $value ] = [
					'image'    => empty( $known['image'] ) ? $row[2] : $known['image'],
					'in_stock' => ! empty( $known['in_stock'] )
						|| ( 0 !== $row[1] && VariationTables::WITHHELD !== $row[1] ),
				];
			}
		}
		return $summary;
	}

	/**
	 * @param Table           $table
	 * @param array<int, int> $stocks By variation. Those without one are left out.
	 * @return Table
	 */
	public static function with_stocks( array $table, array $stocks ): array {
		$rows = [];
		foreach ( $table['rows'] as $row ) {
			if ( isset( $stocks[ $row[0] ] ) ) {
				$rows[] = [ $row[0], $stocks[ $row[0] ], ...array_slice( $row, 2 ) ];
			}
		}
		return compact( 'rows' ) + $table;
	}

	/**
	 * @param Table                 $table
	 * @param array<string, string> $choice
	 */
	public static function first_in( array $table, array $choice ): int {
		$is_open = static fn( string $field ): bool => '' === ( $choice[ $field ] ?? '' );

		return array_filter( array_keys( $table['values'] ), $is_open )
			? 0
			: self::fitting( $table, $choice )[0][0] ?? 0;
	}

	/**
	 * @param Table                 $table
	 * @param array<string, string> $choice A field that it lacks may have any value.
	 * @return list<list<int>> The rows.
	 */
	public static function fitting( array $table, array $choice ): array {
		$wanted = [];
		foreach ( array_keys( $table['values'] ) as $column => $field ) {
			if ( isset( $choice[ $field ] ) ) {
				$wanted[ 3 + $column ] = array_search( $choice[ $field ], $table['values'][ $field ], true );
			}
		}
		$rows = [];
		foreach ( $table['rows'] as $row ) {
			foreach ( $wanted as $column => $index ) {
				if ( VariationTables::ANY !== $row[ $column ] && $index !== $row[ $column ] ) {
					continue 2;
				}
			}
			$rows[] = $row;
		}
		return $rows;
	}
}
