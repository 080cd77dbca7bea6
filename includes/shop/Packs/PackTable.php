<?php
declare(strict_types=1);

namespace Vitrin\Packs;

use Vitrin\Indexing\IndexFailure;
use Vitrin\Indexing\SetsOutput;
use Vitrin\Storage\Sql;
use Vitrin\Storage\Table;

// phpcs:disable WordPress.PHP.DiscouragedPHPFunctions -- wpdb refuses binary data, and JSON cannot hold it.

/**
 * The stored packs, a row for each part. A pack is never changed: a new generation takes its place.
 *
 * @internal
 */
final class PackTable implements SetsOutput {
	/** In one statement. MySQL may be set to refuse more than 4 MB. */
	private const MOST_BYTES = 500000;

	private readonly Table $table;

	public function __construct() {
		$this->table = new Table(
			'vitrin_catalog_packs',
			'generation bigint(20) NOT NULL,
			part varchar(32) NOT NULL,
			checksum varchar(16) NOT NULL,
			data longtext NOT NULL,
			PRIMARY KEY  (generation,part)'
		);
	}

	public function table(): Table {
		return $this->table;
	}

	/** @throws IndexFailure */
	public function open( int $generation, bool $with_ids ): Pack {
		return new Pack( fn( array $names ): array => $this->read( $generation, $names ), $with_ids );
	}

	public function pack( int $generation, iterable $documents ): void {
		$rows  = [];
		$bytes = 0;
		foreach ( ( new PackBuilder( $documents, time() ) )->parts() as $name => $content ) {
			$data     = base64_encode( serialize( $content ) );
			$part     = md5( $name );
			$checksum = hash( 'xxh3', $data );
			$rows[]   = compact( 'generation', 'part', 'checksum', 'data' );
			$bytes   += strlen( $data );

			if ( $bytes > self::MOST_BYTES || Pack::HEADER === $name ) {
				if ( ! $this->table->insert( $rows ) ) {
					throw new IndexFailure();
				}
				[ $rows, $bytes ] = [ [], 0 ];
			}
		}
	}

	public function drop_before( int $generation ): void {
		$this->table->query( "DELETE FROM {$this->table->name()} WHERE generation < $generation" );
	}

	/**
	 * @param list<string> $names
	 * @return array<string, array<mixed>>
	 * @throws IndexFailure
	 */
	private function read( int $generation, array $names ): array {
		$keys = array_map( 'md5', $names );
		$rows = $this->table->rows(
			"SELECT part, checksum, data FROM {$this->table->name()} WHERE generation = $generation AND part IN ( " . Sql::texts( $keys ) . ' )'
		);
		$rows = array_column( $rows ?? throw new IndexFailure(), null, 'part' );

		$parts = [];
		foreach ( array_combine( $names, $keys ) as $name => $key ) {
			if ( ! isset( $rows[ $key ] ) || hash( 'xxh3', $rows[ $key ]->data ) !== $rows[ $key ]->checksum ) {
				throw new IndexFailure( true );
			}
			$parts[ $name ] = (array) unserialize(
				base64_decode( $rows[ $key ]->data ),
				[ 'allowed_classes' => false ]
			);
		}
		return $parts;
	}
}
