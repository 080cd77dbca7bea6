<?php
declare(strict_types=1);

namespace Vitrin\Archive;

use Vitrin\Commerce\PriceText;

/** The active filters, each with the address that takes it away. */
final class Chips {
	/** @return list<array{label: string, url: string}> */
	public static function of( Listing $listing ): array {
		$chips = [];
		foreach ( $listing->choices->facets as $choice ) {
			$facet = $choice->facet;
			foreach ( $choice->options as $value => $option ) {
				$rest    = array_keys( array_diff_key( $choice->options, [ $value => true ] ) );
				$chips[] = [
					/* translators: 1: a filter, such as Colour. 2: a value in the address that the shop does not have. */
					'label' => $option['label'] ?? sprintf( __( '%1$s: “%2$s” (unknown)', 'vitrin' ), $facet->label, mb_strimwidth( (string) $value, 0, 40, '…' ) ),
					'url'   => ( $rest ? $listing->address->with( [ $facet->param => implode( ',', $rest ) ] ) : $listing->address->without( $facet->param, $facet->match_param() ) )->url(),
				];
			}
		}

		if ( $listing->choices->has_price() ) {
			$chips[] = [
				'label' => self::price( $listing->choices->min_price, $listing->choices->max_price ),
				'url'   => $listing->address->without( 'min_price', 'max_price' )->url(),
			];
		}
		return $chips;
	}

	private static function price( ?float $min, ?float $max ): string {
		$text = static fn( ?float $amount ): string => PriceText::of_html( wc_price( (float) $amount, floor( (float) $amount ) === $amount ? [ 'decimals' => 0 ] : [] ) );

		return match ( null ) {
			/* translators: %s: a price. */
			$min => sprintf( __( 'Up to %s', 'vitrin' ), $text( $max ) ),
			/* translators: %s: a price. */
			$max => sprintf( __( 'From %s', 'vitrin' ), $text( $min ) ),
			default => "{$text( $min )} – {$text( $max )}",
		};
	}
}
