<?php
declare(strict_types=1);

namespace Vitrin\OpenSearch;

use Vitrin\Storage\StoredValue;

/**
 * After a failure the cluster is left alone for a while, and twice as long after each further one.
 *
 * @phpstan-type Trouble array{kind: string, detail: string, until: int, failures: int}
 *
 * @internal
 */
enum ClusterPause: string {
	case Reads  = 'vitrin_opensearch_reads';
	case Writes = 'vitrin_opensearch_writes';

	/** In seconds. */
	private const SHORTEST = 15;
	private const LONGEST  = 300;

	/** @return Trouble|null The last failure, until a request has succeeded. */
	public function trouble(): ?array {
		$stored = StoredValue::is_loaded( $this->value ) ? get_option( $this->value ) : null;
		$shape  = array_fill_keys( [ 'kind', 'detail' ], 'is_string' )
			+ array_fill_keys( [ 'until', 'failures' ], 'is_int' );

		/** @var Trouble|null */
		return StoredValue::has_shape( $stored, $shape ) ? $stored : null;
	}

	/** Once the pause is over, the first request to ask begins a new one, so that a crowd does not all try at once. */
	public function may_try(): bool {
		$trouble = $this->trouble();
		if ( ! $trouble ) {
			return true;
		}
		$left = $trouble['until'] - time();

		return ( $left <= 0 || $left > self::LONGEST )
			&& update_option( $this->value, [ 'until' => time() + self::SHORTEST ] + $trouble, true );
	}

	public function begin( ClusterFailure $failure ): void {
		$failures = min( 10, max( 0, $this->trouble()['failures'] ?? 0 ) );
		$trouble  = [
			'kind'     => $failure->kind,
			'detail'   => $failure->getMessage(),
			'until'    => time() + min( self::LONGEST, self::SHORTEST << $failures ),
			'failures' => $failures + 1,
		];
		update_option( $this->value, $trouble, true );
	}

	public function end(): void {
		if ( StoredValue::is_loaded( $this->value ) ) {
			delete_option( $this->value );
		}
	}
}
