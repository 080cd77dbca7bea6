<?php
declare(strict_types=1);

namespace Vitrin\Indexing;

use Vitrin\Storage\Table;

/**
 * The indexer's output for filters and counts. A query that fails throws an IndexFailure.
 *
 * @internal
 */
interface SetsOutput {
	public function table(): Table;

	/** @param iterable<ProductDocument> $documents The whole catalogue. */
	public function pack( int $generation, iterable $documents ): void;

	public function drop_before( int $generation ): void;
}
