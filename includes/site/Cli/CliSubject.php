<?php
declare(strict_types=1);

namespace Vitrin\Cli;

use Vitrin\Commerce\CommerceSubject;
use Vitrin\Indexing\IndexingSubject;
use Vitrin\Pricing\PricingSubject;
use Vitrin\Settings\SettingsSubject;
use Vitrin\Setup\SetupSubject;
use Vitrin\Transfer\SettingsTransfer;
use Vitrin\Wiring\Subject;
use WP_CLI;

/**
 * The commands under `wp vitrin`. WP-CLI makes a subcommand of each public method, and its help of the docblock.
 *
 * @internal
 */
final class CliSubject implements Subject {
	public function __construct(
		private readonly CommerceSubject $commerce,
		private readonly SettingsSubject $settings,
		private readonly PricingSubject $pricing,
		private readonly IndexingSubject $indexing,
		private readonly SetupSubject $setup,
	) {}

	public function register(): void {
		if ( ! defined( 'WP_CLI' ) || ! class_exists( WP_CLI::class ) ) {
			return;
		}
		$has_shop = $this->commerce->status->is_usable();
		$transfer = new SettingsTransfer( $this->settings->values, $this->pricing->perishables, $has_shop );

		WP_CLI::add_command( 'vitrin', RootCommand::class );
		WP_CLI::add_command( 'vitrin search', new IndexCommand( $has_shop ? $this->indexing->status : null ) );
		WP_CLI::add_command( 'vitrin settings', new SettingsCommand( $transfer ) );
		WP_CLI::add_command( 'vitrin setup', new SetupCommand( $this->setup->route ) );
	}
}
