<?php
declare(strict_types=1);

namespace Vitrin\SharedContent;

use Vitrin\Access\CurrentProduct;
use Vitrin\Languages\Languages;
use Vitrin\Markup\PlainText;
use WC_Product;
use WP_Post;

/**
 * Renders a piece's blocks, with the product that it is shown on as theirs.
 *
 * @internal
 */
final class PieceRenderer {
	/** What is worth showing even without any text. */
	private const MEDIA = '/<(img|svg|video|audio|iframe|object|embed|canvas|input|script)\b/i';

	/** True while a piece is being rendered. A product block inside it must then be given no shared content. */
	public bool $is_busy = false;

	/** Null if there is nothing in it to see. */
	public function render( WP_Post $post, Assignment $assignment, WC_Product $product ): ?Piece {
		$queue         = wp_styles()->queue;
		$this->is_busy = true;
		try {
			$html = CurrentProduct::with( $product, static fn(): string => self::html( $post->post_content ) );
		} finally {
			$this->is_busy = false;
		}
		$styles = array_values( array_diff( wp_styles()->queue, $queue ) );
		wp_styles()->dequeue( $styles );

		$title = trim( PlainText::title( $post->post_title ) );
		$text  = PlainText::title( wp_strip_all_tags( Languages::unmarked( $html ) ) );

		return preg_match( '/[^\s\p{Cf}]/u', $text ) || preg_match( self::MEDIA, $html )
			? new Piece( $post->ID, $title, self::with_scrolling_tables( $html ), $styles, $assignment )
			: null;
	}

	/** Not through `the_content`, where plugins would add their share buttons and the like. */
	private static function html( string $content ): string {
		$content = $GLOBALS['wp_embed']->autoembed( $GLOBALS['wp_embed']->run_shortcode( $content ) );
		$html    = has_blocks( $content ) ? do_blocks( $content ) : wpautop( $content );

		return wp_filter_content_tags( do_shortcode( shortcode_unautop( wptexturize( $html ) ) ), ContentType::NAME );
	}

	/** A table that is wider than a phone scrolls in a box of its own, which the keyboard can reach. */
	private static function with_scrolling_tables( string $html ): string {
		$box = sprintf(
			'<div class="vitrin-table" role="group" tabindex="0" aria-label="%s">',
			esc_attr_x( 'Table', 'with rows and columns', 'vitrin' )
		);
		return (string) preg_replace_callback(
			'#<(script|style|textarea)\b.*?</\1>|<table\b|</table>#is',
			static fn( array $found ): string => match ( strtolower( $found[0] ) ) {
				'<table' => $box . $found[0],
				'</table>' => "$found[0]</div>",
				default => $found[0],
			},
			$html
		);
	}
}
