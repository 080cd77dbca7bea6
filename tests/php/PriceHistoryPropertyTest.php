<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Pricing\PeriodNote;
use Vitrin\Pricing\PriceHistorySweep;

// phpcs:disable WordPress.WP.AlternativeFunctions -- The same seed must give the same input.

/**
 * Random edits of real products, against a model that only lists what each cost on each day. `VITRIN_SEED` gives
 * other edits.
 */
final class PriceHistoryPropertyTest extends PriceTestCase {
	private const DAYS    = 260;
	private const UNKNOWN = 'unknown';

	private $first_midnight;
	private $now;

	/** By product or variation: its terms, its offer of each day, and the days that the owner has struck. */
	private $terms  = [];
	private $offers = [];
	private $struck = [];

	public function test_the_prior_price_is_that_of_a_day_by_day_model_under_both_settings() {
		mt_srand( (int) getenv( 'VITRIN_SEED' ) + 1 );
		$this->first_midnight = time() - ( self::DAYS + 40 ) * DAY_IN_SECONDS;
		$this->now            = $this->first_midnight;
		add_filter( 'vitrin_now', fn() => $this->now );

		$parent = make_variable( array_fill( 0, 6, [ 'regular_price' => '100' ] ) );
		$ids    = array_fill_keys( wc_get_product( $parent )->get_children(), $parent );
		for ( $made = 0; $made < 6; $made++ ) {
			$id         = make_product( [ 'regular_price' => '100' ] );
			$ids[ $id ] = $id;
		}
		$terms = self::sale( '' ) + [
			'regular_price' => 100,
			'status'        => 'publish',
		];

		$this->terms = array_map( fn() => $terms, $ids );
		$sweep       = new PriceHistorySweep( $this->history );
		$pause       = mt_rand( 60, 140 );
		$seen        = [];

		for ( $day = 0; $day < self::DAYS; $day++ ) {
			$this->now = $this->midnight( $day );
			$is_off    = $day >= $pause && $day < $pause + 3;
			if ( $day === $pause ) {
				$sweep->pause();
			} elseif ( ! $is_off ) {
				$sweep->start();
			}

			foreach ( $ids as $id => $parent_id ) {
				$this->now = $this->midnight( $day );
				if ( $day && ! $is_off && ! mt_rand( 0, 7 ) ) {
					$this->edit( $id, $day, $id !== $parent_id );
				}
				$this->offers[ $id ][ $day ] = $is_off ? self::UNKNOWN : $this->offer( $id, $day );
			}
			$this->now = $this->midnight( $day + 1 ) - 1;
			if ( self::DAYS - 5 === $day ) {
				$sweep->sweep( $parent - 1 );
			}
			array_push( $seen, ...$is_off ? [] : $this->compare( $ids, $day ) );
		}

		// The edits must have reached each kind of answer.
		$counts = array_count_values( $seen );
		foreach ( [ 'compared', 'stepwise', 'gap' ] as $finding ) {
			$this->assertGreaterThan( 5, $counts[ $finding ] ?? 0, $finding );
		}
	}

	private function midnight( $day ) {
		return $this->first_midnight + $day * DAY_IN_SECONDS;
	}

	private static function sale( $price, $from = 0, $to = 0 ) {
		return [
			'sale_price'        => $price,
			'date_on_sale_from' => $from,
			'date_on_sale_to'   => $to,
		];
	}

	private function edit( $id, $day, $is_variation ) {
		$terms = $this->terms[ $id ];
		$price = 10 * mt_rand( 3, $terms['regular_price'] / 10 - 1 );
		$from  = $this->midnight( $day + mt_rand( 1, 9 ) );
		$kind  = mt_rand( 0, 11 );
		if ( 0 === $kind ) {
			$this->strike( $id, mt_rand( max( 0, $day - 30 ), $day - 1 ) );
			return;
		}
		if ( 1 === $kind ) {
			// A slip at noon, which is put right within seconds.
			$this->now += DAY_IN_SECONDS / 2;
			change_product( $id, self::sale( 1 ) );
			$this->now += mt_rand( 0, 60 );
		}
		$this->terms[ $id ] = match ( true ) {
			1 === $kind => [],
			2 === $kind => [ 'status' => 'publish' === $terms['status'] ? 'private' : 'publish' ],
			3 === $kind => [ 'regular_price' => 10 * mt_rand( 8, 14 ) ] + self::sale( '' ),
			$kind <= 5 => [ 'status' => 'publish' ] + self::sale( '' ),
			$kind <= 7 && $is_variation => self::sale( $price, $from, $from + mt_rand( 1, 12 ) * DAY_IN_SECONDS - 1 ),
			$kind <= 9 && $terms['sale_price'] > 10 => self::sale( $terms['sale_price'] - 5 ),
			default => self::sale( $price ),
		} + $terms;
		change_product( $id, $this->terms[ $id ] );
	}

	/** Strikes the unbroken days of one offer around a day, if they have ended. */
	private function strike( $id, $day ) {
		$offers           = $this->offers[ $id ];
		[ $first, $last ] = [ $day, $day ];
		while ( $first && $offers[ $first - 1 ] === $offers[ $day ] ) {
			--$first;
		}
		while ( array_key_exists( $last + 1, $offers ) && $offers[ $last + 1 ] === $offers[ $day ] ) {
			++$last;
		}
		if ( ! is_array( $offers[ $day ] ) || array_key_last( $offers ) === $last ) {
			return;
		}
		$this->struck[ $id ] = ( $this->struck[ $id ] ?? [] ) + array_fill_keys( range( $first, $last ), null );
		foreach ( $this->timeline( $id )->periods as $period ) {
			if ( $period->since >= $this->midnight( $first ) && $period->since < $this->midnight( $last + 1 ) ) {
				$this->history->add_note( $id, $period, PeriodNote::by_current_user( true, 'A mistake' ) );
			}
		}
	}

	/** Null if it is not for sale. */
	private function offer( $id, $day ) {
		$terms   = $this->terms[ $id ];
		$time    = $this->midnight( $day );
		$is_sale = $terms['sale_price'] && $terms['date_on_sale_from'] <= $time
			&& ( ! $terms['date_on_sale_to'] || $terms['date_on_sale_to'] >= $time );

		return 'publish' === $terms['status']
			? compact( 'is_sale' ) + [ 'price' => (float) $terms[ $is_sale ? 'sale_price' : 'regular_price' ] ]
			: null;
	}

	/** Gives what was found for each running sale. */
	private function compare( $ids, $day ) {
		$findings = [];
		$this->history->unload();
		foreach ( [ true, false ] as $is_stepwise ) {
			$setting = fn() => [ 'stepwise_sales' => $is_stepwise ];
			add_filter( 'pre_option_vitrin_settings', $setting );
			foreach ( $ids as $id => $parent_id ) {
				$days = array_replace( $this->offers[ $id ], $this->struck[ $id ] ?? [] );
				if ( $days[ $day ]['is_sale'] ?? false ) {
					$regular    = $this->terms[ $id ]['regular_price'];
					$verdict    = $this->pricing->judge->verdict( $parent_id, $id, $days[ $day ]['price'], $regular );
					$findings[] = $verdict->finding;
					$this->assertSame(
						self::model( $days, $is_stepwise ),
						$verdict->reduction?->prior,
						wp_json_encode( [ $is_stepwise, $this->now, $this->history->of( $parent_id )[ $id ]->periods ] )
					);
				}
			}
			remove_filter( 'pre_option_vitrin_settings', $setting );
		}
		return $findings;
	}

	/** The prior price of the sale that runs on the last of these days. */
	private static function model( $days, $is_stepwise ) {
		// The first day of today's price, and of each higher sale price that led down to it.
		$cuts = [];
		foreach ( array_reverse( array_filter( $days ), true ) as $day => $offer ) {
			if ( self::UNKNOWN === $offer || ! $offer['is_sale'] || $offer['price'] < array_key_last( $cuts ) ) {
				break;
			}
			$cuts[ (int) $offer['price'] ] = $day;
		}
		$latest = reset( $cuts );
		foreach ( $is_stepwise ? array_reverse( $cuts ) : [ $latest ] as $cut ) {
			$before = array_filter( array_intersect_key( $days, array_flip( range( $cut - 30, $cut - 1 ) ) ) );
			if ( $cut > $latest - 30 && $before && ! in_array( self::UNKNOWN, $before, true ) ) {
				return min( array_column( $before, 'price' ) );
			}
		}
		return null;
	}
}
