<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Filters\FilterChoices;
use Vitrin\Filters\RangeFilter;
use Vitrin\Filters\TypedNumber;

/** @group contract */
final class NumberFiltersTest extends ArchiveTestCase {
	private function name_fields( $keys ) {
		wp_set_current_user( 1 );
		$status = $this->rest( 'PUT', '/vitrin/v1/settings', [ 'number_fields' => $keys ] )->get_status();
		wp_set_current_user( 0 );
		return $status;
	}

	private function offer( ...$filters ) {
		$this->edit_shop( 'product-filters /', 'product-filters ' . wp_json_encode( compact( 'filters' ) ) . ' /' );
	}

	/** Each slider as its name, ends and step. */
	private function sliders( $html ) {
		$read = fn( $name ) => $this->texts( $html, "//input[@type='range'][1]/@$name" );
		return array_map(
			fn( ...$parts ) => implode( ' ', $parts ),
			...array_map( $read, [ 'aria-label', 'min', 'max', 'step' ] )
		);
	}

	public function test_a_custom_field_has_a_slider_a_chip_and_a_message() {
		$this->name_fields( [ '_lowest_temperature' ] );
		$this->offer( 'range:_lowest_temperature', 'range:total_sales' );
		[ $cold ] = array_map(
			function ( $degrees ) {
				$product = wc_get_product( make_product() );
				$product->update_meta_data( '_lowest_temperature', $degrees );
				return $product->save();
			},
			[ '-2.55', '1.5' ]
		);

		$html = $this->open( '/shop/?max__lowest_temperature=-0,5' );
		$this->assertSame( [ $cold ], $this->ids( $html ) );
		$this->assertSame( [ 'Lowest temperature from -2.6 1.5 0.1' ], $this->sliders( $html ) );
		$this->assertSame( [ 'Lowest temperature: Up to -0,5' ], $this->texts( $html, '.vitrin-chip' ) );
		$this->assertSame( [ '/shop/' ], $this->texts( $html, '.vitrin-chip/@href' ) );

		add_filter(
			'vitrin_range_wording',
			fn() => [
				'label' => 'Down to',
				'unit'  => '°C',
			]
		);
		$html = $this->open( '/shop/?min__lowest_temperature=1+°C&max__lowest_temperature=warm' );
		$this->assertSame( [ 'Down to: From 1 °C' ], $this->texts( $html, '.vitrin-chip' ) );
		$this->assertSame(
			[ 'That is not a number, so it was left out.' ],
			$this->texts( $html, '.vitrin-price-filter__hint' )
		);
	}

	public function test_an_attribute_of_numbers_is_a_range_with_its_unit_and_no_list_beside_it() {
		$this->offer( 'attributes', 'range:pa_size', 'range:pa_color' );
		foreach ( [
			'small'  => '90 cm',
			'medium' => '120 cm',
			'large'  => '140,5 cm',
		] as $slug => $name ) {
			wp_update_term( get_term_by( 'slug', $slug, 'pa_size' )->term_id, 'pa_size', compact( 'name', 'slug' ) );
		}

		$html = $this->open( '/shop/?min_size=100&max_size=130' );
		$this->assertSame( $this->ids( $this->open( '/shop/?filter_size=medium' ) ), $this->ids( $html ) );
		$this->assertSame( [ 'Size from 90 141 1' ], $this->sliders( $html ) );
		$this->assertSame( [ 'Size: 100 cm – 130 cm' ], $this->texts( $html, '.vitrin-chip' ) );
		$this->assertSame( [], $this->texts( $html, '//input[@name="filter_size[]"]' ) );

		$offered = array_column( RangeFilter::for_editor(), 'name' );
		$this->assertContains( 'range:pa_size', $offered );
		$this->assertNotContains( 'range:pa_color', $offered );
	}

	public function test_measures_are_read_as_shoppers_type_them() {
		update_option( 'woocommerce_price_thousand_sep', '.' );
		$typed = [ '120', '120 CM', '2,5cm', '0.125', '1 200', '-10', '−2,5', '-0', 'cm', '12 kr', '--1', '1e3' ];

		$this->assertSame(
			[ 120.0, 120.0, 2.5, 0.125, 1200.0, -10.0, -2.5, 0.0, null, null, null, null ],
			array_map( fn( $text ) => TypedNumber::parse_measure( $text, 'cm' ), $typed )
		);
	}

	public function test_limits_are_put_in_order_counted_and_spelled_one_way() {
		$choices = FilterChoices::from(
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
		$this->assertSame( [], FilterChoices::from( $asked )->ranges );

		$this->assertSame( 200, $this->name_fields( [ 'volume' ] ) );
		$this->assertSame( [ 'volume' ], array_keys( FilterChoices::from( $asked )->ranges ) );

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
			FilterChoices::from(
				[
					'min_size'    => '1',
					'min_pa_size' => '2',
				]
			)->ranges
		);
	}
}
