<?php
declare(strict_types=1);

namespace Vitrin\Search;

use Vitrin\Storage\StoredValue;

/**
 * Which build of the index serves, and how far the next one has come.
 *
 * @phpstan-type Build array{generation: int, after: int, done: int, total: int}
 * @phpstan-type Builds array{serving: int, products: int, building: Build|null}
 */
final class State {
	public const OPTION = 'vitrin_search_index';

	/** @return int 0 before the first build has finished. */
	public function serving(): int {
		return $this->get()['serving'];
	}

	/** @return Builds What cannot be read counts as not built. */
	public function get(): array {
		$stored = get_option( self::OPTION );
		$stored = is_array( $stored ) ? $stored : [];
		$fields = array_fill_keys( [ 'generation', 'after', 'done', 'total' ], 'is_int' );

		/** @var Build|null $building */
		$building = StoredValue::has_shape( $stored['building'] ?? null, $fields ) && $stored['building']['generation'] > 0 ? $stored['building'] : null;
		return [
			'serving'  => StoredValue::number( $stored['serving'] ?? 0 ),
			'products' => StoredValue::number( $stored['products'] ?? 0 ),
			'building' => $building,
		];
	}

	/** @return Builds As another process may have left it. */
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
