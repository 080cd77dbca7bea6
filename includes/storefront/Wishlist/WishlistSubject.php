<?php
declare(strict_types=1);

namespace Vitrin\Wishlist;

use Vitrin\Assets\AssetsSubject;
use Vitrin\CardBlocks\CardBlocksSubject;
use Vitrin\Cards\CardsSubject;
use Vitrin\Pricing\PricingSubject;
use Vitrin\SavedLists\SavedListsSubject;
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
	private readonly WishlistCards $cards;

	public function __construct(
		CardsSubject $cards,
		private readonly CardBlocksSubject $card_blocks,
		PricingSubject $pricing,
		AssetsSubject $assets,
		SettingsSubject $settings,
		private readonly SavedListsSubject $saved,
	) {
		$this->lists   = new Wishlists();
		$this->buttons = new Buttons( $assets->loader, $settings->values );
		$this->cards   = new WishlistCards( $cards->renderer, $card_blocks->designs, $pricing->prices );
		$this->routes  = new WishlistRoutes( $this->lists, $saved->visibility );
	}

	public function register(): void {
		$this->buttons->register();
		$this->card_blocks->parts->add( 'vitrin/wishlist-button', Buttons::on_card() );
		$this->routes->register();
		$this->saved->route->describe_with( $this->cards->of( ... ) );
		( new WishlistPlaces( $this->lists ) )->register();
		( new WishlistPrivacy( $this->lists ) )->register();
		( new WishlistCleanup( $this->lists ) )->register();
	}

	public function blocks(): array {
		return [
			'wishlist'        => [
				'buttons' => $this->buttons,
				'cards'   => $this->cards,
			],
			'wishlist-button' => [ 'buttons' => $this->buttons ],
			'wishlist-link'   => [ 'buttons' => $this->buttons ],
		];
	}
}
