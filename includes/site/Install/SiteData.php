<?php
declare(strict_types=1);

namespace Vitrin\Install;

use Vitrin\BoughtTogether\Learner;
use Vitrin\Cards\BadgeEdits;
use Vitrin\EarlySearch\EarlyMemory;
use Vitrin\EarlySearch\EarlyProfile;
use Vitrin\Indexing\IndexState;
use Vitrin\Indexing\SaleTimes;
use Vitrin\OpenSearch\Connection;
use Vitrin\OpenSearch\ConnectionRoute;
use Vitrin\Pricing\PriceHistorySweep;
use Vitrin\Setup\CardImageBackfill;
use Vitrin\Setup\StorefrontSetup;
use Vitrin\Storage\Table;

/**
 * Puts away or removes what Vitrin keeps in the current site. It needs neither WooCommerce nor any subject's hooks,
 * which are missing when the plugin is deleted, and may be in a site that a network has switched to.
 *
 * @internal
 */
final class SiteData {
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

	/** They say that something derived is up to date, which it is not after changes have gone unseen. */
	private const PROGRESS = [
		IndexState::OPTION,
		SaleTimes::OPTION,
		Learner::OPTION,
		CardImageBackfill::OPTION,
		EarlyProfile::OPTION,
	];

	/** Leaves the site as the subjects' deactivation hooks would. */
	public static function pause(): void {
		( new StorefrontSetup() )->pause();
		PriceHistorySweep::note_pause();
		self::forget_progress();
		( new EarlyMemory() )->table->drop();
		// Every other job is booked again when Vitrin is back.
		self::cancel_jobs( BadgeEdits::TURNED );
	}

	public static function forget_progress(): void {
		array_map( 'delete_option', self::PROGRESS );
	}

	/** The password and the copies of the products must outlive neither the plugin nor the site. */
	public static function leave_cluster(): void {
		$cluster = Connection::current();
		if ( $cluster ) {
			ConnectionRoute::leave( $cluster );
			delete_option( Connection::OPTION );
		}
	}

	public static function drop_tables(): void {
		array_map( static fn( string $name ) => ( new Table( $name, '' ) )->drop(), self::TABLES );
	}

	/** By SQL, since Action Scheduler comes with WooCommerce, and fails in a site that has never had its tables. */
	public static function cancel_jobs( string $except = '' ): void {
		global $wpdb;

		if ( ( new Table( 'actionscheduler_actions', '' ) )->exists() ) {
			$wpdb->query(
				$wpdb->prepare(
					"UPDATE {$wpdb->prefix}actionscheduler_actions SET status = 'canceled'
					WHERE status = 'pending' AND hook <> %s
					AND group_id IN ( SELECT group_id FROM {$wpdb->prefix}actionscheduler_groups WHERE slug = %s )",
					$except,
					'vitrin'
				)
			);
		}
	}
}
