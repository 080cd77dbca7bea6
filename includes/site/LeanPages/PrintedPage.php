<?php
declare(strict_types=1);

namespace Vitrin\LeanPages;

/**
 * The scripts, links, classes and IDs of a finished page. They are found by patterns, since WordPress's HTML processor
 * takes many times as long over a whole page, and cannot remove a tag.
 *
 * @internal
 */
final class PrintedPage {
	private const TAG = '#(<script\b(?:[^<]++|<(?!/script\b))*+</script\s*>|<link\b[^>]*+>)#i';

	private const NAMES = '#\s(class|id)\s*=\s*(?|"([^"]*+)|\'([^\']*+)|([^\s>]++))#i';

	/**
	 * @param list<PrintedTag>    $scripts
	 * @param list<PrintedTag>    $links
	 * @param string              $markup  All the rest.
	 * @param array<string, true> $names   Its classes and IDs, as `.class` and `#id`.
	 */
	private function __construct(
		public readonly array $scripts,
		public readonly array $links,
		public readonly string $markup,
		private readonly array $names,
	) {}

	/** Null for a page that is past the limits of PHP's patterns. */
	public static function read( string $html ): ?self {
		$pieces = preg_split( self::TAG, $html, -1, PREG_SPLIT_DELIM_CAPTURE );
		if ( false === $pieces ) {
			return null;
		}
		$scripts = [];
		$links   = [];
		$markup  = '';
		foreach ( $pieces as $index => $piece ) {
			if ( 0 === $index % 2 ) {
				$markup .= $piece;
			} elseif ( 0 === strncasecmp( $piece, '<link', 5 ) ) {
				$links[] = new PrintedTag( $piece );
			} else {
				$scripts[] = new PrintedTag( $piece );
			}
		}
		return false === preg_match_all( self::NAMES, $markup, $found )
			? null
			: new self( $scripts, $links, $markup, self::names( $found[1], $found[2] ) );
	}

	/**
	 * @param list<string> $names Each a `.class` or an `#id`.
	 * @return string|null The first of them that an element has.
	 */
	public function first_of( array $names ): ?string {
		return array_key_first( array_intersect_key( array_flip( $names ), $this->names ) );
	}

	/**
	 * @param array<string> $attributes Each is `class` or `id`.
	 * @param array<string> $values     Theirs.
	 * @return array<string, true>
	 */
	private static function names( array $attributes, array $values ): array {
		$names = [];
		foreach ( $values as $at => $value ) {
			$sign = 'id' === strtolower( $attributes[ $at ] ) ? '#' : '.';
			foreach ( explode( ' ', strtr( $value, "\t\r\n", '   ' ) ) as $name ) {
				$names[ $sign . $name ] = true;
			}
		}
		return $names;
	}
}
