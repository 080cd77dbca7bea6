<?php
declare(strict_types=1);

namespace Vitrin\Classic;

use Vitrin\Assets\AssetsSubject;
use Vitrin\Cards\CardsSubject;
use Vitrin\Commerce\CommerceSubject;
use Vitrin\Pricing\PricingSubject;
use Vitrin\Product\ProductSubject;
use Vitrin\Settings\SettingsSubject;
use Vitrin\Wiring\Subject;
use Vitrin\Wishlist\WishlistSubject;

/**
 * Classic themes: block templates in their frame, our parts on their own pages, and each block as a shortcode.
 *
 * @internal
 */
final class ClassicSubject implements Subject {
	public function __construct(
		private readonly CardsSubject $cards,
		private readonly ProductSubject $product,
		private readonly WishlistSubject $wishlist,
		private readonly PricingSubject $pricing,
		private readonly CommerceSubject $commerce,
		private readonly AssetsSubject $assets,
		private readonly SettingsSubject $settings,
	) {}

	public function register(): void {
		( new Shortcodes() )->register();
		( new ThemeLook( $this->settings->values ) )->register();
		if ( ! $this->commerce->status->is_usable() ) {
			return;
		}

		$settings = $this->settings->values;
		$buttons  = $this->wishlist->buttons;
		$loader   = $this->assets->loader;
		$cards    = $this->cards->renderer;
		( new ClassicFrame() )->register();
		( new FramedProductHooks() )->register();
		( new HeaderItems( $settings ) )->register();
		( new ClassicPrices( $settings, $this->pricing->prices, $cards ) )->register();
		( new ClassicLoop( $settings, $cards, $this->product->quick_view, $buttons, $loader ) )->register();
		( new ClassicProductPage( $settings, $this->product->forms, $buttons, $loader ) )->register();
	}
}
