<?php
declare(strict_types=1);

namespace Vitrin\Cards;

use Vitrin\Catalog\Fit;
use Vitrin\Languages\Languages;
use Vitrin\Markup\PlainText;
use Vitrin\Pricing\Prices;
use Vitrin\Settings\Settings;
use WC_Product;

/**
 * The words on a card's picture.
 *
 * @internal
 */
final class Badges {
	public function __construct(
		private readonly Settings $settings,
		private readonly Prices $prices,
		private readonly OwnBadges $own,
	) {}

	/** @return array<string, string> Each badge's text, by its CSS modifier. */
	public function of( WC_Product $product, bool $is_sold_out, ?Fit $fit = null ): array {
		$badges  = [];
		$reduced = null;
		if ( $is_sold_out || $fit?->is_sold_out ) {
			$badges['sold-out'] = $fit && ! $is_sold_out ? self::partly_sold_out( $fit ) : __( 'Sold out', 'vitrin' );
		} else {
			$priced = CardPrice::on_offer( $product, $fit );
			if ( $priced && $this->prices->is_reduced( $priced ) ) {
				$reduced = $priced;
				$badges  = array_filter( [ 'sale' => $this->ask_plugins( $this->sale_text( $priced ), $product ) ] );
			}
			if ( $this->is_new( $product ) ) {
				$badges['new'] = _x( 'New', 'product badge', 'vitrin' );
			}
		}
		$badges += $this->own->of( $product, $is_sold_out, $reduced );

		/**
		 * Filters a card's badges.
		 *
		 * @param array<string, string> $badges Plain text, by CSS modifier.
		 * @param WC_Product            $product
		 */
		return apply_filters( 'vitrin_card_badges', $badges, $product );
	}

	/** The badge for a card whose filtered variations are sold out, though the product is not. */
	private static function partly_sold_out( Fit $fit ): string {
		$values = array_map(
			static fn( int $id ): string => PlainText::title( get_term( $id )->name ?? '' ),
			$fit->term_ids
		);

		return $values
			/* translators: %s: what the shopper has filtered by, such as "Red, M". */
			? sprintf( __( 'Sold out in %s', 'vitrin' ), implode( ', ', Languages::texts( $values ) ) )
			: __( 'Sold out in this version', 'vitrin' );
	}

	private function is_new( WC_Product $product ): bool {
		$days    = $this->settings->number( 'new_badge_days' );
		$created = $product->get_date_created()?->getTimestamp() ?? 0;
		return $days > 0 && $created > time() - $days * DAY_IN_SECONDS;
	}

	/** Plugins reword WooCommerce's sale badge, or take it away. */
	private function ask_plugins( string $text, WC_Product $product ): string {
		$html = '<span class="onsale">' . esc_html( $text ) . '</span>';
		// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own filter.
		$theirs = apply_filters( 'woocommerce_sale_flash', $html, get_post( $product->get_id() ), $product );
		$theirs = $theirs === $html ? $text : implode( ' ', PlainText::lines( (string) $theirs ) );

		// A plugin's figure counts from the regular price, where the EU rule counts from the lowest prior one.
		return $this->settings->is_on( 'eu_price_rule' ) && preg_match( '/\d/', $theirs ) ? $text : $theirs;
	}

	private function sale_text( WC_Product $product ): string {
		$percent = 'percent' === $this->settings->text( 'sale_badge' ) ? $this->prices->percent_off( $product ) : 0;
		/* translators: %d: a reduction in percent. */
		return $percent ? sprintf( __( '−%d%%', 'vitrin' ), $percent ) : _x( 'Sale', 'product badge', 'vitrin' );
	}
}
