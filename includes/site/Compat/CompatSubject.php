<?php
declare(strict_types=1);

namespace Vitrin\Compat;

use Vitrin\Cart\CartSubject;
use Vitrin\Commerce\CommerceSubject;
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
		private readonly CommerceSubject $commerce,
	) {}

	public function register(): void {
		( new ScriptOptimisers() )->register();
		( new CachePlugins() )->register();
		( new YoastSeo() )->register();
		( new GoyaLists() )->register();
		if ( ! $this->commerce->status->is_usable() ) {
			return;
		}

		( new Germanized( $this->cart->hooks ) )->register();
		( new Gtm4wp() )->register();
		( new WooCommerceMiniCart() )->register();
		( new GoyaQuickView( $this->product->quick_view ) )->register();
		( new GoyaSearch( $this->search_box->route ) )->register();
		( new YithWishlist( $this->wishlist->lists, $this->wishlist->routes ) )->register();
	}
}
