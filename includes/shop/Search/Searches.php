<?php
declare(strict_types=1);

namespace Vitrin\Search;

/**
 * Passes a search to the engine, which another plugin may have replaced.
 *
 * @internal
 */
final class Searches {
	private const IN_USE = 'vitrin_search_in_use';

	public function __construct( private readonly Engine $engine ) {}

	public function search( Query $query ): ?Results {
		/**
		 * Filters the search engine.
		 *
		 * @param Engine $engine
		 */
		$engine = apply_filters( 'vitrin_search_engine', $this->engine );

		return ( $engine instanceof Engine ? $engine : $this->engine )->search( $query );
	}

	/** Activation changes no page, so the results page stays WooCommerce's until one of our blocks has been placed. */
	public function is_in_use(): bool {
		return (bool) get_option( self::IN_USE );
	}

	public function note_use(): void {
		if ( ! $this->is_in_use() ) {
			update_option( self::IN_USE, 1, true );
		}
	}
}
