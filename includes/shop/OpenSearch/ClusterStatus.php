<?php
declare(strict_types=1);

namespace Vitrin\OpenSearch;

use Vitrin\Indexing\IndexFailure;

/**
 * How things stand with the cluster, in words for the owner.
 *
 * @internal
 */
final class ClusterStatus {
	private const PATIENCE = 5;

	/** @return array{isWell: bool, text: string}|null Null for a site without a cluster. */
	public function get(): ?array {
		$connection = Connection::current();
		if ( ! $connection ) {
			return null;
		}
		$trouble = ClusterPause::Reads->trouble() ?? ClusterPause::Writes->trouble();
		$fault   = $this->fault( $connection )
			?? ( $trouble ? self::explain( $trouble['kind'], $trouble['detail'] ) : null );
		try {
			$waiting = ( new ClusterRows() )->count_unsent( 1 );
		} catch ( IndexFailure ) {
			$waiting = 1;
		}

		return [
			'isWell' => null === $fault,
			'text'   => match ( true ) {
				null !== $fault => $fault . ' '
					. __( 'The database answers meanwhile, and no change is lost.', 'vitrin' ),
			! ClusterState::get()['serving'] => __(
				'OpenSearch is connected. The database answers until the products have been sent to it.',
				'vitrin'
			),
			$waiting > 0 => __( 'OpenSearch is connected. The database answers until the latest changes have been sent to it.', 'vitrin' ),
			default => __( 'OpenSearch answers searches and filters.', 'vitrin' ),
			},
		];
	}

	/**
	 * @param bool $tries_writing Makes and deletes an empty index too.
	 * @return string|null What is wrong with a connection.
	 */
	public function fault( Connection $connection, bool $tries_writing = false ): ?string {
		if ( ! $connection->is_valid() ) {
			return __( 'The address of OpenSearch must look like https://search.example.com:9200.', 'vitrin' );
		}
		$client = new ClusterClient( $connection, self::PATIENCE * ( $tries_writing ? 3 : 1 ) );
		try {
			$version = (array) ( $client->call( 'GET', '' )['version'] ?? [] );
			if ( 'opensearch' !== ( $version['distribution'] ?? '' ) ) {
				throw new ClusterFailure( 'other' );
			}
			if ( $tries_writing ) {
				$name = 'vitrin-trial-' . wp_generate_uuid4();
				$client->call( 'PUT', $name, ClusterDocument::index( 0 ) );
				$client->call( 'DELETE', $name );
			}
			return null;
		} catch ( ClusterFailure $failure ) {
			return self::explain( $failure->kind, $failure->getMessage() );
		}
	}

	private static function explain( string $kind, string $detail ): string {
		$text = match ( $kind ) {
			'down' => __( 'Nothing answers at the address of OpenSearch. Check its host and port, and that it is running.', 'vitrin' ),
			'slow' => __( 'OpenSearch takes too long to answer.', 'vitrin' ),
			'blocked' => __( 'This site blocks outside requests. Add the host of OpenSearch to WP_ACCESSIBLE_HOSTS.', 'vitrin' ),
			'tls' => __( 'No trusted connection to OpenSearch could be made. Check its certificate, or name its authority’s file in VITRIN_OPENSEARCH_CA.', 'vitrin' ),
			'login' => __( 'OpenSearch does not accept the user name and password.', 'vitrin' ),
			'rights' => __( 'The user of OpenSearch needs full rights to the indexes named vitrin-*.', 'vitrin' ),
			'other' => __( 'What answers at that address is not OpenSearch.', 'vitrin' ),
			'partial' => __( 'OpenSearch has answered only in part.', 'vitrin' ),
			'busy' => __( 'OpenSearch is too busy, or its disk is full.', 'vitrin' ),
			ClusterFailure::NO_INDEX => __( 'The index has gone from OpenSearch, and will be built anew.', 'vitrin' ),
			default => __( 'OpenSearch has refused a request.', 'vitrin' ),
		};
		return '' === $detail ? $text : "$text ($detail)";
	}
}
