<?php
declare(strict_types=1);

namespace Vitrin\Safety;

use Vitrin\ProductFields\Refusal;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is text, escaped where it is shown.

/**
 * E-mail and web addresses, as owners type them.
 *
 * @internal
 */
final class TypedContact {
	/** In any alphabet: `is_email()` refuses info@möbler.example. */
	private const HOST = '(?:[\p{L}\p{N}-]+\.)+[\p{L}\p{N}-]{2,}';

	/** @throws Refusal */
	public static function tidy( string $text ): string {
		$each = preg_split( '/[,;]? |[,;]$|[,;](?=\S*(@|www\.|:\/\/))/i', $text, -1, PREG_SPLIT_NO_EMPTY );

		return implode(
			', ',
			array_map( static fn( string $one ): string => self::one( $one, $text ), $each ? $each : [] )
		);
	}

	private static function one( string $address, string $text ): string {
		if ( preg_match( '/^<?(?:mailto:)?([\p{L}\p{N}._%+\'-]+)@(' . self::HOST . ')>?$/iu', $address, $parts ) ) {
			return "$parts[1]@" . mb_strtolower( $parts[2] );
		}
		if (
			preg_match( '~^(https?://)?(' . self::HOST . ')((?::\d+)?(?:[/?#][^<>"]*)?)$~iu', $address, $parts )
			// Or a telephone number with full stops would pass.
			&& preg_match( '/\p{L}/u', $parts[2] )
		) {
			return mb_strtolower( ( '' === $parts[1] ? 'https://' : $parts[1] ) . $parts[2] ) . $parts[3];
		}
		/* translators: %s: what was typed. */
		throw new Refusal( sprintf( __( '“%s” is not an e-mail or web address.', 'vitrin' ), $text ) );
	}
}
