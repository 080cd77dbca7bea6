<?php
declare(strict_types=1);

namespace Vitrin\Indexing;

/**
 * The index's status and controls, for the settings screen and WP-CLI alike.
 *
 * @internal
 */
final class IndexStatus {
	public function __construct(
		private readonly IndexState $state,
		private readonly Indexer $indexer,
		private readonly IndexJobs $jobs,
	) {}

	/** @return array{isReady: bool, products: int, builtAt: string, progress: array{done: int, total: int}|null} */
	public function get(): array {
		$state  = $this->state->fresh();
		$sweep  = $state['sweep'];
		$format = get_option( 'date_format' ) . ' ' . get_option( 'time_format' );

		$done  = $sweep['done'] ?? $state['products'];
		$total = $sweep && ! $sweep['total']
			? (int) array_sum( (array) wp_count_posts( 'product' ) )
			: $sweep['total'] ?? $done;
		// A build's last step is the pack.
		$is_working = $sweep || $state['pack'] <= $state['text'];

		return [
			'isReady'  => $this->state->is_ready(),
			'products' => $state['products'],
			'builtAt'  => $state['text'] ? (string) wp_date( $format, intdiv( $state['text'], 1000000 ) ) : '',
			'progress' => $is_working ? [
				'done'  => $done,
				'total' => max( 1, $total, $done ),
			] : null,
		];
	}

	public function rebuild(): void {
		$this->jobs->rebuild();
	}

	/**
	 * @return bool Whether there may be more to do.
	 * @throws IndexFailure
	 */
	public function advance(): bool {
		return $this->indexer->work( 1 );
	}
}
