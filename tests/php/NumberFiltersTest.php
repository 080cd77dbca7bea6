<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Filters\Amount;
use Vitrin\Filters\Choices;

final class NumberFiltersTest extends ArchiveTestCase {
	private function name_fields( $keys ) {
		wp_set_current_user( 1 );
		$status = $this->rest( 'PUT', '/vitrin/v1/settings', [ 'number_fields' => $keys ] )->get_status();
		wp_set_current_user( 0 );
		return $status;
	}

	public function test_measures_are_read_as_shoppers_type_them() {
		update_option( 'woocommerce_price_thousand_sep', '.' );
		$typed = [ '120', '120 CM', '2,5cm', '0.125', '1 200', '-10', '−2,5', '-0', 'cm', '12 kr', '--1', '1e3' ];

		$this->assertSame(
			[ 120.0, 120.0, 2.5, 0.125, 1200.0, -10.0, -2.5, 0.0, null, null, null, null ],
			array_map( fn( $text ) => Amount::parse_measure( $text, 'cm' ), $typed )
		);
	}

	public function test_limits_are_put_in_order_counted_and_spelled_one_way() {
		$choices = Choices::from(
			[
				'min_width'  => '90',
				'max_width'  => '40,5',
				'max_size'   => '3',
				'min_weight' => 'heavy',
				'min_price'  => '5',
			]
		);

		$this->assertSame(
			[
				'width'   => [ 40.5, 90.0 ],
				'pa_size' => [
					null,
					3.0,
				],
			],
			$choices->ranges
		);
		$this->assertSame( [ 3, [ 'weight' ] ], [ $choices->count(), $choices->misread ] );
		$this->assertSame(
			[
				'min_price' => '5',
				'min_width' => '40.5',
				'max_width' => '90',
				'max_size'  => '3',
			],
			$choices->params()
		);
	}

	public function test_only_the_custom_fields_that_the_owner_names_can_be_asked_about() {
		$asked = [
			'min_volume'      => '1',
			'min__cost'       => '1',
			'min_total_sales' => '1',
		];
		$this->assertSame( [], Choices::from( $asked )->ranges );

		$this->assertSame( 200, $this->name_fields( [ 'volume' ] ) );
		$this->assertSame( [ 'volume' ], array_keys( Choices::from( $asked )->ranges ) );

		foreach ( [
			[ 'price' ],
			[ 'width' ],
			[ 'pa_size' ],
			[ 'a.b' ],
			[ '12' ],
			[ "a\n" ],
			[ [] ],
			'volume',
			preg_filter( '/^/', 'k', range( 0, 20 ) ),
		] as $refused ) {
			$this->assertSame( 400, $this->name_fields( $refused ), wp_json_encode( $refused ) );
		}
	}

	public function test_an_attribute_that_has_another_numbers_name_keeps_its_prefix() {
		$this->name_fields( [ 'size' ] );

		$this->assertEquals(
			[
				'size'    => [ 1.0, null ],
				'pa_size' => [ 2.0, null ],
			],
			Choices::from(
				[
					'min_size'    => '1',
					'min_pa_size' => '2',
				]
			)->ranges
		);
	}
}
