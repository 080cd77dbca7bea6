<?php
declare(strict_types=1);

namespace Vitrin\Search;

use Vitrin\Indexing\ChangeFeed;
use Vitrin\Indexing\IndexFailure;
use Vitrin\Indexing\IndexJobs;
use Vitrin\Indexing\IndexState;
use Vitrin\Settings\Settings;

/**
 * Vitrin's own engine.
 *
 * @internal
 */
final class SearchTableEngine implements Engine {
	public function __construct(
		private readonly IndexState $state,
		private readonly ChangeFeed $changes,
		private readonly IndexJobs $jobs,
		private readonly Settings $settings,
	) {}

	public function search( Query $query ): ?Results {
		$generation = $this->state->get()['text'];
		try {
			if ( ! $generation ) {
				throw new IndexFailure();
			}
			if ( ! Words::in( Words::normal( $query->text ) ) ) {
				return new Results( [] );
			}
			$this->changes->flush();
			$synonyms = new Synonyms( SynonymTexts::in_current_language( $this->settings ) );
			return WordSearch::in_table( $generation, $query, $synonyms );
		} catch ( IndexFailure $failure ) {
			$this->jobs->notice_miss( $generation, $failure->is_damaged );
			return null;
		}
	}
}
