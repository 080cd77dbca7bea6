<?php
declare(strict_types=1);

namespace Vitrin\Demo;

use Vitrin\Filters;
use Vitrin\Plugin;
use Vitrin\Search;

/** Products that are written by SQL would otherwise wait for the background jobs. */
final class Indexes {
	public static function build(): void {
		$vitrin = Plugin::instance();

		( new Filters\Upkeep( $vitrin->filter_index, $vitrin->changes ) )->sweep( 0, INF );

		$builder = new Search\Builder( $vitrin->search_index, new Search\State() );
		$builder->begin();
		$builder->work( INF );
		$builder->tidy();
	}
}
