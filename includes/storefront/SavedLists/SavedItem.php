<?php
declare(strict_types=1);

namespace Vitrin\SavedLists;

/**
 * An item of a shopper's list: a product or variation, and what the shopper chose that its ID does not say.
 *
 * @internal
 */
final class SavedItem {
	/** The width of the table's column. */
	private const LONGEST_CHOICE = 1000;

	/**
	 * @param array<string, string> $choice Values by their field in the product's form, such as `attribute_pa_size`.
	 */
	private function __construct( public readonly int $id, public readonly array $choice ) {}

	/** Reads `42`, or `42:attribute_pa_size=small`. Null for anything else. */
	public static function from_key( mixed $key ): ?self {
		if (
			! ( is_int( $key ) || is_string( $key ) )
			|| ! preg_match( '/^([1-9]\d{0,14})(?::(.*))?\z/', (string) $key, $parts )
		) {
			return null;
		}
		$choice = [];
		foreach ( array_filter( explode( '&', $parts[2] ?? '' ) ) as $pair ) {
			[ $field, $value ] = array_map( 'urldecode', explode( '=', $pair, 2 ) ) + [ 1 => '' ];
			if (
				! str_starts_with( $field, 'attribute_' ) || '' === $value || ! preg_match( '//u', "$field=$value" )
			) {
				return null;
			}
			$choice[ $field ] = $value;
		}
		ksort( $choice );
		$item = new self( (int) $parts[1], $choice );

		return strlen( $item->query() ) > self::LONGEST_CHOICE ? null : $item;
	}

	/**
	 * @param array<mixed> $keys
	 * @return array<int|string, self> By the key as it was given.
	 */
	public static function from_keys( array $keys ): array {
		$keys = array_filter( $keys, static fn( mixed $key ): bool => is_int( $key ) || is_string( $key ) );

		return array_filter( array_map( self::from_key( ... ), array_combine( $keys, $keys ) ) );
	}

	public function key(): int|string {
		return $this->choice ? "$this->id:{$this->query()}" : $this->id;
	}

	public function query(): string {
		return http_build_query( $this->choice, '', '&' );
	}
}
