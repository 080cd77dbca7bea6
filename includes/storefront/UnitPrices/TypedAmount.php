<?php
declare(strict_types=1);

namespace Vitrin\UnitPrices;

use Vitrin\ProductFields\Refusal;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is text, escaped where it is shown.

/**
 * A content amount as owners type it: `0,75 l`, `750ml`, `1 000 g`, `6 x 33 cl`. Files come from suppliers, so the
 * shop's own separators settle nothing, and what could mean two amounts is refused.
 *
 * @internal
 */
final class TypedAmount {
	/** Says that there is no unit price, whatever would be inherited. */
	public const NONE = '-';

	private const MOST = 1000000000;

	private const SHAPE = '/^(?:(?<packs>\d+) ?(?:st |pcs )?[x×*] ?)?(?<number>[.,]?\d(?:[\d.,\'’ ]*\d)?) ?(?<unit>.*?)(?: ?[x×*] ?(?<times>\d+))?(?: ?℮)?$/iu';

	private function __construct( public readonly Content $content, private readonly string $text ) {}

	/**
	 * @param string $text With single, plain spaces.
	 * @return string The form to store, which reads back as the same amount.
	 * @throws Refusal
	 */
	public static function tidy( string $text ): string {
		return in_array( $text, [ self::NONE, '–', '—' ], true ) ? self::NONE : self::read( $text )->text;
	}

	/** Null for what is no amount. */
	public static function content( string $stored ): ?Content {
		try {
			return self::read( $stored )->content;
		} catch ( Refusal ) {
			return null;
		}
	}

	private static function read( string $text ): self {
		if ( ! preg_match( self::SHAPE, $text, $parts ) || ( '' !== $parts['packs'] && isset( $parts['times'] ) ) ) {
			throw self::unreadable( $text );
		}
		$packs   = (int) ( $parts['times'] ?? ( '' === $parts['packs'] ? 1 : $parts['packs'] ) );
		$symbol  = self::symbol( $parts['unit'], $text );
		$form    = ( $packs > 1 ? "$packs x " : '' ) . "%s $symbol";
		$number  = self::number( $parts['number'], $form, $text );
		$content = $packs * $number <= self::MOST ? Content::of( $packs * $number, $symbol ) : null;

		$is_split   = Measure::Piece === $content?->measure && floor( $number ) !== $number;
		$is_unclear = Measure::Metre === $content?->measure && $packs > 1;

		$fault = match ( true ) {
			/* translators: %s: what was typed. */
			! $content => __( '“%s” is out of range. The number must be above 0 and at most 1 000 000 000.', 'vitrin' ),
			/* translators: %s: what was typed. */
			$is_split => __( '“%s” is not a whole number of pieces.', 'vitrin' ),
			/* translators: %s: what was typed. */
			$is_unclear => __( '“%s” could be an area or several lengths. Write the total, such as 6 m² or 6 m.', 'vitrin' ),
			default => '',
		};
		if ( ! $content || '' !== $fault ) {
			throw new Refusal( sprintf( $fault, $text ) );
		}
		return new self( $content, sprintf( $form, self::written( $number ) ) );
	}

	private static function symbol( string $unit, string $text ): string {
		return Content::symbol( $unit ) ?? throw match ( true ) {
			'' === $unit => new Refusal(
				/* translators: %s: what was typed. */
				sprintf( __( '“%s” has no unit. Add one, such as g, kg, ml, l, m, m² or pcs.', 'vitrin' ), $text )
			),
			(bool) preg_match( '/^\p{L}[\p{L} .]*[2-3²³]?$/u', $unit ) => new Refusal(
				/* translators: 1: what was typed, 2: its unit. */
				sprintf( __( '“%1$s” has the unknown unit “%2$s”. Use one such as g, kg, ml, l, m, m² or pcs.', 'vitrin' ), $text, $unit )
			),
			default => self::unreadable( $text ),
		};
	}

	/** @param string $form A format for the amount with another number, for the advice. */
	private static function number( string $digits, string $form, string $text ): float {
		if ( self::is_ambiguous( $digits ) ) {
			throw new Refusal(
				sprintf(
					/* translators: 1: what was typed, such as "1,500 kg", 2: a comma or full stop, 3: "1500 kg", 4: "1.5 kg". */
					__( '“%1$s” is ambiguous: “%2$s” could be a thousands separator or a decimal sign. Write %3$s or %4$s.', 'vitrin' ),
					$text,
					$digits[-4],
					sprintf( $form, str_replace( [ '.', ',' ], '', $digits ) ),
					sprintf( $form, strtr( self::written( (float) strtr( $digits, ',', '.' ) ), '.', $digits[-4] ) )
				)
			);
		}
		if ( preg_match( '/^([1-9]\d{0,2}([., \'’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/u', $digits, $groups ) ) {
			$digits = str_replace( $groups[2], '', $groups[1] ) . '.' . ( $groups[3] ?? '0' );
		}
		return preg_match( '/^\d*[.,]?\d+$/', $digits )
			? round( (float) strtr( $digits, ',', '.' ), 6 )
			: throw self::unreadable( $text );
	}

	private static function is_ambiguous( string $digits ): bool {
		return (bool) preg_match( '/^[1-9]\d{0,2}[.,]\d{3}$/', $digits );
	}

	/** Three decimals get a fourth, so that they cannot be taken for thousands. */
	private static function written( float $number ): string {
		$digits = rtrim( rtrim( sprintf( '%.6F', $number ), '0' ), '.' );

		return self::is_ambiguous( $digits ) ? "{$digits}0" : $digits;
	}

	private static function unreadable( string $text ): Refusal {
		return new Refusal(
			/* translators: %s: what was typed. */
			sprintf( __( '“%s” is not an amount. Write a number and a unit, such as 750 ml or 6 x 33 cl.', 'vitrin' ), $text )
		);
	}
}
