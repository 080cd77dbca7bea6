<?php
declare(strict_types=1);

namespace Vitrin\Search;

use Vitrin\Catalog\Changes;
use Vitrin\Catalog\Record;

/** Keeps the index current between builds. */
final class Updates {
	/** With more products than this to index anew, a rebuild is quicker, and leaves searches less to read. */
	private const MANY = 2000;

	public function __construct( private readonly Index $index, private readonly State $state, private readonly Changes $changes, private readonly Upkeep $upkeep ) {}

	public function register(): void {
		$this->changes->listen( $this->renew( ... ) );
		add_action( 'edited_term', [ $this, 'notice_term' ], 20, 3 );
	}

	/** Its name may have changed, or for a category its place. */
	public function notice_term( int $term_id, int $taxonomy_id, string $taxonomy ): void {
		if ( ! str_starts_with( $taxonomy, 'pa_' ) && ! in_array( $taxonomy, [ 'product_cat', 'product_tag', 'product_brand' ], true ) ) {
			return;
		}

		$children = get_term_children( $term_id, $taxonomy );
		$ids      = get_objects_in_term( [ $term_id, ...is_array( $children ) ? $children : [] ], $taxonomy );
		$ids      = is_array( $ids ) ? array_map( 'intval', $ids ) : [];
		if ( count( $ids ) > self::MANY ) {
			$this->upkeep->rebuild();
		} else {
			array_map( $this->changes->add( ... ), $ids );
		}
	}

	/**
	 * @param list<int>    $ids
	 * @param list<Record> $records Of those that still exist.
	 */
	private function renew( array $ids, array $records ): void {
		$state      = $this->state->get();
		$generation = $state['serving'] ? $state['serving'] : $state['building']['generation'] ?? 0;
		if ( ! $generation ) {
			return;
		}

		$records = array_column( $records, null, 'id' );
		try {
			$known = $this->index->read( $generation, [ Terms::RENEWED, ...array_map( Terms::digest( ... ), $ids ) ] );
		} catch ( Unreadable ) {
			// It only spares the writes that would change nothing.
			$known = [];
		}
		$segment = new Segment();
		foreach ( $ids as $id ) {
			$document = isset( $records[ $id ] ) ? new Document( $records[ $id ] ) : null;
			$digest   = crc32( (string) wp_json_encode( $document->terms ?? [] ) );
			$digests  = array_column( $known[ Terms::digest( $id ) ] ?? [], 'detail', 'renewed_at' );

			// Every order saves its products, and seldom changes a word.
			if ( $digests && $digests[ max( array_keys( $digests ) ) ] === $digest ) {
				continue;
			}
			if ( $document ) {
				$segment->add( $id, $document );
			}
			$segment->post( Terms::digest( $id ), $id, $digest );
			$segment->post( Terms::RENEWED, $id );
		}
		$is_written = $this->index->write( 0, Index::now(), $segment->rows() );

		$renewed = strlen( implode( '', array_column( $known[ Terms::RENEWED ] ?? [], 'bytes' ) ) ) / 4;
		if ( ! $is_written || ( $renewed > self::MANY && ! $state['building'] ) ) {
			$this->upkeep->rebuild();
		}
	}
}
