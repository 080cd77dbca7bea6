<?php
declare(strict_types=1);

namespace Vitrin\Compat;

use Vitrin\Settings\Settings;
use Vitrin\Storage\StoredValue;
use Vitrin\Wishlist\WishlistRoutes;
use Vitrin\Wishlist\Wishlists;
use WP_Error;

// phpcs:disable WordPress.DB.PreparedSQL -- Only the table's name and integers are interpolated.

/**
 * Imports YITH Wishlist's data, keeps its button, and answers the count action that themes use with it.
 *
 * @internal
 */
final class YithWishlist {
	/**
	 * The last row that was imported. A second run starts after it, so items that customers have removed do not come
	 * back.
	 */
	private const IMPORTED = 'vitrin_yith_imported';
	private const BATCH    = 1000;

	public function __construct( private readonly Wishlists $wishlists, private readonly WishlistRoutes $routes ) {}

	public function register(): void {
		// Last, so that a theme's own answer comes first.
		foreach ( [ 'wp_ajax_', 'wp_ajax_nopriv_' ] as $prefix ) {
			add_action( "{$prefix}yith_wcwl_update_wishlist_count", [ $this, 'answer_count' ], PHP_INT_MAX );
		}
		add_action( 'rest_api_init', [ $this, 'register_route' ] );
		add_filter( 'render_block_vitrin/add-to-cart', [ $this, 'add_button' ], 10, 3 );
	}

	/** In a block theme YITH puts its button beside WooCommerce's form block, which ours takes the place of. */
	public function add_button( mixed $html, mixed $parsed, mixed $block ): mixed {
		$yith = function_exists( 'yith_wcwl_frontend' ) && is_product() ? yith_wcwl_frontend() : null;
		foreach ( [ [ $yith, 'add_button_before_block' ], [ $yith, 'add_button_after_block' ] ] as $add ) {
			if ( is_callable( $add ) && has_filter( 'render_block_woocommerce/add-to-cart-form', $add ) ) {
				$html = $add( $html, $parsed, $block );
			}
		}
		return $html;
	}

	public static function has_data(): bool {
		global $wpdb;

		return (bool) $wpdb->get_var( $wpdb->prepare( 'SHOW TABLES LIKE %s', "{$wpdb->prefix}yith_wcwl" ) );
	}

	public function answer_count(): void {
		if ( function_exists( 'yith_wcwl_count_all_products' ) ) {
			wp_send_json( [ 'count' => (int) yith_wcwl_count_all_products() ] );
		}
		$list = $this->routes->items();
		$list instanceof WP_Error
			? wp_send_json_error( $list, 500 )
			: wp_send_json( [ 'count' => count( $list['items'] ) ] );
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

	/**
	 * One batch. Guests' lists belong to no account, and are left.
	 *
	 * @return array{imported: int, skipped: int, isDone: bool}|WP_Error
	 */
	private function import(): array|WP_Error {
		global $wpdb;

		$rows = self::has_data() ? $wpdb->get_results(
			"SELECT y.ID, y.user_id, y.prod_id, y.dateadded FROM {$wpdb->prefix}yith_wcwl y
			INNER JOIN $wpdb->users u ON u.ID = y.user_id INNER JOIN $wpdb->posts p ON p.ID = y.prod_id
			WHERE y.ID > " . StoredValue::number( get_option( self::IMPORTED ) ) . ' ORDER BY y.ID LIMIT ' . self::BATCH
		) : [];
		if ( $wpdb->last_error ) {
			return Wishlists::failure();
		}

		$lists = [];
		foreach ( $rows as $row ) {
			$lists[ (int) $row->user_id ][ (int) $row->prod_id ] = (int) strtotime( "$row->dateadded UTC" );
		}

		$imported = 0;
		$skipped  = 0;
		foreach ( $lists as $user_id => $times ) {
			$saved = $this->wishlists->of( $user_id );
			$new   = array_diff_key( $times, $saved ?? [] );
			$fit   = array_slice( $new, 0, max( 0, Wishlists::LIMIT - count( $saved ?? [] ) ), true );
			if ( null === $saved || ! $this->wishlists->add( $user_id, $fit ) ) {
				return Wishlists::failure();
			}
			$imported += count( $fit );
			$skipped  += count( $new ) - count( $fit );
		}

		if ( $rows ) {
			update_option( self::IMPORTED, (int) end( $rows )->ID, false );
		}
		return compact( 'imported', 'skipped' ) + [ 'isDone' => count( $rows ) < self::BATCH ];
	}
}
