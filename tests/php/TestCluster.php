<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Catalog\Catalog;
use Vitrin\Indexing\IndexingSubject;
use Vitrin\OpenSearch\ClusterClient;
use Vitrin\OpenSearch\ClusterPause;
use Vitrin\OpenSearch\ClusterState;
use Vitrin\OpenSearch\Connection;
use Vitrin\OpenSearch\ConnectionRoute;
use Vitrin\OpenSearch\OpenSearchSubject;
use Vitrin\Plugin;

/** The `opensearch` suite names a cluster, and then each test's shop is connected to it. */
final class TestCluster {
	public static function url() {
		return (string) getenv( 'VITRIN_TEST_OPENSEARCH' );
	}

	public static function connect() {
		$indexing = Plugin::subject( IndexingSubject::class );
		( new Connection( self::url() ) )->save();
		$indexing->indexer->work( INF );

		add_filter( 'vitrin_opensearch_patience', fn() => 60 );
		add_filter( Catalog::ENGINE, [ self::class, 'catch_up' ], 5 );
	}

	/** Does the background's part, so that the cluster is the one that answers. */
	public static function catch_up( $engine ) {
		Plugin::subject( IndexingSubject::class )->changes->flush();
		do {
			$has_sent = Plugin::subject( OpenSearchSubject::class )->feed->send_changes();
		} while ( $has_sent );

		return $engine;
	}

	/** @return array What would have made the database answer in its place. */
	public static function disconnect() {
		$troubles = array_filter( [ ClusterPause::Reads->trouble(), ClusterPause::Writes->trouble() ] );
		$troubles = ClusterState::get()['serving'] ? $troubles : [ ...$troubles, 'No index serves.' ];
		ConnectionRoute::leave( new Connection( self::url() ) );

		return $troubles;
	}

	public static function call( $method, $path, $body = null ) {
		return ( new ClusterClient( new Connection( self::url() ), 60 ) )->call( $method, $path, $body );
	}
}
