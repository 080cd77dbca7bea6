<?php
declare(strict_types=1);

namespace Vitrin\Storage;

use stdClass;

// phpcs:disable WordPress.DB.PreparedSQL -- Callers prepare their SQL. Here only names and integers are interpolated.

/**
 * One of our database tables. A query that fails is announced, so that the table can be mended, and tried once more.
 *
 * @internal
 */
final class Table {
	/**
	 * The start of an action's name, which ends with a table's short name. It fires when that table has lost its rows.
	 */
	public const EMPTIED = 'vitrin_table_emptied_';

	/** The action that fires when a query fails. It gets the `Table`. */
	public const FAILED = 'vitrin_table_failed';

	private const ROWS_PER_INSERT = 500;

	/** @param string $definition Its columns and keys, one to a line, as `dbDelta()` reads them. */
	public function __construct( public readonly string $short_name, private readonly string $definition ) {}

	/** Not cached, since the prefix changes when a network switches site. */
	public function name(): string {
		return $GLOBALS['wpdb']->prefix . $this->short_name;
	}

	/** Creates it, or adds the columns and keys that it lacks. */
	public function create(): void {
		global $wpdb;

		$table = "{$this->name()} (\n$this->definition\n) {$wpdb->get_charset_collate()};";
		if ( ! $this->exists() ) {
			// The first requests after an update all come here at once, and `dbDelta()` would fail in all but one.
			$wpdb->query( "CREATE TABLE IF NOT EXISTS $table" );
			return;
		}
		if ( ! function_exists( 'dbDelta' ) ) {
			require_once ABSPATH . 'wp-admin/includes/upgrade.php';
		}
		dbDelta( "CREATE TABLE $table" );
	}

	/** MariaDB commits an open transaction at a `DROP`, even if there is nothing to drop. */
	public function drop(): void {
		if ( $this->exists() ) {
			$GLOBALS['wpdb']->query( "DROP TABLE IF EXISTS {$this->name()}" );
		}
	}

	public function exists(): bool {
		global $wpdb;

		return (bool) $wpdb->get_var( $wpdb->prepare( 'SHOW TABLES LIKE %s', $this->name() ) );
	}

	/** @return list<string>|null All of them if the table is missing, and null if the database does not say. */
	public function missing_columns(): ?array {
		global $wpdb;

		preg_match_all( '/^\s*([a-z_]+) /m', $this->definition, $wanted );
		$present = $this->exists() ? $wpdb->get_col( "SHOW COLUMNS FROM {$this->name()}" ) : [];

		return $wpdb->last_error ? null : array_values( array_diff( $wanted[1], $present ) );
	}

	/** @return list<stdClass>|null Null if it could not be read, which is not the same as no rows. */
	public function rows( string $sql ): ?array {
		return $this->query( $sql ) ? array_values( (array) $GLOBALS['wpdb']->last_result ) : null;
	}

	public function query( string $sql ): bool {
		global $wpdb;

		$was_quiet = $wpdb->suppress_errors();
		$is_done   = false !== $wpdb->query( $sql );
		$wpdb->suppress_errors( $was_quiet );
		if ( $is_done ) {
			return true;
		}
		// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It has the prefix.
		do_action( self::FAILED, $this );
		return false !== $wpdb->query( $sql );
	}

	/**
	 * @param array<array<string, int|float|string>> $rows All with the same columns.
	 * @param 'INSERT'|'INSERT IGNORE'|'REPLACE'     $verb
	 */
	public function insert( array $rows, string $verb = 'INSERT' ): bool {
		global $wpdb;

		$quote = static fn( int|float|string $value ): string => is_string( $value )
			? $wpdb->prepare( '%s', $value )
			: (string) $value;
		foreach ( array_chunk( $rows, self::ROWS_PER_INSERT ) as $chunk ) {
			$columns = implode( ', ', array_keys( $chunk[0] ) );
			$values  = implode(
				', ',
				array_map(
					static fn( array $row ): string => '(' . implode( ', ', array_map( $quote, $row ) ) . ')',
					$chunk
				)
			);
			if ( ! $this->query( "$verb INTO {$this->name()} ( $columns ) VALUES $values" ) ) {
				return false;
			}
		}
		return true;
	}

	public function clear(): void {
		$this->query( "DELETE FROM {$this->name()}" );
	}

	/** @param array<int> $ids */
	public function delete( string $column, array $ids ): void {
		if ( $ids ) {
			$this->query( "DELETE FROM {$this->name()} WHERE $column IN ( " . Sql::numbers( $ids ) . ' )' );
		}
	}
}
