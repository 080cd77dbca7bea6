<?php
declare(strict_types=1);

namespace Vitrin\Admin;

use Vitrin\Settings\Settings;
use Vitrin\Storage\Faults;
use Vitrin\Storage\StoredValue;

/**
 * Tells the owner what was found damaged, and what became of it. The notice stays until it is dismissed.
 *
 * @internal
 */
final class FaultNotice {
	private const DISMISS = 'vitrin_dismiss_faults';

	public function register(): void {
		add_action( 'admin_notices', [ $this, 'explain' ] );
		add_action( 'admin_post_' . self::DISMISS, [ $this, 'dismiss' ] );
	}

	public function explain(): void {
		$faults   = StoredValue::is_loaded( Faults::OPTION ) && current_user_can( Settings::capability() )
			? Faults::all()
			: [];
		$messages = self::messages( $faults );
		if ( ! $messages ) {
			return;
		}
		$link = sprintf(
			'<a class="button" href="%s">%s</a>',
			esc_url( wp_nonce_url( admin_url( 'admin-post.php?action=' . self::DISMISS ), self::DISMISS ) ),
			esc_html__( 'Dismiss', 'vitrin' )
		);
		wp_admin_notice(
			implode( '</p><p>', [ ...array_map( 'esc_html', $messages ), $link ] ),
			[ 'type' => 'warning' ]
		);
	}

	public function dismiss(): void {
		check_admin_referer( self::DISMISS );
		if ( current_user_can( Settings::capability() ) ) {
			delete_option( Faults::OPTION );
		}
		wp_safe_redirect( (string) wp_get_referer() ? (string) wp_get_referer() : admin_url() );
		exit;
	}

	/**
	 * @param array<string> $faults As `Faults::all()` gives them.
	 * @return list<string>
	 */
	public static function messages( array $faults ): array {
		return array_values(
			array_filter( array_map( self::message( ... ), array_map( 'strval', array_keys( $faults ) ), $faults ) )
		);
	}

	private static function message( string $fault, string $subject ): string {
		$text = match ( $fault ) {
			/* translators: %s: the name of a database table. */
			'vitrin_wishlist' => __( 'Vitrin’s table %s was missing or damaged, and has been made again. The wishlists of logged-in customers were lost. A backup of that table brings them back.', 'vitrin' ),
			/* translators: %s: the name of a database table. */
			'vitrin_prices' => __( 'Vitrin’s table %s was missing or damaged, and has been made again. The price history was lost, so a sale has no lowest prior price until 30 days are on record. A backup of that table brings it back.', 'vitrin' ),
			/* translators: %s: the name of a database table. */
			'wishlist_details' => __( 'Vitrin’s table %s lacked a column, which has been added. Customers’ wishlists are kept, but their order, or the options chosen for a product, may have been lost.', 'vitrin' ),
			/* translators: %s: the name of a database table. */
			'vitrin_stock_alerts' => __( 'Vitrin’s table %s was missing or damaged, and has been made again. Shoppers’ stock alerts were lost. A backup of that table brings them back.', 'vitrin' ),
			/* translators: %s: the name of a database table. */
			'price_details' => __( 'Vitrin’s table %s lacked a column, which has been added. The price history is kept, but periods that you had struck may count again.', 'vitrin' ),
			/* translators: %s: the name of a database table. */
			'vitrin_baskets' => __( 'Vitrin’s table %s was missing or damaged, and is rebuilt from your orders. Nothing was lost.', 'vitrin' ),
			'vitrin_catalog', 'vitrin_catalog_packs', 'vitrin_catalog_words' =>
				/* translators: %s: the name of a database table. */
				__( 'Vitrin’s product index (%s) was missing or damaged, and is rebuilt from your products. Nothing was lost. Until it is ready, lists have no filters, and WooCommerce’s search serves.', 'vitrin' ),
			/* translators: %s: the name of a database table. */
			'not_mended' => __( 'Vitrin’s table %s is missing or damaged, and could not be made again. Ask your host whether the database user may create and alter tables. Vitrin keeps trying.', 'vitrin' ),
			/* translators: %s: the name of a database option. */
			'setup_record' => __( 'Vitrin’s record of the storefront’s parts (%s) was missing or damaged, and has been pieced together from your templates and pages. Restoring a part brings back your templates, but leaves Vitrin’s settings as they are.', 'vitrin' ),
			/* translators: %s: a part of the storefront, such as "Header". */
			'apply_undone' => __( 'Applying the storefront was interrupted at “%s”, so that part has been undone. You can apply it again under Appearance → Vitrin storefront.', 'vitrin' ),
			/* translators: %s: a part of the storefront, such as "Header". */
			'restore_finished' => __( 'Restoring was interrupted at “%s”, and that part has been finished since. Any others that are still in use can be restored under Appearance → Vitrin storefront.', 'vitrin' ),
			default => '',
		};
		return sprintf( $text, $subject );
	}
}
