<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

use Vitrin\Settings\Settings;
use WC_Product;
use WC_Product_Variable;

final class Badges {
	public function __construct( private readonly Settings $settings ) {}

	/** @return array<string, string> Each badge's text, by its CSS modifier. */
	public function of( WC_Product $product ): array {
		$badges = [];
		if ( ! $product->is_in_stock() ) {
			$badges['sold-out'] = __( 'Sold out', 'vitrin' );
		} else {
			if ( $product->is_on_sale() ) {
				$badges['sale'] = $this->sale_text( $product );
			}
			if ( $this->is_new( $product ) ) {
				$badges['new'] = _x( 'New', 'product badge', 'vitrin' );
			}
		}

		/**
		 * Filters a card's badges.
		 *
		 * @param array<string, string> $badges Plain text, by CSS modifier.
		 * @param WC_Product            $product
		 */
		return apply_filters( 'vitrin_card_badges', $badges, $product );
	}

	private function is_new( WC_Product $product ): bool {
		$days    = $this->settings->number( 'new_badge_days' );
		$created = $product->get_date_created()?->getTimestamp() ?? 0;
		return $days > 0 && $created > time() - $days * DAY_IN_SECONDS;
	}

	private function sale_text( WC_Product $product ): string {
		$percent = 'percent' === $this->settings->text( 'sale_badge' ) ? $this->percent_off( $product ) : 0;
		/* translators: %d: a reduction in percent. */
		return $percent ? sprintf( __( '−%d%%', 'vitrin' ), $percent ) : _x( 'Sale', 'product badge', 'vitrin' );
	}

	/** Rounded down, and 0 unless it holds for every variation: a badge must not promise too much. */
	private function percent_off( WC_Product $product ): int {
		$prices = $product instanceof WC_Product_Variable
			? $product->get_variation_prices()
			: [
				'regular_price' => [ $product->get_regular_price() ],
				'price'         => [ $product->get_price() ],
			];

		$percents = [];
		foreach ( $prices['regular_price'] as $key => $regular ) {
			$share      = (float) $regular > 0 ? (float) $prices['price'][ $key ] / (float) $regular : 1;
			$percents[] = (int) floor( round( 100 * ( 1 - $share ), 6 ) );
		}
		return 1 === count( array_unique( $percents ) ) ? max( 0, $percents[0] ) : 0;
	}
}
