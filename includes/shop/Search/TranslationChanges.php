<?php
declare(strict_types=1);

namespace Vitrin\Search;

use Vitrin\Indexing\ChangeFeed;
use Vitrin\Indexing\IndexJobs;
use Vitrin\Languages\Languages;

/**
 * Has the products that show a text indexed anew when its translation changes.
 *
 * @internal
 */
final class TranslationChanges {
	/** With more changed texts than this, going through all products is quicker than searching for each. */
	private const MOST = 50;

	public function __construct(
		private readonly SearchTableEngine $engine,
		private readonly ChangeFeed $changes,
		private readonly IndexJobs $jobs,
	) {}

	public function register(): void {
		add_action( Languages::CHANGED, [ $this, 'notice' ] );
	}

	/** @param array<string>|null $texts In the default language. Null if any may have changed. */
	public function notice( ?array $texts ): void {
		$ids = null === $texts || count( $texts ) > self::MOST ? null : $this->showing( $texts );
		null === $ids ? $this->jobs->sweep_soon() : $this->changes->add( $ids );
	}

	/**
	 * @param array<string> $texts
	 * @return list<int>|null Every product that has one of them, and perhaps more. Null while there is no index.
	 */
	private function showing( array $texts ): ?array {
		$default = (string) array_key_first( SearchLanguages::indexes() );
		$found   = [];
		foreach ( $texts as $text ) {
			$results = $this->engine->search( new Query( mb_substr( $text, 0, Query::LIMIT ), null, $default ) );
			if ( ! $results ) {
				return null;
			}
			$found += $results->scores;
		}
		return array_keys( $found );
	}
}
