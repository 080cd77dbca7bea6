<?php
declare(strict_types=1);

namespace Vitrin\OpenSearch;

use Vitrin\Indexing\DocumentTable;
use Vitrin\Indexing\IndexFailure;
use Vitrin\Indexing\ProductDocument;
use Vitrin\Indexing\ProductRecords;
use Vitrin\Search\SearchLanguages;

/**
 * This site's indexes on the cluster. Every method may throw a ClusterFailure.
 *
 * @phpstan-import-type Rows from ClusterRows
 *
 * @internal
 */
final class ClusterIndexes {
	public function __construct( private readonly ClusterClient $client ) {}

	/** Makes an empty index for a build, in place of any that was being built. */
	public function begin( int $products ): void {
		$this->remove( array_keys( array_filter( $this->all(), static fn( bool $serves ): bool => ! $serves ) ) );
		$this->client->call(
			'PUT',
			ClusterState::alias() . '-' . DocumentTable::stamp(),
			ClusterDocument::index( $products ) + [ 'aliases' => [ ClusterState::next_alias() => new \stdClass() ] ]
		);
	}

	/** Lets the index that has been built serve, and deletes the others, in one step. */
	public function swap(): void {
		$next = ClusterState::next_alias();
		$this->client->call( 'POST', "$next/_refresh" );
		$index = (string) array_key_first( $this->client->call( 'GET', "$next/_alias" ) );

		$this->remove(
			array_values( array_diff( array_keys( $this->all() ), [ $index ] ) ),
			[
				[ 'add' => compact( 'index' ) + [ 'alias' => ClusterState::alias() ] ],
				[ 'remove' => compact( 'index' ) + [ 'alias' => $next ] ],
			]
		);
	}

	public function remove_all(): void {
		$this->remove( array_keys( $this->all() ) );
	}

	/**
	 * @param Rows         $rows
	 * @param int          $read_at The microsecond before they were read. The latest read wins.
	 * @param list<string> $aliases Of the indexes to write to.
	 * @param bool         $is_live Searches must see the changes when this returns.
	 * @return array<int, ClusterFailure> By product, those that were refused.
	 * @throws IndexFailure If the products cannot be read.
	 */
	public function write( array $rows, int $read_at, array $aliases, bool $is_live ): array {
		$living = array_filter( $rows, static fn( array $row ): bool => '' !== $row['created'] );
		$words  = SearchLanguages::documents( $living ? ProductRecords::read( array_keys( $living ) ) : [] );

		$lines = [];
		$ids   = [];
		foreach ( $rows as $id => $row ) {
			$facts  = isset( $living[ $id ] )
				? ProductDocument::from_json( $id, $row['facts'] ) ?? throw new IndexFailure( true )
				: null;
			$fields = $facts ? ClusterDocument::of( $facts, $row, $words[ $id ] ?? [] ) : null;
			foreach ( $aliases as $alias ) {
				$target = [
					'_index'       => $alias,
					'_id'          => $id,
					'version'      => $read_at,
					'version_type' => 'external_gte',
				];
				$ids[]  = $id;
				array_push( $lines, ...$fields ? [ [ 'index' => $target ], $fields ] : [ [ 'delete' => $target ] ] );
			}
		}
		// A write would otherwise make an index that is missing, without our mappings. A delete ignores the parameter.
		if ( count( $living ) < count( $rows ) ) {
			$this->client->call( 'GET', implode( ',', $aliases ) . '/_alias' );
		}
		$refresh = $is_live ? 'true' : 'false';
		$items   = $this->client->stream( "_bulk?require_alias=true&refresh=$refresh", $lines )['items'] ?? [];

		$refused = [];
		foreach ( $ids as $at => $id ) {
			$item = (array) current( (array) ( $items[ $at ] ?? [] ) );
			// A conflict means that a later read is there already.
			if ( ! isset( $item['status'] ) || ( isset( $item['error'] ) && 409 !== $item['status'] ) ) {
				$refused[ $id ] = $this->client->refusal( (int) ( $item['status'] ?? 0 ), $item['error'] ?? null );
			}
		}
		return $refused;
	}

	/** @return array{int, int} Of the index that serves: see `ClusterRows::totals()`. */
	public function totals(): array {
		[ $answer ] = $this->client->search(
			ClusterState::alias(),
			[
				'size'             => 0,
				'track_total_hits' => true,
				'aggs'             => [ 'total' => [ 'sum' => [ 'field' => 'checksum' ] ] ],
			]
		);
		return [ (int) $answer['hits']['total']['value'], (int) $answer['aggregations']['total']['value'] ];
	}

	/** @return array<string, bool> By name, whether each serves. */
	private function all(): array {
		return array_map(
			static fn( array $index ): bool => isset( $index['aliases'][ ClusterState::alias() ] ),
			$this->client->call( 'GET', ClusterState::alias() . '*/_alias' )
		);
	}

	/**
	 * @param list<string>               $names
	 * @param list<array<string, mixed>> $actions To be done in the same step.
	 */
	private function remove( array $names, array $actions = [] ): void {
		foreach ( $names as $index ) {
			$actions[] = [ 'remove_index' => compact( 'index' ) ];
		}
		if ( $actions ) {
			$this->client->call( 'POST', '_aliases', compact( 'actions' ) );
		}
	}
}
