<?php
declare(strict_types=1);

namespace Vitrin\Filters;

use Vitrin\Catalog\CatalogSubject;
use Vitrin\Wiring\Subject;

/** Narrowing a list of products, with a count for each option. */
final class FiltersSubject implements Subject {
	public readonly Index $index;

	public function __construct( private readonly CatalogSubject $catalog ) {
		$this->index = new Index( $catalog->changes );
	}

	public function register(): void {
		( new Upkeep( $this->index, $this->catalog->changes ) )->register();
	}
}
