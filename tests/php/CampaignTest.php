<?php
declare(strict_types=1);

namespace Vitrin\Tests;

final class CampaignTest extends ShopTestCase {
	private const WORDS = '<!-- wp:paragraph --><p>Words</p><!-- /wp:paragraph -->';

	private function around( $name, $attributes, $inner = self::WORDS ) {
		return do_blocks( get_comment_delimited_block_content( "vitrin/$name", $attributes, $inner ) );
	}

	private function ends( $attributes ) {
		return $this->texts( $this->block( 'countdown', $attributes ), '//time/@datetime' );
	}

	public function test_a_countdown_ends_at_the_sites_local_time_on_either_side_of_a_clock_change() {
		add_filter( 'vitrin_now', fn() => strtotime( '2027-01-01' ) );

		$this->assertSame( [ '2027-03-27T11:00:00+00:00' ], $this->ends( [ 'endsAt' => '2027-03-27T12:00:00' ] ) );
		$this->assertSame( [ '2027-03-28T10:00:00+00:00' ], $this->ends( [ 'endsAt' => '2027-03-28T12:00:00' ] ) );
		$this->assertSame( [ '2027-03-28T01:30:00+00:00' ], $this->ends( [ 'endsAt' => '2027-03-28T02:30:00' ] ) );
	}

	public function test_a_missing_or_impossible_date_prints_nothing() {
		foreach ( [ '2099-02-30T12:00:00', '2099-01-01T24:30:00', 'tomorrow', '0' ] as $date ) {
			foreach ( [ 'countdown', 'campaign-bar', 'popup' ] as $name ) {
				$this->assertSame( '', $this->around( $name, [ 'endsAt' => $date ] ), "$name $date" );
			}
		}
		foreach ( [ 'countdown', 'campaign-bar', 'popup', 'typing-text' ] as $name ) {
			$this->assertSame( '', $this->block( $name ), $name );
		}
	}

	public function test_what_has_ended_is_left_out_but_for_a_countdowns_inner_blocks() {
		$past = [ 'endsAt' => '2020-01-01T00:00:00' ];

		$this->assertSame( '', $this->around( 'campaign-bar', $past ) . $this->around( 'popup', $past ) . $this->block( 'countdown', $past ) );
		$this->assertSame( [ 'Words' ], $this->texts( $this->around( 'countdown', $past ), '.vitrin-countdown' ) );
	}

	public function test_a_countdown_follows_a_sale_that_has_one_end() {
		$sale = fn( $ends ) => [
			'sale_price'      => '40',
			'date_on_sale_to' => $ends,
		];
		$ends = fn( $id ) => $this->ends(
			[
				'source'    => 'sale',
				'productId' => $id,
			]
		);
		$last = strtotime( '2037-06-01 21:59:59 UTC' );

		$this->assertSame( [ '2037-06-01T22:00:00+00:00' ], $ends( make_product( $sale( $last ) ) ) );
		$this->assertSame( [ '2037-06-01T22:00:00+00:00' ], $ends( make_variable( [ $sale( $last ), [] ] ) ) );
		$this->assertSame( [], $ends( make_variable( [ $sale( $last ), $sale( $last + 99 ) ] ) ) );
		$this->assertSame( [], $ends( make_product( $sale( null ) ) ) );
		$this->assertSame( [], $ends( make_product( [ 'status' => 'draft' ] + $sale( $last ) ) ) );
	}

	public function test_a_countdown_stays_beside_the_message_before_it() {
		$html = $this->around( 'campaign-bar', [], self::WORDS . '<!-- wp:vitrin/countdown {"endsAt":"2099-01-01T00:00:00"} /-->' . self::WORDS );

		$this->assertCount( 2, $this->texts( $html, '.vitrin-campaign__message' ) );
		$this->assertCount( 1, $this->texts( $html, '.vitrin-campaign__message[1]//time' ) );
	}

	public function test_a_counter_prints_its_final_number_with_the_locales_separators() {
		$before = $GLOBALS['wp_locale']->number_format;

		$GLOBALS['wp_locale']->number_format = [ // phpcs:ignore WordPress.WP.GlobalVariablesOverride
			'decimal_point' => ',',
			'thousands_sep' => '&nbsp;',
		];

		$html = $this->block(
			'counter',
			[
				'value'    => 12345.678,
				'decimals' => 1,
				'prefix'   => '<b>',
				'suffix'   => ' km',
			]
		);

		$GLOBALS['wp_locale']->number_format = $before; // phpcs:ignore WordPress.WP.GlobalVariablesOverride
		$this->assertSame( [ '<b>12 345,7 km' ], $this->texts( $html, '.wp-block-vitrin-counter' ) );
	}
}
