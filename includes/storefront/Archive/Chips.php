<?php
declare(strict_types=1);

namespace Vitrin\Archive;

use Vitrin\Commerce\PriceText;
use Vitrin\Filters\RangeFilter;
use Vitrin\Filters\TypedNumber;
use Vitrin\Languages\Languages;
use Vitrin\Markup\Shortened;

/**
 * The active filters, each with the address that takes it away.
 *
 * @internal
 */
final class Chips {
	/** @return list<array{label: string, url: string}> */
	public static function of( Listing $listing ): array {
		$chips = [];
		foreach ( $listing->choices->facets as $choice ) {
			$facet = $choice->facet;
			foreach ( $choice->options as $value => $option ) {
				$rest    = array_keys( array_diff_key( $choice->options, [ $value => true ] ) );
				$without = $rest
					? $listing->address->with( [ $facet->param => implode( ',', $rest ) ] )
					: $listing->address->without( $facet->param, $facet->match_param() );
				$chips[] = [
					'label' => $option ? Languages::text( $option['label'] ) : sprintf(
						/* translators: 1: a filter, such as Colour. 2: a value in the address that the shop does not have. */
						__( '%1$s: “%2$s” (unknown)', 'vitrin' ),
						Languages::text( $facet->label ),
						Shortened::text( (string) $value, 40 )
					),
					'url'   => $without->url(),
				];
			}
		}

		foreach ( RangeFilter::all() as $range ) {
			[ $min, $max ] = $listing->choices->limits( $range );
			if ( null !== $min || null !== $max ) {
				$chips[] = [
					'label' => self::limits( $range, $min, $max ),
					'url'   => $listing->address->without( ...$range->params() )->url(),
				];
			}
		}
		return $chips;
	}

	private static function limits( RangeFilter $range, ?float $min, ?float $max ): string {
		$text = static fn( ?float $number ): string => $range->is_price()
			? PriceText::of_html(
				wc_price( (float) $number, floor( (float) $number ) === $number ? [ 'decimals' => 0 ] : [] )
			)
			: trim( TypedNumber::format( $number ) . ' ' . $range->unit() );

		$limits = match ( null ) {
			/* translators: %s: a price, or a number with its unit. */
			$min => sprintf( __( 'Up to %s', 'vitrin' ), $text( $max ) ),
			/* translators: %s: a price, or a number with its unit. */
			$max => sprintf( __( 'From %s', 'vitrin' ), $text( $min ) ),
			default => "{$text( $min )} – {$text( $max )}",
		};
		$label = Languages::text( $range->label() );
		/* translators: 1: a filter, such as Width. 2: its limits, such as "Up to 120 cm". */
		return $range->is_price() ? $limits : sprintf( __( '%1$s: %2$s', 'vitrin' ), $label, $limits );
	}
}
