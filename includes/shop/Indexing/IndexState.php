<?php
declare(strict_types=1);

namespace Vitrin\Indexing;

use Vitrin\Storage\StoredValue;

/**
 * What of the index serves, and how far a sweep has come. A generation is the microsecond that its work began.
 *
 * - `text` and `pack` are the generations of the two outputs that serve, or 0.
 * - `basis` is what the latest build went by beside the products: see `Indexer::basis()`.
 * - `sweep` goes through all products. With a `generation` it is a build: it makes the text output anew too.
 *
 * @phpstan-type Sweep array{generation: int, after: int, done: int, total: int}
 * @phpstan-type State array{
 *     format: int, text: int, pack: int, products: int, swept_at: int, basis: string, sweep: Sweep|null
 * }
 *
 * @internal
 */
final class IndexState {
	public const OPTION = 'vitrin_catalog';

	/** Of documents, packs and the text output. Raise it when one changes, and every site builds its index anew. */
	public const FORMAT = 5;

	/** @return State What cannot be read, or is of another format, counts as not built. */
	public function get(): array {
		$stored = get_option( self::OPTION );
		$stored = is_array( $stored ) && self::FORMAT === ( $stored['format'] ?? 0 ) ? $stored : [];
		$fields = array_fill_keys( [ 'generation', 'after', 'done', 'total' ], 'is_int' );

		/** @var Sweep|null $sweep */
		$sweep = StoredValue::has_shape( $stored['sweep'] ?? null, $fields ) ? $stored['sweep'] : null;
		return [
			'format'   => $stored ? self::FORMAT : 0,
			'text'     => StoredValue::number( $stored['text'] ?? 0 ),
			'pack'     => StoredValue::number( $stored['pack'] ?? 0 ),
			'products' => StoredValue::number( $stored['products'] ?? 0 ),
			'swept_at' => StoredValue::number( $stored['swept_at'] ?? 0 ),
			'basis'    => is_string( $stored['basis'] ?? null ) ? $stored['basis'] : '',
			'sweep'    => $sweep,
		];
	}

	/** @return State As another process may have left it. */
	public function fresh(): array {
		wp_cache_delete( 'alloptions', 'options' );
		wp_cache_delete( self::OPTION, 'options' );
		return $this->get();
	}

	/** Whether the tables have been made, and changes are followed. */
	public function is_started(): bool {
		return (bool) $this->get()['format'];
	}

	/** Something is stored, but no record of any format. */
	public function is_damaged(): bool {
		$stored = get_option( self::OPTION );
		return false !== $stored && ! StoredValue::has_shape( $stored, [ 'format' => 'is_int' ] );
	}

	public function is_ready(): bool {
		return $this->get()['text'] && $this->get()['pack'];
	}

	/**
	 * @param array{text?: int, pack?: int, products?: int, swept_at?: int, basis?: string, sweep?: Sweep|null} $changes
	 */
	public function change( array $changes ): void {
		update_option( self::OPTION, [ 'format' => self::FORMAT ] + $changes + $this->fresh(), true );
	}
}
