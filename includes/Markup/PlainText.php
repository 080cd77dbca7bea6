<?php
declare(strict_types=1);

namespace Vitrin\Markup;

/** Turns what WooCommerce hands out as HTML into text for JSON. */
final class PlainText {
	/** A title is text: its entities are decoded, and anything that looks like a tag stays as typed. */
	public static function title( string $title ): string {
		return html_entity_decode( $title, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
	}

	/** The price to pay, without the struck price, the tax label or the wording for screen readers. */
	public static function price( string $html ): string {
		$html = preg_replace(
			[ '#<del\b.*?</del>#s', '#<(span|small) class="(screen-reader-text|tax_label)">.*?</\1>#s', '#<(br|p|div|small)\b[^>]*>#' ],
			' ',
			$html
		);
		return self::title( wp_strip_all_tags( (string) $html, true ) );
	}

	public static function amount( float $amount ): string {
		return self::price( wc_price( $amount ) );
	}
}
