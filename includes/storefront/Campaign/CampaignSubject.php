<?php
declare(strict_types=1);

namespace Vitrin\Campaign;

use Vitrin\Assets\AssetsSubject;
use Vitrin\Settings\SettingsSubject;
use Vitrin\Wiring\SubjectWithBlocks;

/**
 * Bars, popups and other blocks that start and end at set times.
 *
 * @internal
 */
final class CampaignSubject implements SubjectWithBlocks {
	public function __construct(
		private readonly AssetsSubject $assets,
		private readonly SettingsSubject $settings,
	) {}

	public function register(): void {
		( new CampaignDelivery() )->register();
		( new CampaignEmbargo() )->register();
		( new PageTransition( $this->settings->values ) )->register();
	}

	public function blocks(): array {
		return [
			'campaign-bar' => [ 'loader' => $this->assets->loader ],
			'popup'        => [
				'loader'        => $this->assets->loader,
				'site_settings' => $this->settings->values,
			],
			'countdown'    => [ 'loader' => $this->assets->loader ],
			'counter'      => [ 'loader' => $this->assets->loader ],
			'typing-text'  => [ 'loader' => $this->assets->loader ],
		];
	}
}
