<?php
declare(strict_types=1);

namespace Vitrin\Demo;

use Vitrin\Plugin;
use Vitrin\Pricing\PricePeriod;
use Vitrin\Pricing\PricingSubject;

// phpcs:disable WordPress.DB.PreparedSQL -- Only table names and integers are interpolated.

/** Makes up a past for new products: the regular price for three months, and any sale since last week. */
final class PastPrices {
	public static function invent(): void {
		global $wpdb;

		$table = Plugin::subject( PricingSubject::class )->history->table->name();
		$long  = time() - 90 * DAY_IN_SECONDS;
		$week  = time() - 7 * DAY_IN_SECONDS;
		if ( ! get_option( 'vitrin_demo_installed' ) ) {
			$wpdb->query( "DELETE FROM $table" );
		}
		$known = (int) $wpdb->get_var( "SELECT MAX( product_id ) FROM $table" );

		$periods = [
			[ '_regular_price', $long, PricePeriod::REGULAR ],
			[ '_sale_price', $week, PricePeriod::ON_SALE ],
		];
		foreach ( $periods as [ $key, $since, $state ] ) {
			$wpdb->query(
				"INSERT INTO $table ( product_id, parent_id, since, state, price )
				SELECT p.ID, CASE WHEN p.post_type = 'product' THEN p.ID ELSE p.post_parent END,
					$since, $state, m.meta_value
				FROM $wpdb->posts p INNER JOIN $wpdb->postmeta m ON m.post_id = p.ID
				WHERE p.ID > $known AND m.meta_key = '$key' AND m.meta_value <> ''"
			);
		}
	}
}
