<?php
declare(strict_types=1);

namespace Vitrin\Blocks;

use Closure;

/**
 * Reads a block's attributes as the types they should have, whatever was stored.
 *
 * @internal
 */
final class BlockAttributes {
	/** @var (Closure(string, mixed, list<string>|array{min: int, max: int}|array{most: int}|null): void)|null */
	private static ?Closure $watcher = null;

	/** @param array<string, mixed> $values */
	public function __construct( private readonly array $values ) {}

	/**
	 * Reports each attribute that is read while `$work` runs. Only the code that reads an attribute knows which values
	 * it accepts, so this is how a shortcode's author is told about a bad one.
	 *
	 * @internal
	 * @template T
	 * @param Closure(string, mixed, list<string>|array{min: int, max: int}|array{most: int}|null): void $watcher Gets
	 *         each attribute that is read meanwhile: its name, its value, and what it may be if that value was not
	 *         taken as it is.
	 * @param callable(): T $work
	 * @return T
	 */
	public static function watching( Closure $watcher, callable $work ): mixed {
		[ $outer, self::$watcher ] = [ self::$watcher, $watcher ];
		try {
			return $work();
		} finally {
			self::$watcher = $outer;
		}
	}

	public function flag( string $name, bool $fallback = false ): bool {
		return filter_var( $this->values[ $name ] ?? $fallback, FILTER_VALIDATE_BOOL, FILTER_NULL_ON_FAILURE )
			?? $fallback;
	}

	public function number( string $name, int $fallback, int $min, int $max ): int {
		$value  = $this->values[ $name ] ?? null;
		$number = is_numeric( $value ) ? (int) max( $min, min( $max, (float) $value ) ) : $fallback;
		$this->report(
			$name,
			is_numeric( $value ) && (float) $value !== (float) $number ? compact( 'min', 'max' ) : null
		);
		return $number;
	}

	public function decimal( string $name, float $fallback ): float {
		$value = $this->values[ $name ] ?? null;
		return is_numeric( $value ) && is_finite( (float) $value ) ? (float) $value : $fallback;
	}

	public function text( string $name ): string {
		$value = $this->values[ $name ] ?? '';
		return is_string( $value ) ? trim( $value ) : '';
	}

	/**
	 * @template T of string
	 * @param non-empty-list<T> $choices The first is the default.
	 * @return T
	 */
	public function choice( string $name, array $choices ): string {
		$index = array_search( $this->text( $name ), $choices, true );
		$this->report( $name, false === $index && '' !== $this->text( $name ) ? $choices : null );
		return $choices[ (int) $index ];
	}

	/**
	 * @param list<string>|null $known The valid words. Others are reported to a watcher, and still returned.
	 * @return list<string>
	 */
	public function words( string $name, ?array $known = null ): array {
		$value = $this->values[ $name ] ?? [];
		$words = is_array( $value ) ? array_filter( $value, 'is_scalar' ) : wp_parse_list( $this->text( $name ) );
		$words = array_values( array_unique( array_map( 'strval', $words ) ) );
		if ( null !== $known ) {
			$this->report( $name, array_diff( $words, $known ) ? $known : null );
		}
		return $words;
	}

	/** @return list<string> The texts of an array, in order and with their repeats, less the blank ones. */
	public function lines( string $name, int $limit ): array {
		$lines = array_map(
			static fn( mixed $line ): string => is_scalar( $line ) ? trim( (string) $line ) : '',
			(array) ( $this->values[ $name ] ?? [] )
		);
		return $this->first( $name, array_filter( $lines, static fn( string $line ): bool => '' !== $line ), $limit );
	}

	/** @return list<int> */
	public function ids( string $name, int $limit ): array {
		$ids = array_map( 'intval', array_filter( $this->words( $name ), 'ctype_digit' ) );
		return $this->first( $name, array_unique( array_filter( $ids ) ), $limit );
	}

	/** The "Block spacing" support as a CSS length. WordPress itself prints it only for layout blocks. */
	public function gap(): string {
		$style = $this->values['style'] ?? null;
		$gap   = is_array( $style ) ? $style['spacing']['blockGap'] ?? '' : '';
		if ( ! is_string( $gap ) ) {
			return '';
		}
		if ( preg_match( '/^var:preset\|spacing\|([\w-]+)$/', $gap, $preset ) ) {
			return "var(--wp--preset--spacing--$preset[1])";
		}
		// A bare 0 is not a length inside calc().
		return '0' === $gap ? '0px' : ( preg_match( '/^[\d.]+[a-z%]+$/', $gap ) ? $gap : '' );
	}

	/**
	 * @template T
	 * @param array<T> $items
	 * @return list<T>
	 */
	private function first( string $name, array $items, int $most ): array {
		$this->report( $name, count( $items ) > $most ? compact( 'most' ) : null );
		return array_slice( array_values( $items ), 0, $most );
	}

	/** @param list<string>|array{min: int, max: int}|array{most: int}|null $allowed */
	private function report( string $name, ?array $allowed ): void {
		if ( self::$watcher ) {
			( self::$watcher )( $name, $this->values[ $name ] ?? null, $allowed );
		}
	}
}
