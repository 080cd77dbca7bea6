<?php
declare(strict_types=1);

namespace Vitrin\Blocks;

/** Reads a block's attributes as the types they should have, whatever was stored. */
final class Attributes {
	/** @param array<string, mixed> $values */
	public function __construct( private readonly array $values ) {}

	public function flag( string $name, bool $fallback = false ): bool {
		return filter_var( $this->values[ $name ] ?? $fallback, FILTER_VALIDATE_BOOL, FILTER_NULL_ON_FAILURE ) ?? $fallback;
	}

	public function number( string $name, int $fallback, int $min, int $max ): int {
		$value = $this->values[ $name ] ?? null;
		return is_numeric( $value ) ? (int) max( $min, min( $max, (float) $value ) ) : $fallback;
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
		return $choices[ (int) $index ];
	}

	/** @return list<string> */
	public function words( string $name ): array {
		$value = $this->values[ $name ] ?? [];
		$words = is_array( $value ) ? array_filter( $value, 'is_scalar' ) : wp_parse_list( $this->text( $name ) );
		return array_values( array_unique( array_map( 'strval', $words ) ) );
	}

	/** @return list<string> The texts of an array, in order and with their repeats, less the blank ones. */
	public function lines( string $name ): array {
		$lines = array_map( static fn( mixed $line ): string => is_scalar( $line ) ? trim( (string) $line ) : '', (array) ( $this->values[ $name ] ?? [] ) );
		return array_values( array_filter( $lines, static fn( string $line ): bool => '' !== $line ) );
	}

	/** @return list<int> */
	public function ids( string $name, int $limit ): array {
		$ids = array_map( 'intval', array_filter( $this->words( $name ), 'ctype_digit' ) );
		return array_slice( array_values( array_unique( array_filter( $ids ) ) ), 0, $limit );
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
}
