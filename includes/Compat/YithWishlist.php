<?php
declare(strict_types=1);

namespace Vitrin\Compat;

use Vitrin\Settings\Settings;
use Vitrin\Wishlist\Routes;
use Vitrin\Wishlist\Wishlists;
use WP_Error;

// phpcs:disable WordPress.DB.PreparedSQL -- Only the table's name and integers are interpolated.

/** Imports YITH Wishlist's data, and answers the count action that themes use with it. */
final class YithWishlist {
	/** The last row imported. A second run starts there, so what a customer has since removed stays away. */
	private const IMPORTED = 'vitrin_yith_imported';
	private const BATCH    = 1000;

	public function __construct( private readonly Wishlists $wishlists, private readonly Routes $routes ) {}

	public function register(): void {
		// Last, so that a theme's own answer comes first.
		foreach ( [ 'wp_ajax_', 'wp_ajax_nopriv_' ] as $prefix ) {
			add_action( "{$prefix}yith_wcwl_update_wishlist_count", [ $this, 'answer_count' ], PHP_INT_MAX );
		}
		add_action( 'rest_api_init', [ $this, 'register_route' ] );
	}

	public static function has_data(): bool {
		global $wpdb;

		return (bool) $wpdb->get_var( $wpdb->prepare( 'SHOW TABLES LIKE %s', "{$wpdb->prefix}yith_wcwl" ) );
	}

	public function answer_count(): void {
		wp_send_json( [ 'count' => function_exists( 'yith_wcwl_count_all_products' ) ? (int) yith_wcwl_count_all_products() : count( $this->routes->items()['items'] ) ] );
	}

	public function register_route(): void {
		register_rest_route(
			'vitrin/v1',
			'/wishlist/import',
			[
				'methods'             => 'POST',
				'callback'            => $this->import( ... ),
				'permission_callback' => static fn(): bool => current_user_can( Settings::capability() ),
			]
		);
	}

	/** @return array{imported: int, isDone: bool}|WP_Error One batch. Guests' lists belong to no account, and are left. */
	private function import(): array|WP_Error {
		global $wpdb;

		$rows = self::has_data() ? $wpdb->get_results(
			"SELECT y.ID, y.user_id, y.prod_id, y.dateadded FROM {$wpdb->prefix}yith_wcwl y
			INNER JOIN $wpdb->users u ON u.ID = y.user_id INNER JOIN $wpdb->posts p ON p.ID = y.prod_id
			WHERE y.ID > " . (int) get_option( self::IMPORTED ) . ' ORDER BY y.ID LIMIT ' . self::BATCH
		) : [];

		$lists = [];
		foreach ( $rows as $row ) {
			$lists[ (int) $row->user_id ][ (int) $row->prod_id ] = (int) strtotime( "$row->dateadded UTC" );
		}

		$imported = 0;
		foreach ( $lists as $user_id => $times ) {
			$saved     = $this->wishlists->of( $user_id );
			$new       = array_slice( array_diff_key( $times, $saved ), 0, max( 0, Wishlists::LIMIT - count( $saved ) ), true );
			$imported += count( $new );
			if ( ! $this->wishlists->add( $user_id, $new ) ) {
				return new WP_Error( 'vitrin_wishlist_failed', __( 'An unknown error occurred.', 'vitrin' ), [ 'status' => 500 ] );
			}
		}

		if ( $rows ) {
			update_option( self::IMPORTED, (int) end( $rows )->ID, false );
		}
		return compact( 'imported' ) + [ 'isDone' => count( $rows ) < self::BATCH ];
	}
}
