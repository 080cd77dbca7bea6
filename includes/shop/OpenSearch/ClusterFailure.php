<?php
declare(strict_types=1);

namespace Vitrin\OpenSearch;

use RuntimeException;

/**
 * The cluster did not do what it was asked. The message is its own, or the network's, and has no secret in it.
 *
 * @internal
 */
final class ClusterFailure extends RuntimeException {
	/** A request that is too large for the cluster. That says nothing of its health. */
	public const TOO_LARGE = 'too_large';

	/** The index has been deleted. */
	public const NO_INDEX = 'no_index';

	/** @param string $kind One of those, or another that `ClusterStatus::explain()` knows. */
	public function __construct( public readonly string $kind, string $message = '' ) {
		parent::__construct( $message );
	}
}
