<?php
declare(strict_types=1);

namespace Vitrin\Indexing;

use Vitrin\Storage\Table;

/**
 * The indexer's output for search. A query that fails throws an IndexFailure.
 *
 * @internal
 */
interface TextOutput {
	public function table(): Table;

	/** What it depends on beside the products, such as the site's languages. When that changes, it is built anew. */
	public function basis(): string;

	/**
	 * @param array<int, ProductRecord> $records By product.
	 * @return array<int, int> A fingerprint of all that it would keep of each. It is told of a change only when that
	 *         differs.
	 */
	public function digests( array $records ): array;

	/**
	 * @param array<int, ProductRecord|null> $records By product. Null for one that is gone.
	 * @param int                            $read_at The microsecond before they were read. The latest read wins.
	 */
	public function renew( array $records, int $read_at ): void;

	/**
	 * Writes a part of a new build, beside the one that serves. After a crash it is given the same part again.
	 *
	 * @param int                     $after   The ID that the part before it ended with, or 0.
	 * @param iterable<ProductRecord> $records
	 */
	public function build( int $generation, int $after, iterable $records ): void;

	/** Whether so much has been renewed since this build that searches would be quicker with a new one. */
	public function is_worn( int $generation ): bool;

	public function drop_before( int $generation ): void;
}
