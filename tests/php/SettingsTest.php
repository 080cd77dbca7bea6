<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Plugin;
use Vitrin\Settings\SettingsSchema;
use Vitrin\Settings\SettingsSubject;

final class SettingsTest extends ShopTestCase {
	private function save( $changes ) {
		return $this->rest( 'PUT', '/vitrin/v1/settings', $changes );
	}

	public function test_only_those_who_run_the_shop_may_read_or_write() {
		foreach ( [
			'guest'        => 401,
			'customer'     => 403,
			'editor'       => 403,
			'shop_manager' => 200,
		] as $role => $status ) {
			wp_set_current_user( 'guest' === $role ? 0 : make_user( $role ) );
			$this->assertSame( $status, $this->rest( 'GET', '/vitrin/v1/settings' )->get_status(), $role );
			$this->assertSame( $status, $this->save( [ 'minicart_auto' => false ] )->get_status(), $role );
			$this->assertSame(
				200 !== $status,
				Plugin::subject( SettingsSubject::class )->values->is_on( 'minicart_auto' ),
				$role
			);
		}
	}

	public function test_one_bad_value_saves_nothing_and_is_named() {
		$before = get_option( 'vitrin_settings' );
		wp_set_current_user( 1 );
		foreach ( [ 366, -1, 'soon', [ 3 ], null ] as $days ) {
			$response = $this->save(
				[
					'minicart_auto'  => false,
					'new_badge_days' => $days,
				]
			);
			$this->assertSame( 400, $response->get_status() );
			$this->assertStringContainsString( 'Days a product counts as new', $response->get_data()['message'] );
		}
		$this->assertSame( 400, $this->save( [ 'no_such_setting' => 1 ] )->get_status() );
		$this->assertSame( $before, get_option( 'vitrin_settings' ) );
	}

	public function test_keeps_what_it_was_not_sent_or_does_not_know() {
		wp_set_current_user( 1 );
		update_option(
			'vitrin_settings',
			[
				'cart_icon'            => 'link',
				'from_a_later_version' => 1,
			]
		);
		$this->save( [ 'new_badge_days' => '7' ] );

		$this->assertEquals(
			[
				'cart_icon'            => 'link',
				'from_a_later_version' => 1,
				'new_badge_days'       => 7,
			],
			get_option( 'vitrin_settings' )
		);
	}

	public function test_a_damaged_option_reads_as_the_defaults() {
		$defaults = array_map( fn( $field ) => $field['default'], SettingsSchema::FIELDS );
		foreach ( [
			'rubbish',
			[
				'cart_icon'    => [],
				'slider_speed' => 'fast',
			],
		] as $stored ) {
			update_option( 'vitrin_settings', $stored );
			$this->assertSame( $defaults, Plugin::subject( SettingsSubject::class )->values->all() );
		}
	}

	public function test_the_screen_has_wording_for_every_setting_and_choice() {
		$wording = array_merge( ...array_column( ( new SettingsSchema() )->groups(), 'fields' ) );

		$this->assertEqualsCanonicalizing( array_keys( SettingsSchema::FIELDS ), array_keys( $wording ) );
		foreach ( SettingsSchema::FIELDS as $name => $field ) {
			$choices = $field['enum'] ?? $field['items']['enum'] ?? [];
			$this->assertSame( $choices, array_keys( $wording[ $name ]['options'] ?? [] ), $name );
		}
	}
}
