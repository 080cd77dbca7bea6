<?php
declare(strict_types=1);

namespace Vitrin\Variations;

use Vitrin\Wiring\Subject;

/**
 * A variable product's variations, read in bulk.
 *
 * @internal
 */
final class VariationsSubject implements Subject {
	public readonly VariationTables $tables;

	public function __construct() {
		$this->tables = new VariationTables();
	}

	public function register(): void {
		$this->tables->register();
	}
}
