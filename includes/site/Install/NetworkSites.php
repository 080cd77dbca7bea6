<?php
declare(strict_types=1);

namespace Vitrin\Install;

use Vitrin\EarlySearch\EarlyFile;
use Vitrin\Network\Sites;
use Vitrin\Pricing\PriceHistorySweep;
use Vitrin\Setup\StorefrontSetup;
use Vitrin\Storage\Migrations;
use Vitrin\Wishlist\Wishlists;
use WP_Site;

use const Vitrin\FILE;

/**
 * Carries what a network's administrator does to each site, since WordPress tells only the site that it was done in.
 * That site may have no WooCommerce, so nothing here uses it. A new site sets itself up in its first request.
 *
 * @internal
 */
final class NetworkSites {
	public function register(): void {
		register_deactivation_hook( FILE, [ $this, 'expect_deactivation' ] );
		// Before WordPress drops the site's options, at 10.
		add_action( 'wp_uninitialize_site', [ $this, 'forget_site' ], 5 );
		add_action( 'wpmu_delete_user', [ $this, 'forget_user' ] );
	}

	/** Whether the current site has activated Vitrin for itself, and so runs it whatever the network does. */
	public static function runs_by_itself(): bool {
		return is_multisite() && in_array( plugin_basename( FILE ), (array) get_option( 'active_plugins' ), true );
	}

	/** Has each site's next request put its templates back. */
	public static function activate(): void {
		self::in_sites(
			static function (): void {
				// A request that was under way at deactivation may have begun an index, which has since gone stale.
				SiteData::forget_progress();
				PriceHistorySweep::suspect_pause();
				StorefrontSetup::unsettle();
			}
		);
	}

	/** WordPress stores the change only after this hook. Until then, each visit would start a paused site again. */
	public function expect_deactivation( mixed $is_network_wide ): void {
		if ( $is_network_wide ) {
			add_action( 'update_site_option_active_sitewide_plugins', [ $this, 'deactivate' ] );
		}
	}

	public function deactivate(): void {
		remove_action( 'update_site_option_active_sitewide_plugins', [ $this, 'deactivate' ] );
		self::in_sites( SiteData::pause( ... ), [ get_current_blog_id() ] );
		// A site that goes on using the file puts it back.
		EarlyFile::remove();
		// The subjects' own hooks have paused the current site, whatever it has chosen.
		if ( self::runs_by_itself() ) {
			StorefrontSetup::unsettle();
		}
	}

	public function forget_site( WP_Site $site ): void {
		Sites::each(
			static function (): void {
				SiteData::leave_cluster();
				SiteData::drop_tables();
			},
			[ 'site__in' => [ $site->id ] ]
		);
	}

	/** A network's user is logged in to all of its shops, and may have a wishlist where they are no member. */
	public function forget_user( int $id ): void {
		$wishlists = new Wishlists();
		Sites::each( static fn() => $wishlists->table->exists() && $wishlists->clear( $id ) );
	}

	/**
	 * @param callable(): mixed $work   For each site that has run Vitrin, and follows the network's choice.
	 * @param list<int>         $except
	 */
	private static function in_sites( callable $work, array $except = [] ): void {
		Sites::each(
			static fn() => Migrations::version() && ! self::runs_by_itself() && $work(),
			[
				'network_id'   => get_current_network_id(),
				'site__not_in' => $except,
			]
		);
	}
}
