<?php
declare(strict_types=1);

namespace Vitrin\Compat;

use Vitrin\Cart\CartSubject;
use Vitrin\Commerce\CommerceSubject;
use Vitrin\Indexing\IndexingSubject;
use Vitrin\Pricing\PricingSubject;
use Vitrin\Product\ProductSubject;
use Vitrin\SearchBox\SearchBoxSubject;
use Vitrin\Wiring\Subject;
use Vitrin\Wishlist\WishlistSubject;

/**
 * Living with other plugins, and with scripts that were written for the Goya theme.
 *
 * @internal
 */
final class CompatSubject implements Subject {
	public function __construct(
		private readonly CartSubject $cart,
		private readonly ProductSubject $product,
		private readonly SearchBoxSubject $search_box,
		private readonly WishlistSubject $wishlist,
		private readonly IndexingSubject $indexing,
		private readonly CommerceSubject $commerce,
		private readonly PricingSubject $pricing,
	) {}

	/** What cannot wait until all plugins have loaded. */
	public static function prepare(): void {
		PolylangRequests::prepare();
		FoxPlugin::prepare();
	}

	public function register(): void {
		( new ScriptOptimisers() )->register();
		( new CachePlugins() )->register();
		( new YoastSeo() )->register();
		( new GoyaLists() )->register();
		$this->language_plugin()?->register();
		if ( ! $this->commerce->status->is_usable() ) {
			return;
		}
		self::currency_plugin()?->register();

		( new Germanized( $this->cart->hooks ) )->register();
		( new GermanizedUnitSale( $this->pricing->prices ) )->register();
		( new Gtm4wp() )->register();
		( new OtherStockAlerts() )->register();
		( new WooCommerceMiniCart() )->register();
		( new WooCommerceWishlist() )->register();
		( new GoyaQuickView( $this->product->quick_view ) )->register();
		( new GoyaSearch( $this->search_box->route ) )->register();
		( new YithWishlist( $this->wishlist->lists, $this->wishlist->routes ) )->register();
	}

	private function language_plugin(): PolylangPlugin|WpmlPlugin|TranslatePressPlugin|null {
		$changes = $this->commerce->status->is_usable() ? $this->indexing->changes : null;
		return match ( true ) {
			PolylangPlugin::is_active() => new PolylangPlugin( $changes ),
			WpmlPlugin::is_active() => new WpmlPlugin(),
			TranslatePressPlugin::is_active() => new TranslatePressPlugin(),
			default => null,
		};
	}

	private static function currency_plugin(): CurcyPlugin|FoxPlugin|null {
		return match ( true ) {
			CurcyPlugin::is_active() => new CurcyPlugin(),
			FoxPlugin::is_active() => new FoxPlugin(),
			default => null,
		};
	}
}
