<?php
declare(strict_types=1);

namespace Vitrin\Cards;

use Vitrin\Catalog\CatalogSubject;
use Vitrin\Pricing\PricingSubject;
use Vitrin\Settings\SettingsSubject;
use Vitrin\Swatches\SwatchesSubject;
use Vitrin\Wiring\Subject;

/**
 * A product as it is shown in a grid.
 *
 * @internal
 */
final class CardsSubject implements Subject {
	public readonly CardRenderer $renderer;
	private readonly OwnBadges $own_badges;

	public function __construct(
		CatalogSubject $catalog,
		SwatchesSubject $swatches,
		PricingSubject $pricing,
		private readonly SettingsSubject $settings,
	) {
		$this->own_badges = new OwnBadges( $settings->values, $pricing->prices );

		$badges = new Badges( $settings->values, $pricing->prices, $this->own_badges );

		$this->renderer = new CardRenderer( $catalog->catalog, $badges, $swatches->pickers, $pricing->prices );
	}

	public function register(): void {
		$this->renderer->register();
		$this->own_badges->register();
		( new BadgesRoute( $this->settings->values ) )->register();
		( new CardImageSize() )->register();
	}
}
