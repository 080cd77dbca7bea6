<?php
declare(strict_types=1);

namespace Vitrin\Indexing;

/**
 * Gives the documents of a few products. It needs no index: what that lacks is read from the products themselves.
 *
 * @internal
 */
final class DocumentReader {
	public function __construct(
		private readonly DocumentTable $documents,
		private readonly IndexState $state,
		private readonly ChangeFeed $changes,
		private readonly IndexJobs $jobs,
		private readonly DocumentMaker $maker,
	) {}

	/**
	 * @param list<int> $ids
	 * @return array<int, ProductDocument> By ID, of those that are products.
	 * @throws IndexFailure If the products cannot be read either.
	 */
	public function of( array $ids ): array {
		$this->changes->flush();
		$pack = $this->state->get()['pack'];
		try {
			$documents = $ids && $pack ? $this->documents->current( $ids ) : [];
		} catch ( IndexFailure $failure ) {
			$this->jobs->notice_miss( $pack, $failure->is_damaged );
			$documents = [];
		}

		$missing = array_values( array_diff( $ids, array_keys( $documents ) ) );
		return $documents + ( $missing ? $this->maker->of( ProductRecords::read( $missing ) ) : [] );
	}
}
