<?php
declare(strict_types=1);

namespace Vitrin\LeanPages;

/**
 * WordPress's script that draws the emoji which a browser lacks. A page with no emoji has no use for it.
 *
 * @internal
 */
final class EmojiScript {
	/** The plane of the emoji that a browser may lack, in UTF-8 or as an entity. */
	private const EMOJI = '/\xF0\x9F|&#(x1f|12[7-9])[\da-f]{3};/i';

	/** @return array<string, string> What to put in the place of each tag. */
	public static function replacements( PrintedPage $page ): array {
		$tags = array_filter(
			array_column( $page->scripts, 'html' ),
			static fn( string $tag ): bool => str_contains( $tag, 'wp-emoji-settings' )
		);

		// They are the settings, and the script that reads them. Any third would be somebody else's, and need them.
		return 2 === count( $tags ) && ! preg_match( self::EMOJI, $page->markup ) ? array_fill_keys( $tags, '' ) : [];
	}
}
