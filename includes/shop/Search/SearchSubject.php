<?php
declare(strict_types=1);

namespace Vitrin\Search;

use Vitrin\Indexing\IndexingSubject;
use Vitrin\Settings\SettingsSubject;
use Vitrin\Wiring\Subject;

/**
 * Finding and ranking products by text.
 *
 * @internal
 */
final class SearchSubject implements Subject {
	public readonly Searches $searches;

	private readonly SearchTableEngine $engine;

	public function __construct(
		private readonly IndexingSubject $indexing,
		private readonly SettingsSubject $settings,
	) {
		$this->engine   = new SearchTableEngine(
			$indexing->state,
			$indexing->changes,
			$indexing->jobs,
			$settings->values
		);
		$this->searches = new Searches( $this->engine );
	}

	public function register(): void {
		( new SynonymTexts( $this->settings->values ) )->register();
		( new TranslationChanges( $this->engine, $this->indexing->changes, $this->indexing->jobs ) )->register();
	}
}
