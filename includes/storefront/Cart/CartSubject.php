<?php
declare(strict_types=1);

namespace Vitrin\Cart;

use Vitrin\Assets\AssetsSubject;
use Vitrin\Cards\CardsSubject;
use Vitrin\Catalog\CatalogSubject;
use Vitrin\Settings\SettingsSubject;
use Vitrin\Wiring\SubjectWithBlocks;

/**
 * The mini cart, and what it adds to WooCommerce's Store API.
 *
 * @internal
 */
final class CartSubject implements SubjectWithBlocks {
	public readonly MiniCartHooks $hooks;
	private readonly MiniCart $mini_cart;
	private readonly FreeShipping $free_shipping;

	public function __construct(
		private readonly CardsSubject $cards,
		private readonly CatalogSubject $catalog,
		private readonly AssetsSubject $assets,
		private readonly SettingsSubject $settings,
	) {
		$this->hooks         = new MiniCartHooks();
		$this->mini_cart     = new MiniCart( $settings->values, $assets->loader );
		$this->free_shipping = new FreeShipping();
	}

	public function register(): void {
		$notices = new CartNotices();
		$reply   = new CartReply(
			$this->settings->values,
			$this->free_shipping,
			$this->catalog->catalog,
			$this->cards->renderer,
			$this->hooks,
			$notices
		);

		$this->mini_cart->register();
		$reply->register();
		$notices->register();
		( new FirstAdd() )->register();
		( new RemovedLines() )->register();
	}

	public function blocks(): array {
		return [
			'mini-cart'         => [ 'mini_cart' => $this->mini_cart ],
			'free-shipping-bar' => [
				'free_shipping' => $this->free_shipping,
				'loader'        => $this->assets->loader,
			],
		];
	}
}
