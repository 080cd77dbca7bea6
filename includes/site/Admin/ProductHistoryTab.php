<?php
declare(strict_types=1);

namespace Vitrin\Admin;

use Vitrin\Pricing\PeriodNote;
use Vitrin\Pricing\PriceHistory;
use Vitrin\Pricing\PricePeriod;
use Vitrin\Pricing\PriceTimeline;
use Vitrin\Pricing\SaleList;
use Vitrin\Storage\StoredValue;
use WP_Error;

/**
 * Every period of one product or variation, where the owner can strike a mistaken one and restore it.
 *
 * @internal
 */
final class ProductHistoryTab implements PricesForm {
	/** @var array<int, string> A reason that was refused, by period, so that it need not be typed again. */
	private array $refused = [];

	public function __construct( private readonly PriceHistory $history, private readonly SaleList $sales ) {}

	public function title(): string {
		return __( 'Price history', 'vitrin' );
	}

	public function save( array $fields ): string|WP_Error {
		$id       = self::item();
		$timeline = $this->history->of( self::parent_of( $id ) )[ $id ] ?? null;
		$periods  = array_column( $timeline->periods ?? [], null, 'id' );
		$period   = $periods[ StoredValue::number( $fields['period'] ?? 0 ) ] ?? null;
		$strikes  = 'strike' === ( $fields['change'] ?? '' );
		$typed    = is_string( $fields['reason'] ?? null ) ? $fields['reason'] : '';
		$reason   = trim( (string) preg_replace( '/[\s\p{Z}\p{Cc}]+/u', ' ', $typed ) );

		if ( ! $timeline || ! $period || ! self::may_change( $period, $timeline ) ) {
			return new WP_Error(
				'vitrin_period',
				__( 'Only a period that had a price, and has ended, can be struck. Correct the product’s price first.', 'vitrin' )
			);
		}
		if ( $strikes === $period->is_struck() ) {
			return __( 'That has been done already.', 'vitrin' );
		}
		$this->refused = [ $period->id => $reason ];
		if ( '' === $reason || mb_strlen( $reason ) > PeriodNote::LONGEST_REASON ) {
			return new WP_Error(
				'vitrin_reason',
				sprintf(
					/* translators: %d: a number. */
					__( 'Nothing was changed. Give a reason of at most %d characters.', 'vitrin' ),
					PeriodNote::LONGEST_REASON
				)
			);
		}
		$note = PeriodNote::by_current_user( $strikes, $reason );
		if ( ! $this->history->add_note( self::parent_of( $id ), $period, $note ) ) {
			return new WP_Error(
				'vitrin_failed',
				__( 'Nothing was saved: the database refused the change.', 'vitrin' )
			);
		}
		$this->refused = [];
		return $strikes
			? __( 'The period is struck, and no longer counts.', 'vitrin' )
			: __( 'The period is restored.', 'vitrin' );
	}

	public function render(): void {
		$id        = self::item();
		$parent_id = self::parent_of( $id );
		$timelines = $this->history->of( $parent_id );
		if ( ! $timelines ) {
			printf( '<p>%s</p>', esc_html__( 'Prices are recorded once the product is published with one.', 'vitrin' ) );
			return;
		}
		$variations = array_diff( array_keys( $timelines ), [ $parent_id ] );
		sort( $variations );
		_prime_post_caches( $variations, false, false );

		printf(
			'<h2>%s</h2><p><a href="%s">%s</a></p>',
			esc_html( PriceWording::name( $id ) ),
			esc_url( (string) get_edit_post_link( $parent_id ) ),
			esc_html__( 'Edit the product', 'vitrin' )
		);
		if ( isset( $timelines[ $id ] ) && ( $id !== $parent_id || ! $variations ) ) {
			foreach ( wp_list_filter( $this->sales->of_product( $parent_id ), [ 'id' => $id ] ) as $sale ) {
				printf(
					'<p><strong>%s.</strong> %s</p>',
					esc_html( PriceWording::claim( $sale->verdict ) ),
					esc_html( PriceWording::reason( $sale->verdict ) )
				);
			}
			$this->render_periods( $timelines[ $id ] );
		}
		if ( array_diff( $variations, [ $id ] ) ) {
			printf(
				'<h3>%s</h3><ul class="ul-disc">',
				esc_html__( 'Each variation has a history of its own', 'vitrin' )
			);
			foreach ( $variations as $variation ) {
				printf(
					'<li><a href="%s">%s</a></li>',
					esc_url( PricesScreen::history_url( $variation ) ),
					esc_html( PriceWording::name( $variation ) )
				);
			}
			echo '</ul>';
		}
	}

	private function render_periods( PriceTimeline $timeline ): void {
		PricesScreen::open_table(
			$this->title(),
			[
				_x( 'From', 'the date that a price applies from', 'vitrin' ),
				__( 'Price', 'vitrin' ),
				_x( 'Notes', 'on a period of the price history', 'vitrin' ),
				_x( 'Source', 'of a period of the price history', 'vitrin' ),
			]
		);
		foreach ( array_reverse( $timeline->periods ) as $period ) {
			if ( ! $period->since ) {
				continue;
			}
			printf(
				'<tr><th scope="row">%s</th><td>%s</td><td>',
				esc_html( PriceWording::time( $period->since ) ),
				sprintf( $period->is_struck() ? '<s>%s</s>' : '%s', esc_html( PriceWording::price( $period ) ) )
			);
			foreach ( PriceWording::remarks( $period, $timeline ) as $line ) {
				printf( '<p>%s</p>', esc_html( $line ) );
			}
			if ( self::may_change( $period, $timeline ) ) {
				$this->render_form( $period );
			}
			printf( '</td><td>%s</td></tr>', esc_html( PriceWording::origin( $period ) ) );
		}
		PricesScreen::close_table();
		printf( '<p>%s</p>', esc_html__( 'Strike a period only if it was a mistake. It stays in the history with your reason, and no longer counts towards the lowest prior price.', 'vitrin' ) );
	}

	private function render_form( PricePeriod $period ): void {
		$label = $period->is_struck() ? __( 'Restore this period', 'vitrin' ) : __( 'Strike this period', 'vitrin' );

		printf(
			'<details%s><summary>%s</summary>',
			isset( $this->refused[ $period->id ] ) ? ' open' : '',
			esc_html( $label )
		);
		PricesScreen::open_form();
		printf(
			'<input type="hidden" name="period" value="%d"><input type="hidden" name="change" value="%s"><label>%s<br><input type="text" class="large-text" name="reason" value="%s" maxlength="%d" required></label><button class="button">%s</button></form></details>',
			(int) $period->id,
			$period->is_struck() ? 'restore' : 'strike',
			esc_html__( 'Reason', 'vitrin' ),
			esc_attr( $this->refused[ $period->id ] ?? '' ),
			(int) PeriodNote::LONGEST_REASON,
			esc_html( $label )
		);
	}

	/** A withdrawn attestation is not restored, but made again. */
	private static function may_change( PricePeriod $period, PriceTimeline $timeline ): bool {
		return $period->has_price() && null !== $timeline->end_of( $period );
	}

	private static function item(): int {
		return StoredValue::number( PricesScreen::asked( 'item' ) );
	}

	private static function parent_of( int $id ): int {
		return $id && 'product_variation' === get_post_type( $id ) ? (int) wp_get_post_parent_id( $id ) : $id;
	}
}
