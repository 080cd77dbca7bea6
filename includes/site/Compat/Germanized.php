<?php
declare(strict_types=1);

namespace Vitrin\Compat;

use Vitrin\Cart\MiniCartHooks;

/**
 * Germanized takes any REST request for the checkout block's, and adds its legal texts to each line under keys that
 * only its stylesheet for that block hides. Our mini cart gets the same texts from its mini cart hooks.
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
