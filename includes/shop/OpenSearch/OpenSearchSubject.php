<?php
declare(strict_types=1);

namespace Vitrin\OpenSearch;

use Vitrin\Catalog\Catalog;
use Vitrin\Catalog\CatalogEngine;
use Vitrin\Indexing\IndexingSubject;
use Vitrin\Search\SearchSubject;
use Vitrin\Settings\SettingsSubject;
use Vitrin\Wiring\Subject;

/**
 * Search and filters on an OpenSearch cluster, for a site that names one.
 *
 * @internal
 */
final class OpenSearchSubject implements Subject {
	public readonly ClusterStatus $status;

	public function __construct(
		public readonly ClusterFeed $feed,
		private readonly IndexingSubject $indexing,
		private readonly SearchSubject $search,
		private readonly SettingsSubject $settings,
	) {
		$this->status = new ClusterStatus();
	}

	public function register(): void {
		$this->feed->register();
		( new ConnectionRoute( $this->status ) )->register();
		add_filter( Catalog::ENGINE, [ $this, 'engine' ] );
	}

	public function engine( CatalogEngine $database ): CatalogEngine {
		$connection = Connection::current();

		return $connection
			? new ClusterEngine(
				$database,
				$connection,
				$this->feed,
				$this->indexing,
				$this->search->searches,
				$this->settings->values
			)
			: $database;
	}
}
