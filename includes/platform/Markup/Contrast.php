<?php
declare(strict_types=1);

namespace Vitrin\Markup;

/**
 * How well one colour can be read on another, as WCAG measures it.
 *
 * @internal
 */
final class Contrast {
	/** Each is `#rgb` or `#rrggbb`. The answer is from 1 to 21, and text needs 4.5. */
	public static function ratio( string $one, string $other ): float {
		$both = [ self::luminance( $one ) + 0.05, self::luminance( $other ) + 0.05 ];

		return max( $both ) / min( $both );
	}

	private static function luminance( string $color ): float {
		$digits = 4 === strlen( $color ) ? (string) preg_replace( '/\w/', '$0$0', $color ) : $color;
		$total  = 0.0;
		foreach ( [ 0.2126, 0.7152, 0.0722 ] as $at => $weight ) {
			$share  = hexdec( substr( $digits, 1 + 2 * $at, 2 ) ) / 255;
			$total += $weight * ( $share <= 0.04045 ? $share / 12.92 : ( ( $share + 0.055 ) / 1.055 ) ** 2.4 );
		}
		return $total;
	}
}
