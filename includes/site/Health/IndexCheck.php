<?php
declare(strict_types=1);

namespace Vitrin\Health;

use Vitrin\Catalog\Catalog;
use Vitrin\Catalog\Selection;
use Vitrin\Indexing\ChangeFeed;
use Vitrin\Indexing\IndexFailure;
use Vitrin\Indexing\IndexingSubject;

/**
 * Whether the product index serves, and keeps up with the products.
 *
 * @internal
 */
final class IndexCheck {
	/** A build that has taken this many seconds is taken to be stuck. */
	private const LONGEST_BUILD = 3600;

	/** The index is compared with the products daily, so this many seconds means that two turns were missed. */
	private const LONGEST_UNCHECKED = 3 * 86400;

	public function __construct( private readonly IndexingSubject $indexing, private readonly Catalog $catalog ) {}

	public function run(): Finding {
		// Damage shows only when the index is read, which then starts a new build.
		$this->catalog->answer( new Selection( limit: 1 ) );
		$this->catalog->answer( new Selection( limit: 1, search: 'vitrin' ) );

		$state  = $this->indexing->state->fresh();
		$status = $this->indexing->status->get();
		$advice = __( 'Open Vitrin’s settings, and keep them open until the search index is built, or run “wp vitrin search rebuild”. If this happens again, see the test of Vitrin’s background jobs.', 'vitrin' );

		if ( ! $status['isReady'] ) {
			// A generation is the microsecond that its build began.
			$began    = intdiv( max( $state['sweep']['generation'] ?? 0, $state['text'] ), 1000000 );
			$is_stuck = $began < time() - self::LONGEST_BUILD;

			return new Finding(
				$is_stuck ? Finding::CRITICAL : Finding::RECOMMENDED,
				$is_stuck
					? __( 'Vitrin’s product index has not been built', 'vitrin' )
					: __( 'Vitrin’s product index is being built', 'vitrin' ),
				[
					__( 'Until the index has been built, lists have no filters, and WooCommerce’s own search serves.', 'vitrin' ),
					sprintf(
						/* translators: 1: a number of products. 2: a larger one. */
						__( 'Products done: %1$s of %2$s.', 'vitrin' ),
						number_format_i18n( $status['progress']['done'] ?? 0 ),
						number_format_i18n( $status['progress']['total'] ?? 0 )
					),
					$advice,
				],
				Finding::settings_link()
			);
		}

		$checked = sprintf(
			/* translators: %s: a length of time, such as "3 hours". */
			__( 'It was last compared with all products %s ago, which is done daily.', 'vitrin' ),
			human_time_diff( $state['swept_at'] )
		);
		try {
			$has_backlog = count( $this->indexing->table->outdated_ids( ChangeFeed::BATCH + 1 ) ) > ChangeFeed::BATCH;
		} catch ( IndexFailure $failure ) {
			return new Finding(
				Finding::CRITICAL,
				__( 'Vitrin’s product index cannot be read', 'vitrin' ),
				[ $failure->getMessage(), __( 'See the test of Vitrin’s tables, and ask your host about the database.', 'vitrin' ) ]
			);
		}

		return $has_backlog || $state['swept_at'] < time() - self::LONGEST_UNCHECKED
			? new Finding(
				Finding::RECOMMENDED,
				__( 'Vitrin’s product index is behind', 'vitrin' ),
				[
					$has_backlog
						? __( 'Many changed products wait to be indexed. That is usual just after an import.', 'vitrin' )
						: $checked,
					__( 'Search and filters may go by old prices and stock. Choose “Rebuild the search index” in Vitrin’s settings, and see the test of Vitrin’s background jobs.', 'vitrin' ),
				],
				Finding::settings_link()
			)
			: new Finding(
				Finding::GOOD,
				__( 'Vitrin’s product index is ready', 'vitrin' ),
				[ __( 'Search, filters and product lists use it.', 'vitrin' ) . " $checked" ]
			);
	}
}
