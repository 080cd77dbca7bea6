<?php
declare(strict_types=1);

namespace Vitrin\Markup;

/**
 * Text cut to a length, for a message that quotes it. `mb_strimwidth()` is missing where PHP has no mbstring.
 *
 * @internal
 */
final class Shortened {
	/** @param int $length In characters, with the ellipsis that marks a cut. */
	public static function text( string $text, int $length ): string {
		return mb_strlen( $text ) > $length ? mb_substr( $text, 0, $length - 1 ) . '…' : $text;
	}
}
