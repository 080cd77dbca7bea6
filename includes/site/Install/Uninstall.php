<?php
declare(strict_types=1);

namespace Vitrin\Install;

use Vitrin\EarlySearch\EarlyFile;
use Vitrin\OpenSearch\Connection;
use Vitrin\OpenSearch\ConnectionRoute;
use Vitrin\Settings\Settings;
use Vitrin\Setup\TemplateSwap;

/**
 * Removes Vitrin's data from each site whose owner has asked for that. Pages, portfolio items, shared content, reviews
 * and swatch colours are the owner's, and stay.
 *
 * @internal
 */
final class Uninstall {
	private const TABLES = [
		'vitrin_prices',
		'vitrin_wishlist',
		'vitrin_catalog',
		'vitrin_catalog_packs',
		'vitrin_catalog_words',
		'vitrin_search_counts',
		'vitrin_search_early',
		'vitrin_stock_alerts',
		'vitrin_baskets',
	];

	public static function run(): void {
		EarlyFile::remove();
		if ( ! is_multisite() ) {
			self::clean_site();
			return;
		}
		foreach ( get_sites( [ 'number' => 0 ] ) as $site ) {
			switch_to_blog( $site->id );
			self::clean_site();
			restore_current_blog();
		}
	}

	private static function clean_site(): void {
		global $wpdb;

		// The password and the copies of the products must not outlive the plugin.
		$cluster = Connection::current();
		if ( $cluster ) {
			ConnectionRoute::leave( $cluster );
			delete_option( Connection::OPTION );
		}
		if ( true !== ( ( (array) get_option( Settings::OPTION ) )['delete_data'] ?? false ) ) {
			return;
		}
		foreach ( self::TABLES as $table ) {
			// phpcs:ignore WordPress.DB.PreparedSQL -- A constant.
			$wpdb->query( "DROP TABLE IF EXISTS $wpdb->prefix$table" );
		}
		self::delete_kept_templates();
		self::delete_meta();
		if ( function_exists( 'as_unschedule_all_actions' ) ) {
			as_unschedule_all_actions( '', [], 'vitrin' );
		}
		// WordPress keeps the roles in `<prefix>user_roles`, which matches too if the table prefix is `vitrin_`.
		$names = $wpdb->get_col(
			$wpdb->prepare( "SELECT option_name FROM $wpdb->options WHERE option_name LIKE %s", '%vitrin%' )
		);
		array_map(
			'delete_option',
			array_diff(
				(array) preg_grep( '/^(_transient_(timeout_)?|woocommerce_)?vitrin_/', $names ),
				[ "{$wpdb->prefix}user_roles" ]
			)
		);
	}

	private static function delete_meta(): void {
		global $wpdb;

		foreach ( [ 'post', 'term', 'comment' ] as $type ) {
			$keys = $wpdb->get_col(
				$wpdb->prepare(
					// phpcs:ignore WordPress.DB.PreparedSQL -- A table's name.
					"SELECT DISTINCT meta_key FROM $wpdb->prefix{$type}meta WHERE meta_key LIKE %s OR meta_key LIKE %s",
					$wpdb->esc_like( 'vitrin_' ) . '%',
					$wpdb->esc_like( '_vitrin_' ) . '%'
				)
			);
			foreach ( $keys as $key ) {
				delete_metadata( $type, 0, $key, '', true );
			}
		}
	}

	private static function delete_kept_templates(): void {
		$terms = get_terms(
			[
				'taxonomy'   => 'wp_theme',
				'hide_empty' => false,
			]
		);
		foreach ( is_array( $terms ) ? $terms : [] as $term ) {
			if ( str_starts_with( $term->name, TemplateSwap::KEPT ) ) {
				foreach ( (array) get_objects_in_term( $term->term_id, 'wp_theme' ) as $id ) {
					wp_delete_post( (int) $id, true );
				}
				wp_delete_term( $term->term_id, 'wp_theme' );
			}
		}
	}
}
