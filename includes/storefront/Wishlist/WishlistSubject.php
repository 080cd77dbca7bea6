<?php
declare(strict_types=1);

namespace Vitrin\Wishlist;

use Vitrin\Access\AccessSubject;
use Vitrin\Assets\AssetsSubject;
use Vitrin\Cards\CardsSubject;
use Vitrin\Catalog\CatalogSubject;
use Vitrin\Pricing\PricingSubject;
use Vitrin\Settings\SettingsSubject;
use Vitrin\Wiring\SubjectWithBlocks;

/**
 * Products that a shopper saves for later.
 *
 * @internal
 */
final class WishlistSubject implements SubjectWithBlocks {
	public readonly Wishlists $lists;
	public readonly WishlistRoutes $routes;
	public readonly Buttons $buttons;

	public function __construct(
		CardsSubject $cards,
		CatalogSubject $catalog,
		PricingSubject $pricing,
		AccessSubject $access,
		AssetsSubject $assets,
		SettingsSubject $settings,
	) {
		$this->lists   = new Wishlists();
		$this->buttons = new Buttons( $assets->loader, $settings->values );
		$this->routes  = new WishlistRoutes(
			$this->lists,
			new SavedItemVisibility( $catalog->catalog ),
			new WishlistCards( $cards->renderer, $pricing->prices ),
			$access->routes
		);
	}

	public function register(): void {
		$this->buttons->register();
		$this->routes->register();
		( new WishlistPlaces( $this->lists ) )->register();
		( new WishlistPrivacy( $this->lists ) )->register();
		( new WishlistCleanup( $this->lists ) )->register();
	}

	public function blocks(): array {
		return [
			'wishlist'        => [ 'buttons' => $this->buttons ],
			'wishlist-button' => [ 'buttons' => $this->buttons ],
			'wishlist-link'   => [ 'buttons' => $this->buttons ],
		];
	}
}
