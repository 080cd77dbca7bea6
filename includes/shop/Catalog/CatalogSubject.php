<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

use Vitrin\Wiring\Subject;

/** Which products are for sale, and the feed of changes to them. */
final class CatalogSubject implements Subject {
	public readonly Changes $changes;
	public readonly ProductQuery $query;

	public function __construct() {
		$this->changes = new Changes();
		$this->query   = new ProductQuery();
	}

	public function register(): void {
		$this->changes->register();
	}
}
