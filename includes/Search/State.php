<?php
declare(strict_types=1);

namespace Vitrin\Search;

/**
 * Which build of the index serves, and how far the next one has come.
 *
 * @phpstan-type Build array{generation: int, after: int, done: int, total: int}
 * @phpstan-type Stored array{serving: int, products: int, building: Build|null}
 */
final class State {
	public const OPTION = 'vitrin_search_index';

	/** @return int 0 before the first build has finished. */
	public function serving(): int {
		return $this->get()['serving'];
	}

	/** @return Stored */
	public function get(): array {
		/** @var Stored $stored */
		$stored = (array) get_option( self::OPTION, [] ) + [
			'serving'  => 0,
			'products' => 0,
			'building' => null,
		];
		return $stored;
	}

	/** @return Stored As another process may have left it. */
	public function fresh(): array {
		wp_cache_delete( 'alloptions', 'options' );
		wp_cache_delete( self::OPTION, 'options' );
		return $this->get();
	}

	/** @param array{serving?: int, products?: int, building?: Build|null} $changes */
	public function change( array $changes ): void {
		update_option( self::OPTION, $changes + $this->fresh(), true );
	}
}
