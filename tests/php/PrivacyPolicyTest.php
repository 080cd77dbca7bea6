<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Admin\PrivacyPolicy;
use Vitrin\Plugin;
use Vitrin\Settings\Settings;
use Vitrin\Settings\SettingsSubject;
use WP_Privacy_Policy_Content;
use WP_Screen;
use const Vitrin\DIR;

final class PrivacyPolicyTest extends ShopTestCase {
	public function test_the_guide_has_one_text_with_the_times_that_this_shop_keeps_things_for() {
		require_once ABSPATH . 'wp-admin/includes/admin.php';
		update_option(
			Settings::OPTION,
			[
				'popup_length'     => 12,
				'stock_alert_days' => 200,
			]
		);

		// WordPress takes the text only in wp-admin, at `admin_init`.
		// phpcs:disable WordPress.WP.GlobalVariablesOverride
		$GLOBALS['current_screen']      = WP_Screen::get( 'options-privacy' );
		$GLOBALS['wp_current_filter'][] = 'admin_init';
		// phpcs:enable
		( new PrivacyPolicy( Plugin::subject( SettingsSubject::class )->values ) )->suggest();
		array_pop( $GLOBALS['wp_current_filter'] );
		unset( $GLOBALS['current_screen'] );

		$texts = array_column( WP_Privacy_Policy_Content::get_suggested_policy_text(), 'policy_text', 'plugin_name' );
		$this->assertMatchesRegularExpression( '/seen \(for 12 days\).*confirm after 200 days/', $texts['Vitrin'] );
	}

	/** The policy and `readme.txt` are written by hand, so a new host in the code must not go unnoticed. */
	public function test_the_readme_names_every_host_that_the_code_does() {
		$hosts = [];
		foreach ( [ 'includes', 'blocks', 'templates', 'src' ] as $folder ) {
			$files = new \RecursiveDirectoryIterator( DIR . "/$folder", \FilesystemIterator::SKIP_DOTS );
			foreach ( new \RecursiveIteratorIterator( $files ) as $file ) {
				// phpcs:ignore WordPress.WP.AlternativeFunctions -- A local file.
				preg_match_all( '#["\'`]https://(?:www\.)?([\w.-]+\.\w+)#', file_get_contents( "$file" ), $found );
				array_push( $hosts, ...$found[1] );
			}
		}
		// These are names of schemas, which nothing fetches.
		$hosts = array_diff( array_unique( $hosts ), [ 'schema.org', 'schemas.wp.org' ] );
		// phpcs:ignore WordPress.WP.AlternativeFunctions -- A local file.
		$readme = file_get_contents( DIR . '/readme.txt' );

		$this->assertContains( 'googletagmanager.com', $hosts );
		$this->assertSame( [], array_filter( $hosts, fn( $host ) => ! str_contains( $readme, $host ) ) );
	}
}
