<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Catalog\CatalogSubject;
use Vitrin\Indexing\IndexingSubject;
use Vitrin\Plugin;

abstract class CatalogTestCase extends ArchiveTestCase {
	protected function catalog() {
		return Plugin::subject( CatalogSubject::class )->catalog;
	}

	protected function indexing() {
		return Plugin::subject( IndexingSubject::class );
	}

	/** Puts every product into the stored pack, as the background job does once enough have changed. */
	protected function pack() {
		$this->indexing()->changes->flush();
		$this->indexing()->state->change( [ 'pack' => 0 ] );
		$this->indexing()->indexer->work( INF );
	}

	protected function found( $query ) {
		return array_column( $this->suggestions( $query ), 'value' );
	}

	protected function suggestions( $query ) {
		return $this->rest( 'GET', '/vitrin/v1/search', null, compact( 'query' ) )->get_data()['suggestions'];
	}

	/** The SQL that some work sends. */
	protected function queries( $work ) {
		$sent = [];
		$note = function ( $sql ) use ( &$sent ) {
			$sent[] = $sql;
			return $sql;
		};
		add_filter( 'query', $note );
		$work();
		remove_filter( 'query', $note );

		return $sent;
	}

	protected function add_reduced_rate() {
		\WC_Tax::_insert_tax_rate(
			[
				'tax_rate_country' => 'SE',
				'tax_rate'         => '6',
				'tax_rate_class'   => 'reduced-rate',
			]
		);
	}
}
