<?php
declare(strict_types=1);

namespace Vitrin\Demo;

use Vitrin\Indexing\IndexingSubject;
use Vitrin\Plugin;

/** Products that are written by SQL would otherwise wait for the daily sweep. */
final class Indexes {
	public static function build(): void {
		$indexing = Plugin::subject( IndexingSubject::class );

		$indexing->jobs->start();
		$indexing->changes->flush();
		$indexing->indexer->begin_build();
		$indexing->indexer->work( INF );
	}
}
