<?php
declare(strict_types=1);

namespace Vitrin\Setup;

use Vitrin\Storage\StoredValue;

use const Vitrin\FILE;

/**
 * Makes the cards' image size for pictures that were uploaded without Vitrin. It runs in the background after each
 * activation.
 *
 * @internal
 */
final class CardImageBackfill {
	/** The ID of the last product that was processed, or DONE. */
	public const OPTION = 'vitrin_pictures';

	private const DONE = 'done';
	private const JOB  = 'vitrin_pictures_resize';
	private const SIZE = 'vitrin-card';

	/** Seconds of work for one background action. */
	private const BUDGET = 10;

	public function register(): void {
		add_action( 'admin_init', [ $this, 'schedule' ] );
		add_action( 'action_scheduler_ensure_recurring_actions', [ $this, 'schedule' ] );
		add_action( self::JOB, [ $this, 'work' ] );
		register_deactivation_hook( FILE, [ $this, 'stop' ] );
	}

	public function schedule(): void {
		if (
			// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own, which image CDNs switch off.
			apply_filters( 'woocommerce_background_image_regeneration', true )
			&& self::DONE !== get_option( self::OPTION )
		) {
			as_enqueue_async_action( self::JOB, [], 'vitrin', true );
		}
	}

	public function stop(): void {
		delete_option( self::OPTION );
		as_unschedule_all_actions( self::JOB );
	}

	public function work(): void {
		global $wpdb;

		if ( self::DONE === get_option( self::OPTION ) ) {
			return;
		}
		// Queue the next job first, so that the work goes on if a huge picture exhausts PHP's memory.
		as_schedule_single_action( time() + 2 * self::BUDGET, self::JOB, [], 'vitrin' );

		$deadline = microtime( true ) + self::BUDGET;
		do {
			$after = StoredValue::number( get_option( self::OPTION ) );
			$id    = (int) $wpdb->get_var(
				$wpdb->prepare( "SELECT ID FROM $wpdb->posts WHERE ID > %d AND post_type IN ( 'product', 'product_variation' ) ORDER BY ID LIMIT 1", $after )
			);
			if ( $wpdb->last_error ) {
				return;
			}
			// Noted first, so that a picture which kills the job is passed over next time.
			update_option( self::OPTION, $id ? $id : self::DONE, ! $id );
			$pictures = [
				get_post_meta( $id, '_thumbnail_id', true ),
				...wp_parse_id_list( get_post_meta( $id, '_product_image_gallery', true ) ),
			];
			array_map( self::resize( ... ), array_filter( array_map( StoredValue::number( ... ), $pictures ) ) );
		} while ( $id && microtime( true ) < $deadline );
	}

	/** Makes only our own size, even if the picture lacks others. */
	private static function resize( int $picture ): void {
		require_once ABSPATH . 'wp-admin/includes/image.php';

		$ours = static fn( array $sizes ): array => array_intersect_key( $sizes, [ self::SIZE => true ] );
		add_filter( 'wp_get_missing_image_subsizes', $ours );
		if ( wp_get_attachment_metadata( $picture ) && wp_get_missing_image_subsizes( $picture ) ) {
			wp_update_image_subsizes( $picture );
		}
		remove_filter( 'wp_get_missing_image_subsizes', $ours );
	}
}
