<?php
declare(strict_types=1);

namespace Vitrin\Storage;

/**
 * Reads values that may have any shape: from a request, an import, a search and replace or another plugin.
 *
 * @internal
 */
final class StoredValue {
	/** @return int 0 for anything but a whole number that is not negative. */
	public static function number( mixed $value ): int {
		return is_int( $value ) || is_string( $value ) ? max( 0, (int) filter_var( $value, FILTER_VALIDATE_INT ) ) : 0;
	}

	/**
	 * @param array<string, callable(mixed): bool> $fields
	 * @phpstan-assert-if-true array<string, mixed> $value
	 */
	public static function has_shape( mixed $value, array $fields ): bool {
		foreach ( $fields as $name => $fits ) {
			if ( ! is_array( $value ) || ! $fits( $value[ $name ] ?? null ) ) {
				return false;
			}
		}
		return true;
	}

	/** Whether an autoloaded option exists. `get_option()` would spend a query on finding that it does not. */
	public static function is_loaded( string $option ): bool {
		return isset( wp_load_alloptions()[ $option ] );
	}
}
