<?php
declare(strict_types=1);

namespace Vitrin\Classic;

use Vitrin\Assets\AssetsSubject;
use Vitrin\Cards\CardsSubject;
use Vitrin\Commerce\CommerceSubject;
use Vitrin\Product\ProductSubject;
use Vitrin\Settings\SettingsSubject;
use Vitrin\Wiring\Subject;
use Vitrin\Wishlist\WishlistSubject;

/**
 * Classic themes: each block as a shortcode, and Vitrin's parts in WooCommerce's PHP templates.
 *
 * @internal
 */
final class ClassicSubject implements Subject {
	public function __construct(
		private readonly CardsSubject $cards,
		private readonly ProductSubject $product,
		private readonly WishlistSubject $wishlist,
		private readonly CommerceSubject $commerce,
		private readonly AssetsSubject $assets,
		private readonly SettingsSubject $settings,
	) {}

	public function register(): void {
		( new Shortcodes() )->register();
		( new ClassicStyles() )->register();
		if ( ! $this->commerce->status->is_usable() ) {
			return;
		}

		$settings = $this->settings->values;
		$buttons  = $this->wishlist->buttons;
		$loader   = $this->assets->loader;
		$cards    = $this->cards->renderer;
		( new ClassicLoop( $settings, $cards, $this->product->quick_view, $buttons, $loader ) )->register();
		( new ClassicProductPage( $settings, $this->product->forms, $buttons, $loader ) )->register();
	}
}
