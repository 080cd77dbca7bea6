<?php
declare(strict_types=1);

namespace Vitrin\Markup;

/**
 * Turns what WooCommerce hands out as HTML into text for JSON.
 *
 * @internal
 */
final class PlainText {
	/** A title is text: its entities are decoded, and anything that looks like a tag stays as typed. */
	public static function title( string $title ): string {
		return html_entity_decode( $title, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
	}

	/**
	 * A line for each paragraph, list item or break, without what is struck, a button or only for screen readers.
	 *
	 * @return list<string>
	 */
	public static function lines( string $html ): array {
		$unseen = [
			'#<del\b.*?</del>#s',
			'#<(\w+) class="screen-reader-text">.*?</\1>#s',
			'#<a\b[^>]*class="button\b.*?</a>#s',
		];
		$html   = (string) preg_replace( [ ...$unseen, '#<(script|style)\b.*?</\1>#s' ], ' ', $html );
		$lines  = array_map(
			// Unlike strip_tags(), this keeps a lone "<", as in an engraving of "I <3 you".
			static fn( string|false $line ): string => (string) preg_replace(
				[ '/[ \t\r\n]+/', '/^(?: |\xC2\xA0)+|(?: |\xC2\xA0)+$/' ],
				[ ' ', '' ],
				self::title( (string) preg_replace( '#</?[a-z!][^>]*>#i', '', (string) $line ) )
			),
			(array) preg_split( '#</?(?:br|p|div|li|dl)\b[^>]*>#i', $html )
		);
		return array_values( array_diff( $lines, [ '' ] ) );
	}
}
