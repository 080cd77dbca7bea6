<?php
declare(strict_types=1);

namespace Vitrin\Delivery;

use Vitrin\Markup\Shortened;

/**
 * The owner's list of closed dates, as it was typed or pasted.
 *
 * A span is its first and its last date as numbers: 20271224 for one day, and 1224 for that day of every year.
 *
 * @phpstan-type Span array{int, int}
 *
 * @internal
 */
final class ClosedDates {
	/** What a year is multiplied by in a date's number. */
	public const YEAR = 10000;

	public const LONGEST = 5000;

	private const HEADINGS = '/^(\PL*(dates?|days?|closed|from|to|start|end|name|note|reason|holidays?'
		. '|datum|dagar|stängt|stängda|från|till|slut|namn|helgdag(ar)?)\b)+\PL*$|^\D*:$/u';

	/** @var list<Span> */
	public readonly array $spans;

	/** @var list<string> A sentence for each line that cannot be used. */
	public readonly array $faults;

	public function __construct( string $typed ) {
		if ( mb_strlen( $typed ) > self::LONGEST ) {
			$this->spans  = [];
			$this->faults = [
				sprintf(
					/* translators: %s: a number. */
					__( 'The closed dates may have up to %s characters.', 'vitrin' ),
					number_format_i18n( self::LONGEST )
				),
			];
			return;
		}

		$spans        = [];
		$faults       = [];
		$are_of_pairs = false;
		foreach ( (array) preg_split( '/\R/u', $typed ) as $index => $line ) {
			$text = mb_strtolower( (string) preg_replace( [ '/#.*/', '/[^\S\t]+|\x{FEFF}/u' ], ' ', (string) $line ) );
			$text = trim( $text );
			if ( preg_match( self::HEADINGS, $text ) ) {
				// Under "From" and "To", a row's two dates are a range.
				$are_of_pairs = (bool) preg_match( '/\b(from|från|start)\b.*\b(to|till|end|slut)\b/u', $text );
			} elseif ( preg_match( '/[\pL\d]/u', $text ) ) {
				try {
					array_push( $spans, ...( new ClosedLine( $text ) )->spans( $are_of_pairs ) );
				} catch ( UnreadableLine $fault ) {
					$faults[] = sprintf(
						/* translators: 1: a line's number, 2: its text, 3: what is wrong with it. */
						__( 'Line %1$d of the closed dates, “%2$s”: %3$s', 'vitrin' ),
						$index + 1,
						Shortened::text( trim( (string) $line ), 60 ),
						$fault->getMessage()
					);
				}
			}
		}
		[ $this->spans, $this->faults ] = [ $spans, $faults ];
	}
}
