<?php
declare(strict_types=1);

namespace Vitrin\Delivery;

use Vitrin\Markup\Shortened;

/**
 * A number of working days, from the fewest to the most.
 *
 * @internal
 */
final class Days {
	public const LIMIT = 180;

	/** Only a unit that means days may follow, or "2 weeks" would be read as two days. */
	private const TYPED = '/^(\d{1,3})(?: ?(?:\p{Pd}+|−|~|\.{2,}|to|till|bis|à|or|eller) ?(\d{1,3}))?'
		. '(?: ?(?:d|(?:(?:working|business|work) ?)?days?|(?:arbets|var)?dag(?:ar)?)\.?)?$/u';

	public function __construct( public readonly int $fewest, public readonly int $most ) {}

	/** Reads "3", "2-4" or "2 to 4 days". Null for anything else, and past the limit. */
	public static function typed( string $typed ): ?self {
		$text = mb_strtolower( trim( (string) preg_replace( '/\s+/u', ' ', $typed ) ) );
		if ( ! preg_match( self::TYPED, $text, $found ) ) {
			return null;
		}
		$both = [ (int) $found[1], (int) ( $found[2] ?? $found[1] ) ];
		return max( $both ) > self::LIMIT ? null : new self( min( $both ), max( $both ) );
	}

	/** Why a field's text cannot be used. Empty if it can, or if the field is empty. */
	public static function fault( string $typed ): string {
		return '' === trim( $typed ) || self::typed( $typed ) ? '' : sprintf(
			/* translators: 1: what was typed, 2: a number. */
			__( '“%1$s” is not a number of days. Type a whole number or a range, such as 2–4, of up to %2$d days.', 'vitrin' ),
			Shortened::text( $typed, 60 ),
			self::LIMIT
		);
	}

	public function plus( self $other ): self {
		return new self( $this->fewest + $other->fewest, $this->most + $other->most );
	}

	/** The days for a parcel that must wait for both. */
	public function or_later( self $other ): self {
		return new self( max( $this->fewest, $other->fewest ), max( $this->most, $other->most ) );
	}
}
