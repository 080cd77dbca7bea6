<?php
declare(strict_types=1);

namespace Vitrin\Swatches;

/**
 * Tells a colour from any other text, since nothing else may reach a style attribute.
 *
 * @internal
 */
final class CssColor {
	private const NAMES = 'aliceblue antiquewhite aqua aquamarine azure beige bisque black blanchedalmond blue
		blueviolet brown burlywood cadetblue chartreuse chocolate coral cornflowerblue cornsilk crimson cyan darkblue
		darkcyan darkgoldenrod darkgray darkgreen darkgrey darkkhaki darkmagenta darkolivegreen darkorange darkorchid
		darkred darksalmon darkseagreen darkslateblue darkslategray darkslategrey darkturquoise darkviolet deeppink
		deepskyblue dimgray dimgrey dodgerblue firebrick floralwhite forestgreen fuchsia gainsboro ghostwhite gold
		goldenrod gray green greenyellow grey honeydew hotpink indianred indigo ivory khaki lavender lavenderblush
		lawngreen lemonchiffon lightblue lightcoral lightcyan lightgoldenrodyellow lightgray lightgreen lightgrey
		lightpink lightsalmon lightseagreen lightskyblue lightslategray lightslategrey lightsteelblue lightyellow lime
		limegreen linen magenta maroon mediumaquamarine mediumblue mediumorchid mediumpurple mediumseagreen
		mediumslateblue mediumspringgreen mediumturquoise mediumvioletred midnightblue mintcream mistyrose moccasin
		navajowhite navy oldlace olive olivedrab orange orangered orchid palegoldenrod palegreen paleturquoise
		palevioletred papayawhip peachpuff peru pink plum powderblue purple rebeccapurple red rosybrown royalblue
		saddlebrown salmon sandybrown seagreen seashell sienna silver skyblue slateblue slategray slategrey snow
		springgreen steelblue tan teal thistle tomato transparent turquoise violet wheat white whitesmoke yellow
		yellowgreen';

	private const NUMBER = '[+-]?(?:\d+|\d*\.\d+)';

	/** A name, a hex colour with or without its `#`, `rgb()` or `hsl()`, as CSS. Null for anything else. */
	public static function parse( string $text ): ?string {
		$text = strtolower( trim( $text ) );
		if ( preg_match( '/^#?([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/D', $text, $hex ) ) {
			return "#$hex[1]";
		}
		$name = str_replace( ' ', '', $text );
		if ( in_array( $name, (array) preg_split( '/\s+/', self::NAMES ), true ) ) {
			return $name;
		}
		$part        = self::NUMBER . '%?';
		$with_commas = "(?:\s*,\s*$part){2,3}";
		$with_spaces = "(?:\s+$part){2}(?:\s*/\s*$part)?";

		return preg_match(
			"#^(?:rgba?\(\s*$part|hsla?\(\s*" . self::NUMBER . "(?:deg)?)(?:$with_commas|$with_spaces)\s*\)$#D",
			$text
		)
			? $text
			: null;
	}
}
