<?php
declare(strict_types=1);

namespace Vitrin\Admin;

use Vitrin\Pricing\PriceHistory;
use Vitrin\Pricing\PricePeriod;
use Vitrin\Pricing\PriceTimeline;
use Vitrin\Pricing\SaleList;
use Vitrin\Time\Clock;
use WP_Post;

/**
 * The "Price history" box on the product screen.
 *
 * @internal
 */
final class PriceHistoryBox {
	private const MOST_CHARTS = 8;

	public function __construct( private readonly PriceHistory $history, private readonly SaleList $sales ) {}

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
		$verdicts = array_column( $this->sales->of_product( $post->ID ), 'verdict', 'id' );
		foreach ( array_slice( $groups, 0, self::MOST_CHARTS ) as $timelines ) {
			$id = (int) array_key_first( $timelines );
			if ( $id !== $post->ID ) {
				printf( '<h3>%s</h3>', esc_html( $this->name( $id, count( $timelines ) - 1 ) ) );
			}
			( new PriceChart( $timelines[ $id ], Clock::now() ) )->render();
			if ( isset( $verdicts[ $id ] ) ) {
				printf(
					'<p><strong>%s.</strong> %s</p>',
					esc_html( PriceWording::claim( $verdicts[ $id ] ) ),
					esc_html( PriceWording::reason( $verdicts[ $id ] ) )
				);
			}
		}
		if ( count( $groups ) > self::MOST_CHARTS ) {
			printf( '<p>%s</p>', esc_html__( 'Further variations have other histories.', 'vitrin' ) );
		}
		if ( current_user_can( PricesScreen::CAPABILITY ) ) {
			printf(
				'<p><a href="%s">%s</a></p>',
				esc_url( PricesScreen::history_url( $post->ID ) ),
				esc_html__( 'See every period, or strike one', 'vitrin' )
			);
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
						. " $period->state $period->price " . (int) $timeline->counts( $period ),
					$priced
				);

				$groups[ ( self::is_on_sale( $timeline ) ? 'a' : 'b' ) . implode( ',', $days ) ][ $id ] = $timeline;
			}
		}
		ksort( $groups );
		return array_values( $groups );
	}

	private static function is_on_sale( PriceTimeline $timeline ): bool {
		return PricePeriod::ON_SALE === $timeline->last()?->state;
	}

	private function name( int $variation_id, int $others ): string {
		$name = PriceWording::name( $variation_id );
		return $others
			/* translators: 1: a variation's name, 2: how many other variations have the same history. */
			? sprintf( _n( '%1$s and %2$d other', '%1$s and %2$d others', $others, 'vitrin' ), $name, $others )
			: $name;
	}
}
