<?php
declare(strict_types=1);

namespace Vitrin\EarlySearch;

use Vitrin\Storage\Sql;
use Vitrin\Storage\Table;

// phpcs:disable WordPress.DB.PreparedSQL -- Only the table's name and the list of Sql are interpolated.

/**
 * What WooCommerce has told the early answer: the wording of each price, the pattern of a product's address, and the
 * lists of categories and pages. It holds no search and no product.
 *
 * @internal
 */
final class EarlyMemory {
	public const CATEGORIES = 'categories';
	public const PAGES      = 'pages';

	public readonly Table $table;

	public function __construct() {
		$this->table = new Table(
			'vitrin_search_early',
			'name varchar(32) NOT NULL,
			value longtext NOT NULL,
			PRIMARY KEY  (name)'
		);
	}

	/**
	 * @param list<string> $names
	 * @return array<string, string> Those that it has.
	 */
	public function read( array $names ): array {
		$rows = $this->table->rows(
			"SELECT name, value FROM {$this->table->name()} WHERE name IN ( " . Sql::texts( array_unique( $names ) ) . ' )'
		);
		return array_column( $rows ?? [], 'value', 'name' );
	}

	/** @param array<string, string> $values */
	public function write( array $values ): void {
		$row = static fn( string $name, string $value ): array => compact( 'name', 'value' );
		$this->table->insert( array_map( $row, array_keys( $values ), $values ), 'REPLACE' );
	}

	public function forget( string $name ): void {
		$this->table->query( "DELETE FROM {$this->table->name()} WHERE name = " . Sql::texts( [ $name ] ) );
	}
}
