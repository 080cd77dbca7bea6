<?php
declare(strict_types=1);

namespace Vitrin\Compare;

/**
 * What `templates/compare.php` prints.
 *
 * @phpstan-type Column array{id: int, name: string, url: string, image: string, button: string}
 * @phpstan-type Row array{label: string, cells: list<string>, differs: bool}
 * @phpstan-type Suggestion array{id: int, name: string, image: string}
 *
 * @internal
 */
final class Comparison {
	/**
	 * @param list<Column>     $columns     `id` is the one that was asked for, which may be a translation's.
	 * @param list<Row>        $rows        A cell is HTML, and empty for a product that has no such value.
	 * @param list<Suggestion> $suggestions Similar products to add.
	 */
	public function __construct(
		public readonly array $columns,
		public readonly array $rows,
		public readonly array $suggestions,
		public readonly bool $has_share,
	) {}

	public function has_differences(): bool {
		return in_array( true, array_column( $this->rows, 'differs' ), true );
	}

	/** The address of this comparison, or of one with a product more or less. */
	public function url( int $with = 0, int $without = 0 ): string {
		return ComparePage::url(
			array_values( array_diff( [ ...array_column( $this->columns, 'id' ), $with ], [ 0, $without ] ) )
		);
	}
}
