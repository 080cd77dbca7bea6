<?php
declare(strict_types=1);

namespace Vitrin\Demo;

use RuntimeException;

/** Gathers rows, and inserts them many at a time. */
final class Rows {
	private const PER_STATEMENT = 250;

	/** @var array<string, list<array<string, float|int|string|null>>> */
	private array $tables = [];

	/** @param array<string, float|int|string|null> $row With the same columns for every row of a table. */
	public function add( string $table, array $row ): void {
		$this->tables[ $table ][] = $row;
	}

	public function flush(): void {
		global $wpdb;

		$literal = static fn( float|int|string|null $value ): string => null === $value
			? 'NULL'
			: $wpdb->prepare( '%s', (string) $value );

		$wpdb->query( 'START TRANSACTION' );
		foreach ( $this->tables as $table => $rows ) {
			foreach ( array_chunk( $rows, self::PER_STATEMENT ) as $chunk ) {
				$values = array_map(
					static fn( array $row ): string => '(' . implode( ',', array_map( $literal, $row ) ) . ')',
					$chunk
				);
				$names  = implode( ',', array_keys( $chunk[0] ) );
				$sql    = "INSERT INTO $wpdb->prefix$table ($names) VALUES " . implode( ',', $values );
				// phpcs:ignore WordPress.DB.PreparedSQL -- Each value is prepared above.
				if ( false === $wpdb->query( $sql ) ) {
					throw new RuntimeException( "Cannot write to $table: $wpdb->last_error" );
				}
			}
		}
		$wpdb->query( 'COMMIT' );
		$this->tables = [];
	}
}
