<?php
declare(strict_types=1);

namespace Vitrin\Install;

use Vitrin\Commerce\CommerceSubject;
use Vitrin\Indexing\IndexingSubject;
use Vitrin\Pricing\PriceHistorySweep;
use Vitrin\Settings\Settings;
use Vitrin\Setup\SetupSubject;
use Vitrin\Setup\WelcomeScreen;
use Vitrin\Storage\Migrations;
use Vitrin\Wiring\Subject;

/**
 * Activation, the migrations of stored data, a network's sites, and uninstalling.
 *
 * @internal
 */
final class InstallSubject implements Subject {
	private readonly Migrations $migrations;

	public function __construct(
		private readonly SetupSubject $setup,
		private readonly IndexingSubject $indexing,
		private readonly CommerceSubject $commerce,
	) {
		$this->migrations = new Migrations( MigrationSteps::all() );
	}

	public function register(): void {
		$this->migrations->register();
		if ( is_multisite() ) {
			( new NetworkSites() )->register();
		}
	}

	/** No subject has been registered in the request that activates the plugin. */
	public function activate( bool $is_network_wide = false ): void {
		if ( ! get_option( Settings::OPTION ) && ! Migrations::version() ) {
			WelcomeScreen::invite();
		}
		if ( $is_network_wide && is_multisite() ) {
			NetworkSites::activate();
		}
		if ( ! NetworkSites::runs_by_itself() ) {
			PriceHistorySweep::suspect_pause();
		}
		$this->migrations->run();
		$this->setup->storefront->resume();
		if ( $this->commerce->status->is_usable() && did_action( 'woocommerce_after_register_post_type' ) ) {
			$this->indexing->jobs->start_and_work();
		}
	}
}
