<?php
declare(strict_types=1);

namespace Vitrin\Admin;

use Vitrin\Commerce\PriceText;
use Vitrin\Markup\PlainText;
use Vitrin\Pricing\PeriodNote;
use Vitrin\Pricing\PricePeriod;
use Vitrin\Pricing\PriceTimeline;
use Vitrin\Pricing\SaleVerdict;

/**
 * The price history in the owner's words, as plain text.
 *
 * @internal
 */
final class PriceWording {
	/** A product's title, or a variation's product with its options. */
	public static function name( int $id ): string {
		$post    = get_post( $id );
		$options = 'product_variation' === $post?->post_type ? $post->post_excerpt : '';
		$title   = $options ? get_post( (int) $post?->post_parent )?->post_title . " – $options" : $post?->post_title;

		return $title ? PlainText::title( $title ) : "#$id";
	}

	public static function date( int $time ): string {
		return (string) wp_date( (string) get_option( 'date_format' ), $time );
	}

	public static function time( int $time ): string {
		return (string) wp_date( get_option( 'date_format' ) . ' ' . get_option( 'time_format' ), $time );
	}

	public static function price( PricePeriod $period ): string {
		return match ( $period->state ) {
			/* translators: %s: a price. */
			PricePeriod::ON_SALE => sprintf( __( '%s, on sale', 'vitrin' ), PriceText::of_amount( $period->price ) ),
			PricePeriod::REGULAR => PriceText::of_amount( $period->price ),
			default => self::state( $period ),
		};
	}

	public static function state( PricePeriod $period ): string {
		return match ( $period->state ) {
			// Another plugin's log need not say whether a price was a sale price.
			PricePeriod::REGULAR => PricePeriod::IMPORTED === $period->origin
				? __( 'Price', 'vitrin' )
				: __( 'Regular price', 'vitrin' ),
			PricePeriod::ON_SALE => __( 'Sale price', 'vitrin' ),
			PricePeriod::NOT_SOLD => __( 'Not for sale', 'vitrin' ),
			default => __( 'Not recorded', 'vitrin' ),
		};
	}

	public static function origin( PricePeriod $period ): string {
		return match ( $period->origin ) {
			PricePeriod::IMPORTED => _x( 'Imported', 'a period of the price history', 'vitrin' ),
			PricePeriod::ATTESTED => _x( 'Attested', 'a period of the price history', 'vitrin' ),
			default => _x( 'Recorded', 'a period of the price history', 'vitrin' ),
		};
	}

	/** @return list<string> Why a period's price does not count, and who has struck or restored it. */
	public static function remarks( PricePeriod $period, PriceTimeline $timeline ): array {
		$exclusion = match ( true ) {
			! $period->has_price(), $timeline->counts( $period ) => '',
			$period->is_struck() => __( 'Does not count: struck', 'vitrin' ),
			PricePeriod::ATTESTED === $period->origin => __( 'Does not count: replaced by an import', 'vitrin' ),
			default => __( 'Does not count: no shopper met it', 'vitrin' ),
		};
		return array_values( array_filter( [ $exclusion, ...array_map( self::note( ... ), $period->notes ) ] ) );
	}

	private static function note( PeriodNote $note ): string {
		return sprintf(
			$note->strikes
				/* translators: 1: a person's name. 2: a date and time. 3: the reason that they gave. */
				? __( 'Struck by %1$s, %2$s: %3$s', 'vitrin' )
				/* translators: 1: a person's name. 2: a date and time. 3: the reason that they gave. */
				: __( 'Restored by %1$s, %2$s: %3$s', 'vitrin' ),
			$note->user,
			self::time( $note->time ),
			$note->reason
		);
	}

	/** What a sale is compared with, or why it is no reduction. */
	public static function reason( SaleVerdict $verdict ): string {
		$sentence = match ( true ) {
			SaleVerdict::TOO_EARLY === $verdict->finding =>
				__( 'The 30 days before this sale began before its price history does. You can import or attest earlier prices.', 'vitrin' ),
			SaleVerdict::GAP === $verdict->finding =>
				__( 'Its price is not known for a part of the 30 days before this sale, as when Vitrin was deactivated.', 'vitrin' ),
			SaleVerdict::NEVER_OFFERED === $verdict->finding =>
				__( 'It was not on offer at another price in the 30 days before this sale.', 'vitrin' ),
			! $verdict->reduction => __( 'Its price was written straight to the database, and is recorded within a day.', 'vitrin' ),
			/* translators: %s: a price. */
			$verdict->reduction->is_exempt => __( 'Perishable goods count from the regular price: %s', 'vitrin' ),
			/* translators: %s: a price. */
			! $verdict->is_reduction() => __( 'It cost %s in the 30 days before this sale.', 'vitrin' ),
			SaleVerdict::STEPWISE === $verdict->finding =>
				/* translators: %s: a price. */
				__( 'Lowest price before the first cut of this sale: %s', 'vitrin' ),
			/* translators: %s: a price. The product was new, so this does not speak of 30 days. */
			default => __( 'Lowest price before the sale: %s', 'vitrin' ),
		};
		return sprintf( $sentence, PriceText::of_amount( $verdict->reduction->prior ?? 0 ) );
	}

	public static function claim( SaleVerdict $verdict ): string {
		if ( ! $verdict->reduction?->is_real() ) {
			return __( 'No reduction', 'vitrin' );
		}
		$percent = floor( round( 100 * ( 1 - $verdict->reduction->price / $verdict->reduction->prior ), 6 ) );

		/* translators: %d: a percentage. */
		return sprintf( __( 'Reduced by %d%%', 'vitrin' ), $percent );
	}
}
