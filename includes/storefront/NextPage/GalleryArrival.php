<?php
declare(strict_types=1);

namespace Vitrin\NextPage;

use Vitrin\SavedLists\BlockUse;
use WP_HTML_Tag_Processor;

/**
 * The product page's half of the view transition from a card's picture. The card's half is
 * `src/frontend/next-page/move-picture.ts`.
 *
 * @internal
 */
final class GalleryArrival {
	private const GALLERY = 'vitrin-main-gallery';

	/** Only the picture moves. The rest of the page is not captured, so it shows and takes clicks at once. */
	private const STYLE = '@view-transition{navigation:auto}:root{view-transition-name:none}'
		. '#' . self::GALLERY . ' .vitrin-gallery__slide:first-child{view-transition-name:vitrin-picture}'
		. '::view-transition{pointer-events:none}'
		. '::view-transition-group(vitrin-picture){overflow:clip;animation-duration:.32s;animation-timing-function:cubic-bezier(.2,0,0,1)}'
		. '::view-transition-old(vitrin-picture),::view-transition-new(vitrin-picture){height:100%;object-fit:cover}'
		. '::view-transition-old(vitrin-picture):only-child{opacity:0;animation:none}';

	/** Takes the style away after the arrival, so that leaving the page by an ordinary link is no transition. */
	private const SCRIPT = 'addEventListener("pagereveal",async e=>{await e.viewTransition?.finished;document.getElementById("vitrin-arrival")?.remove()})';

	private bool $has_gallery = false;

	public function __construct( private readonly BlockUse $use ) {}

	public function register(): void {
		add_filter( 'render_block_vitrin/product-gallery', [ $this, 'mark' ] );
		add_action( 'wp_head', [ $this, 'print_head' ], 7 );
	}

	/** Marks the first gallery of the page's own product. A second picture with the same name would cancel the move. */
	public function mark( string $html ): string {
		if ( $this->has_gallery || ! is_product() ) {
			return $html;
		}
		$tags = new WP_HTML_Tag_Processor( $html );
		if (
			$tags->next_tag( [ 'class_name' => 'vitrin-gallery' ] )
			&& (string) get_queried_object_id() === $tags->get_attribute( 'data-product' )
		) {
			$tags->set_attribute( 'id', self::GALLERY );
			$this->has_gallery = true;
		}
		return $tags->get_updated_html();
	}

	/** A page without the gallery accepts the transition too, and shows none. Chromium logs an error if it does not. */
	public function print_head(): void {
		if ( ! is_product() || ! $this->use->is_noted() ) {
			return;
		}
		if ( $this->has_gallery ) {
			// The first paint waits until the gallery has been parsed.
			printf( '<link rel="expect" href="#%s" blocking="render">', esc_attr( self::GALLERY ) );
		}
		// Without scripts, nothing would take the style away.
		// The marks keep optimisers from moving the style to where the script cannot remove it.
		printf(
			'<style id="vitrin-arrival" media="(prefers-reduced-motion:no-preference) and (scripting:enabled)" data-no-optimize="1" data-noptimize="1">%s</style>',
			self::STYLE // phpcs:ignore WordPress.Security.EscapeOutput -- A constant.
		);
		wp_print_inline_script_tag( self::SCRIPT, [ 'id' => 'vitrin-arrival-inline-js' ] );
	}
}
