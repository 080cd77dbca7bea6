<?php
declare(strict_types=1);

namespace Vitrin\Install;

use Vitrin\EarlySearch\EarlyFile;
use Vitrin\Network\Sites;
use Vitrin\Settings\Settings;
use Vitrin\Setup\TemplateSwap;

/**
 * Removes Vitrin's data from each site whose owner has asked for that. Pages, portfolio items, shared content, reviews
 * and swatch colours are the owner's, and stay.
 *
 * @internal
 */
final class Uninstall {
	public static function run(): void {
		EarlyFile::remove();
		Sites::each( self::clean_site( ... ) );
	}

	private static function clean_site(): void {
		global $wpdb;

		// A network may delete a plugin that one of its sites still has active.
		if ( NetworkSites::runs_by_itself() ) {
			SiteData::pause();
		}
		SiteData::leave_cluster();
		if ( true !== ( ( (array) get_option( Settings::OPTION ) )['delete_data'] ?? false ) ) {
			return;
		}
		SiteData::drop_tables();
		SiteData::cancel_jobs();
		self::delete_kept_templates();
		self::delete_meta();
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
