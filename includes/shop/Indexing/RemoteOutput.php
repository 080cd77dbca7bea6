<?php
declare(strict_types=1);

namespace Vitrin\Indexing;

/**
 * The indexer's output to a search cluster, if the site has one. Each method does one step, and says whether it did
 * any.
 * A cluster that fails is tried again later, and is no failure of the indexer's.
 *
 * @internal
 */
interface RemoteOutput {
	/** Sends documents that have changed. */
	public function send_changes(): bool;

	/** @param int $generation Of the text output that serves. Each new one gets a new index on the cluster too. */
	public function build( int $generation ): bool;
}
