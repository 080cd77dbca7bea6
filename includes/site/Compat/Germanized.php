<?php
declare(strict_types=1);

namespace Vitrin\Compat;

use Vitrin\Cart\MiniCartHooks;

/**
 * Germanized assumes that every REST request comes from the checkout block, and adds its legal texts to each cart line
 * under keys that only that block's stylesheet hides. Our mini cart already gets those texts from Germanized's mini
 * cart hooks, so these copies are left out.
 *
 * @internal
 */
final class Germanized {
	public function __construct( private readonly MiniCartHooks $mini_cart ) {}

	public function register(): void {
		add_filter(
			'woocommerce_gzd_cart_checkout_needs_block_price_labels',
			fn( mixed $needs ): bool => $needs && ! $this->mini_cart->is_running()
		);
	}
}
