<?php
declare(strict_types=1);

namespace Vitrin\Search;

use RuntimeException;
use Vitrin\Catalog\Changes;
use Vitrin\Catalog\Records;

/** Builds a new generation of the index beside the one that serves. Each segment is noted when it is written, so any process can go on from there. */
final class Builder {
	/** A segment's products. Larger ones mean fewer rows for a search to read. */
	private const SEGMENT = 2000;

	public function __construct( private readonly Index $index, private readonly State $state, private readonly int $segment_size = self::SEGMENT ) {}

	/** From the beginning, even if a build is under way. */
	public function begin(): void {
		global $wpdb;

		$this->state->change(
			[
				'building' => [
					'generation' => Index::now(),
					'after'      => 0,
					'done'       => 0,
					'total'      => (int) $wpdb->get_var( "SELECT COUNT(*) FROM $wpdb->posts WHERE post_type = 'product'" ),
				],
			]
		);
	}

	/**
	 * Does one segment.
	 *
	 * @return bool Whether there is more to do.
	 * @throws RuntimeException When the database refuses. The build stays where it was.
	 */
	public function step(): bool {
		$build = $this->state->fresh()['building'];
		if ( ! $build ) {
			return false;
		}

		$ids     = Records::ids_after( $build['after'], $this->segment_size );
		$is_read = ! $GLOBALS['wpdb']->last_error;
		$segment = new Segment();
		if ( ! $build['after'] ) {
			$segment->post( Terms::BUILT, 0 );
		}
		foreach ( array_chunk( $ids, Changes::BATCH ) as $batch ) {
			foreach ( Records::read( $batch ) as $record ) {
				$segment->add( $record->id, new Document( $record ) );
			}
		}

		try {
			$known = $this->index->words_before( $build['generation'], $build['after'] );
		} catch ( Unreadable $error ) {
			if ( ! $error->is_damaged ) {
				throw $error;
			}
			$this->begin();
			return true;
		}
		if ( ! $is_read || ! $this->index->write( $build['generation'], $build['after'], $segment->rows( $known ) ) ) {
			throw new RuntimeException( esc_html__( 'The search index could not be written to the database.', 'vitrin' ) );
		}

		// Another process has done the same segment, or has started over.
		if ( $this->state->fresh()['building'] !== $build ) {
			return true;
		}

		$is_last       = count( $ids ) < $this->segment_size;
		$build['done'] = $build['done'] + count( $ids );
		$this->state->change(
			$is_last ? [
				'serving'  => $build['generation'],
				'products' => $build['done'],
				'building' => null,
			] : [ 'building' => array_replace( $build, [ 'after' => (int) end( $ids ) ] ) ]
		);
		return ! $is_last;
	}

	/** @return bool Whether there is more to do. */
	public function work( float $seconds ): bool {
		$deadline = microtime( true ) + $seconds;
		do {
			$has_more = $this->step();
		} while ( $has_more && microtime( true ) < $deadline );

		return $has_more;
	}

	public function tidy(): void {
		$this->index->drop_before( $this->state->fresh()['serving'] );
	}
}
