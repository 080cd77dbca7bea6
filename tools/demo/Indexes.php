<?php
declare(strict_types=1);

namespace Vitrin\Demo;

use Vitrin\Catalog\CatalogSubject;
use Vitrin\Filters;
use Vitrin\Filters\FiltersSubject;
use Vitrin\Plugin;
use Vitrin\Search;
use Vitrin\Search\SearchSubject;

/** Products that are written by SQL would otherwise wait for the background jobs. */
final class Indexes {
	public static function build(): void {
		( new Filters\Upkeep( Plugin::subject( FiltersSubject::class )->index, Plugin::subject( CatalogSubject::class )->changes ) )->sweep( 0, INF );

		$builder = new Search\Builder( Plugin::subject( SearchSubject::class )->index, new Search\State() );
		$builder->begin();
		$builder->work( INF );
		$builder->tidy();
	}
}
