<?php
declare(strict_types=1);

namespace Vitrin\Markup;

use WP_HTML_Tag_Processor;

/**
 * Keeps hidden markup from downloading anything, until `src/shared/deferred-media.ts` wakes it.
 * A `template` element would do that too, but forms and interactive blocks inside one are never set up.
 *
 * @internal
 */
final class DeferredMedia {
	private const SOURCES = [
		'AUDIO'  => [ 'src' ],
		'EMBED'  => [ 'src' ],
		'IFRAME' => [ 'src' ],
		'OBJECT' => [ 'data' ],
		'SCRIPT' => [ 'src' ],
		'SOURCE' => [ 'src' ],
		'VIDEO'  => [ 'src', 'poster' ],
	];

	public static function in( string $html ): string {
		// In a template part, WordPress turns an embed's address into its player only after the blocks are rendered.
		$tags = new WP_HTML_Tag_Processor( $GLOBALS['wp_embed']->autoembed( $html ) );
		while ( $tags->next_tag() ) {
			// A lazy image that is not displayed is not fetched.
			if ( 'IMG' === $tags->get_tag() ) {
				$tags->set_attribute( 'loading', 'lazy' );
				$tags->remove_attribute( 'fetchpriority' );
			}
			$held = [];
			foreach ( self::SOURCES[ (string) $tags->get_tag() ] ?? [] as $name ) {
				$held[ $name ] = $tags->get_attribute( $name );
				$tags->remove_attribute( $name );
			}
			// The name has no `data-` prefix on purpose. WordPress lets any author write `data-` attributes, who could
			// then have a script's address woken.
			$held = array_filter( $held, 'is_string' );
			if ( $held ) {
				$tags->set_attribute( 'vitrin-deferred', (string) wp_json_encode( $held ) );
			}
		}
		return $tags->get_updated_html();
	}
}
