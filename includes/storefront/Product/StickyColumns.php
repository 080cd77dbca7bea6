<?php
declare(strict_types=1);

namespace Vitrin\Product;

use WP_HTML_Tag_Processor;

/**
 * Marks the columns around a gallery with a sticky setting. CSS could find
 * them with `:has()`, but would then restyle them at every click on a swatch.
 *
 * @internal
 */
final class StickyColumns {
	public function register(): void {
		add_filter( 'render_block_core/column', [ $this, 'mark' ] );
		add_filter( 'render_block_core/columns', [ $this, 'mark' ] );
	}

	public function mark( mixed $html ): mixed {
		if ( ! is_string( $html ) || ! preg_match( '/vitrin-gallery--sticky-(gallery|summary)/', $html, $sticky ) ) {
			return $html;
		}
		$tags = new WP_HTML_Tag_Processor( $html );
		$tags->next_tag();
		$tags->add_class( "vitrin-has-sticky-$sticky[1]" );
		return $tags->get_updated_html();
	}
}
