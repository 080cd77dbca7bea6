<?php
declare(strict_types=1);

namespace Vitrin\Commerce;

use Vitrin\Markup\PlainText;

/**
 * Prices as plain text, for JSON and for messages.
 *
 * @internal
 */
final class PriceText {
	/** The price to pay, without the struck price, the tax label or the wording for screen readers. */
	public static function of_html( string $html ): string {
		return implode(
			' ',
			PlainText::lines(
				(string) preg_replace( '#<small class="tax_label">.*?</small>|(?=<small\b)#s', ' ', $html )
			)
		);
	}

	/** Right to left, a plain space makes "2 495" two numbers, shown as "495 2". A no-break space keeps it one. */
	public static function joined_thousands( mixed $separator ): mixed {
		return ' ' === $separator && is_rtl() ? "\u{a0}" : $separator;
	}

	public static function of_amount( float $amount ): string {
		return self::of_html( wc_price( $amount ) );
	}
}
