<?php
declare(strict_types=1);

namespace Vitrin\Admin;

use Vitrin\Commerce\PriceText;
use Vitrin\Markup\PlainText;
use Vitrin\Pricing\PriceHistory;
use Vitrin\Pricing\PricePeriod;
use Vitrin\Pricing\PriceTimeline;
use Vitrin\Time\Clock;
use WP_Post;

/**
 * The "Price history" box on the product screen.
 *
 * @internal
 */
final class PriceHistoryBox {
	private const MOST_CHARTS = 8;

	public function __construct( private readonly PriceHistory $history ) {}

	public function register(): void {
		add_action(
			'add_meta_boxes_product',
			fn() => add_meta_box(
				'vitrin-price-history',
				__( 'Price history', 'vitrin' ),
				[ $this, 'render' ],
				'product',
				'side'
			)
		);
	}

	public function render( WP_Post $post ): void {
		$groups = $this->alike( $post->ID );
		if ( ! $groups ) {
			printf( '<p>%s</p>', esc_html__( 'Prices are recorded once the product is published with one.', 'vitrin' ) );
			return;
		}
		foreach ( array_slice( $groups, 0, self::MOST_CHARTS ) as $timelines ) {
			$id = (int) array_key_first( $timelines );
			if ( $id !== $post->ID ) {
				printf( '<h3>%s</h3>', esc_html( $this->name( $id, count( $timelines ) - 1 ) ) );
			}
			( new PriceChart( $timelines[ $id ], Clock::now() ) )->render();
			$verdict = $this->verdict( $timelines[ $id ] );
			echo $verdict ? '<p>' . esc_html( $verdict ) . '</p>' : '';
		}
		if ( count( $groups ) > self::MOST_CHARTS ) {
			printf( '<p>%s</p>', esc_html__( 'Further variations have other histories.', 'vitrin' ) );
		}
		printf( '<p class="description">%s</p>', esc_html__( 'Prices are shown as you enter them.', 'vitrin' ) );
	}

	/**
	 * Variations that were priced alike share a chart. Those on sale come first.
	 *
	 * @return list<non-empty-array<int, PriceTimeline>>
	 */
	private function alike( int $parent_id ): array {
		$timelines = $this->history->of( $parent_id );
		$groups    = [];
		foreach ( count( $timelines ) > 1 ? array_diff_key(
			$timelines,
			[ $parent_id => true ]
		) : $timelines as $id => $timeline ) {
			$priced = array_filter(
				$timeline->periods,
				static fn( PricePeriod $period ): bool => $period->has_price()
			);
			if ( $priced ) {
				$days = array_map(
					static fn( PricePeriod $period ): string => gmdate( 'Ymd', $period->since )
						. " $period->state $period->price",
					$priced
				);

				$groups[ ( self::is_on_sale( $timeline ) ? 'a' : 'b' ) . implode( ',', $days ) ][ $id ] = $timeline;
			}
		}
		ksort( $groups );
		return array_values( $groups );
	}

	private static function is_on_sale( PriceTimeline $timeline ): bool {
		return PricePeriod::ON_SALE === $timeline->periods[ count( $timeline->periods ) - 1 ]->state;
	}

	private function name( int $variation_id, int $others ): string {
		$name = PlainText::title( (string) get_post_field( 'post_title', $variation_id ) );
		return $others
			/* translators: 1: a variation's name, 2: how many other variations have the same history. */
			? sprintf( _n( '%1$s and %2$d other', '%1$s and %2$d others', $others, 'vitrin' ), $name, $others )
			: $name;
	}

	private function verdict( PriceTimeline $timeline ): string {
		$reduction = $timeline->verdict( false )->reduction;
		if ( ! self::is_on_sale( $timeline ) ) {
			return '';
		}
		if ( ! $reduction ) {
			return __( 'Too little is known about the 30 days before this sale, so under the EU rule it is not shown as a reduction.', 'vitrin' );
		}
		return sprintf(
			$reduction->is_real()
				/* translators: %s: a price. The product was new, so this does not speak of 30 days. */
				? __( 'Lowest price before the sale: %s', 'vitrin' )
				/* translators: %s: a price. */
				: __( 'It cost %s shortly before this sale, so under the EU rule it is not shown as a reduction.', 'vitrin' ),
			PriceText::of_amount( $reduction->prior )
		);
	}
}
