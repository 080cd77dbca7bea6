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

	public function __construct( IndexingSubject $indexing, SettingsSubject $settings ) {
		$this->searches = new Searches(
			new SearchTableEngine(
				new SearchTable(),
				$indexing->state,
				$indexing->changes,
				$indexing->jobs,
				$settings->values
			)
		);
	}

	public function register(): void {}
}
