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

	public function __construct(
		CatalogSubject $catalog,
		SwatchesSubject $swatches,
		PricingSubject $pricing,
		SettingsSubject $settings,
	) {
		$badges = new Badges( $settings->values, $pricing->prices );

		$this->renderer = new CardRenderer( $catalog->catalog, $badges, $swatches->pickers, $pricing->prices );
	}

	public function register(): void {
		$this->renderer->register();
		( new CardImageSize() )->register();
	}
}
