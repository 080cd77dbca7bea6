<?php
declare(strict_types=1);

namespace Vitrin\Admin;

use Vitrin\Commerce\PriceText;
use Vitrin\Pricing\PricePeriod;
use Vitrin\Pricing\PriceTimeline;

/**
 * The prices that count as a stepped line, and every period in a table.
 *
 * @internal
 */
final class PriceChart {
	private const WIDTH  = 250;
	private const TOP    = 16;
	private const BOTTOM = 76;

	/** @var list<PricePeriod> */
	private readonly array $periods;

	public function __construct( private readonly PriceTimeline $timeline, private readonly int $now ) {
		$this->periods = array_values(
			array_filter( $timeline->periods, static fn( PricePeriod $period ): bool => $period->since > 0 )
		);
	}

	public function render(): void {
		$priced = array_filter( $this->periods, $this->timeline->counts( ... ) );
		$prices = array_column( $priced, 'price' );
		if ( ! $prices ) {
			return;
		}
		[ $low, $high, $start ] = [ min( $prices ), max( $prices ), $this->periods[0]->since ];

		// A price that was set a moment ago still gets a stretch of the line.
		$x = fn( int $time ): float =>
			round( ( self::WIDTH - 10 ) * ( $time - $start ) / max( 1, $this->now - $start ), 1 );
		$y = static fn( float $price ): float => $high > $low
			? round( self::BOTTOM - ( self::BOTTOM - self::TOP ) * ( $price - $low ) / ( $high - $low ), 1 )
			: self::TOP;

		printf( '<svg viewBox="0 0 %d 108" width="100%%" fill="none" stroke-width="2" font-size="11" direction="ltr" aria-hidden="true">', (int) self::WIDTH );
		foreach ( $priced as $index => $period ) {
			$end  = $this->timeline->end_of( $period );
			$from = $priced[ $index - 1 ]->price ?? $period->price;
			printf(
				'<path d="%s" stroke="%s"/>',
				esc_attr(
					"M{$x( $period->since )} {$y( $from )}V{$y( $period->price )}H"
						. ( $end ? $x( $end ) : self::WIDTH )
				),
				esc_attr( PricePeriod::ON_SALE === $period->state ? '#b32d2e' : '#2271b1' )
			);
		}
		$this->label( 0, self::TOP - 6, PriceText::of_amount( $high ) );
		$this->label( 0, self::BOTTOM + 13, $low < $high ? PriceText::of_amount( $low ) : '' );
		$this->label( 0, 105, PriceWording::date( $start ) );
		$this->label( self::WIDTH, 105, __( 'Today', 'vitrin' ) );
		echo '</svg>';
		$this->render_table();
	}

	private function label( int $x, int $y, string $text ): void {
		printf(
			'<text x="%d" y="%d" text-anchor="%s" fill="currentColor">%s</text>',
			(int) $x,
			(int) $y,
			esc_attr( $x ? 'end' : 'start' ),
			esc_html( $text )
		);
	}

	private function render_table(): void {
		printf(
			'<details><summary>%s</summary><table class="widefat striped"><thead><tr><th scope="col">%s</th><th scope="col">%s</th></tr></thead><tbody>',
			esc_html__( 'Show as a table', 'vitrin' ),
			esc_html_x( 'From', 'the date that a price applies from', 'vitrin' ),
			esc_html__( 'Price', 'vitrin' )
		);
		foreach ( array_reverse( $this->periods ) as $period ) {
			$lines = [ PriceWording::price( $period ), ...PriceWording::remarks( $period, $this->timeline ) ];
			printf(
				'<tr><td>%s</td><td>%s</td></tr>',
				esc_html( PriceWording::date( $period->since ) ),
				nl2br( esc_html( implode( "\n", $lines ) ) )
			);
		}
		echo '</tbody></table></details>';
	}
}
