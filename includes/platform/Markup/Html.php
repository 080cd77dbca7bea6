<?php
declare(strict_types=1);

namespace Vitrin\Markup;

/**
 * Prints and captures markup.
 *
 * @internal
 */
final class Html {
	/**
	 * For an element that is not a block's wrapper, or attributes that `get_block_wrapper_attributes()` would drop.
	 *
	 * @param array<string, string|int|float|bool> $attributes True prints the name alone, and false nothing.
	 */
	public static function attributes( array $attributes ): void {
		foreach ( $attributes as $name => $value ) {
			if ( is_bool( $value ) ) {
				echo $value ? ' ' . esc_attr( $name ) : '';
			} else {
				// Unlike esc_attr(), this keeps a typed `&amp;` as typed, and JSON whole.
				// phpcs:ignore WordPress.Security.EscapeOutput
				printf( ' %s="%s"', esc_attr( $name ), htmlspecialchars( (string) $value ) );
			}
		}
	}

	/**
	 * Returns what a callback prints. If it throws, the buffer is closed, so that later output is not swallowed.
	 *
	 * @param callable(): mixed $work
	 */
	public static function capture( callable $work ): string {
		ob_start();
		try {
			$work();
		} finally {
			$html = (string) ob_get_clean();
		}
		return $html;
	}

	/** @param array<string, mixed> $props What a React island starts from. */
	public static function props( array $props ): void {
		self::attributes(
			[ 'data-props' => (string) wp_json_encode( $props, JSON_HEX_TAG | JSON_HEX_AMP | JSON_HEX_APOS ) ]
		);
	}
}
