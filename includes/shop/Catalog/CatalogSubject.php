<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

use Vitrin\Indexing\IndexingSubject;
use Vitrin\Packs\PackTable;
use Vitrin\Search\SearchSubject;
use Vitrin\Wiring\Subject;

/**
 * Which products are for sale, to this visitor, at what price.
 *
 * @internal
 */
final class CatalogSubject implements Subject {
	public readonly Catalog $catalog;

	public function __construct( IndexingSubject $indexing, SearchSubject $search ) {
		$text   = new TextRanking( $search->searches );
		$engine = new DatabaseEngine(
			$indexing->table,
			$indexing->documents,
			new PackTable(),
			$indexing->state,
			$indexing->changes,
			$indexing->sale_times,
			$indexing->jobs,
			$text
		);

		$this->catalog = new Catalog( $engine, new PlainEngine( $text ), new QueryNarrowing(), $indexing->documents );
	}

	public function register(): void {}
}
