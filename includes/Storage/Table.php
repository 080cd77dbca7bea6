<?php
declare(strict_types=1);

namespace Vitrin\Storage;

/** One of our database tables. */
final class Table {
	private const ROWS_PER_INSERT = 500;

	/** @param string $definition Its columns and keys, one to a line, as `dbDelta()` reads them. */
	public function __construct( private readonly string $short_name, private readonly string $definition ) {}

	/** Asked for each time, since a network's sites each have their own. */
	public function name(): string {
		return $GLOBALS['wpdb']->prefix . $this->short_name;
	}

	/** Creates it, or adds the columns and keys that it lacks. */
	public function create(): void {
		global $wpdb;

		if ( ! function_exists( 'dbDelta' ) ) {
			require_once ABSPATH . 'wp-admin/includes/upgrade.php';
		}
		dbDelta( "CREATE TABLE {$this->name()} (\n$this->definition\n) {$wpdb->get_charset_collate()};" );
	}

	/**
	 * @param array<array<string, int|float|string>> $rows All with the same columns.
	 * @param 'INSERT'|'INSERT IGNORE'|'REPLACE'     $verb
	 */
	public function insert( array $rows, string $verb = 'INSERT' ): bool {
		global $wpdb;

		$quote = static fn( int|float|string $value ): string => is_string( $value ) ? $wpdb->prepare( '%s', $value ) : (string) $value;
		foreach ( array_chunk( $rows, self::ROWS_PER_INSERT ) as $chunk ) {
			$columns = implode( ', ', array_keys( $chunk[0] ) );
			$values  = implode( ', ', array_map( static fn( array $row ): string => '(' . implode( ', ', array_map( $quote, $row ) ) . ')', $chunk ) );
			// phpcs:ignore WordPress.DB.PreparedSQL -- Each value is a number, or prepared above.
			if ( false === $wpdb->query( "$verb INTO {$this->name()} ( $columns ) VALUES $values" ) ) {
				return false;
			}
		}
		return true;
	}

	public function exists(): bool {
		global $wpdb;

		return (bool) $wpdb->get_var( $wpdb->prepare( 'SHOW TABLES LIKE %s', $this->name() ) );
	}

	public function clear(): void {
		$GLOBALS['wpdb']->query( "DELETE FROM {$this->name()}" );
	}

	/** @param array<int> $ids */
	public function delete( string $column, array $ids ): void {
		global $wpdb;

		if ( $ids ) {
			// phpcs:ignore WordPress.DB.PreparedSQL -- Integers.
			$wpdb->query( "DELETE FROM {$this->name()} WHERE $column IN ( " . Sql::numbers( $ids ) . ' )' );
		}
	}
}
