<?php
declare(strict_types=1);

namespace Vitrin\Cards;

use Vitrin\Catalog\Card;
use Vitrin\Markup\Html;
use Vitrin\Pricing\PriorPrice;

/**
 * Sees that a reduced card states its prior price once, whatever prints it. A theme's view or a design of blocks may
 * leave the sentence out, or bring a second with WooCommerce's price or the Lowest Price block.
 *
 * @internal
 */
final class CardStatement {
	/**
	 * @template Picker of object
	 * @param Card<Picker>                 $card
	 * @param callable(Card<Picker>): void $paint
	 */
	public static function paint( Card $card, callable $paint ): void {
		$sentence = $card->lowest_price_html( false );
		if ( '' === $sentence ) {
			$paint( $card );
			return;
		}
		$html  = Html::capture( static fn() => $paint( $card ) );
		$line  = "<div class=\"vitrin-card__lowest\">$sentence</div>";
		$count = substr_count( $html, $sentence ) + substr_count( $html, PriorPrice::CSS_CLASS );
		// A card's block that stands alone has no `li`, and the price beside it states the prior one.
		$end = strrpos( $html, '</li>' );

		if ( $count > 1 ) {
			$html = str_replace( $line, '', $html );
		} elseif ( ! $count && false !== $end && self::claims( $card, $html ) ) {
			$html = substr_replace( $html, $line, $end, 0 );
		}
		echo $html; // phpcs:ignore WordPress.Security.EscapeOutput -- Escaped by the card's view and by Prices.
	}

	/**
	 * Whether it has printed a struck price, WooCommerce's sale badge, or a badge of ours that claims a reduction.
	 *
	 * @param Card<object> $card
	 */
	private static function claims( Card $card, string $html ): bool {
		foreach ( $card->badges as $name => $text ) {
			if ( ( 'sale' === $name || ReductionClaim::of( $text ) ) && str_contains( $html, esc_html( $text ) ) ) {
				return true;
			}
		}
		return (bool) preg_match( '/<del\b|onsale|sale-badge/', $html );
	}
}
