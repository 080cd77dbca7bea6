<?php
declare(strict_types=1);

namespace Vitrin\Search;

/**
 * Passes a search to the engine, which another plugin may have replaced, and applies the owner's rules.
 *
 * @internal
 */
final class Searches {
	public function __construct( private readonly Engine $engine ) {}

	public function search( Query $query ): ?Results {
		$results = $this->chosen()->search( $query );

		return $results ? SearchRules::apply( $query, $results ) : null;
	}

	public function has_other_engine(): bool {
		return $this->chosen() !== $this->engine;
	}

	private function chosen(): Engine {
		/**
		 * Filters the search engine.
		 *
		 * @param Engine $engine
		 */
		$engine = apply_filters( 'vitrin_search_engine', $this->engine );

		return $engine instanceof Engine ? $engine : $this->engine;
	}
}
