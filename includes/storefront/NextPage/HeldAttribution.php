<?php
declare(strict_types=1);

namespace Vitrin\NextPage;

use Vitrin\SavedLists\BlockUse;

/**
 * WooCommerce's order attribution counts a page view in a cookie as soon as its script runs. On a prerendered product
 * page, that waits until the page is shown.
 *
 * @internal
 */
final class HeldAttribution {
	/** Puts off each call of the function that WooCommerce's script is about to define, and that writes the cookies. */
	private const HOLD = 'if(document.prerendering){let f,d=document;Object.defineProperty(wc_order_attribution,"setOrderTracking",{set(v){f=v},get:()=>a=>d.prerendering?d.addEventListener("prerenderingchange",()=>f(a)):f(a)})}';

	public function __construct( private readonly BlockUse $use ) {}

	public function register(): void {
		// Before the footer's scripts are printed, at 20.
		add_action( 'wp_footer', [ $this, 'hold' ], 19 );
	}

	/** An ordinary request gets it too, since a page cache answers a speculative one with the same copy. */
	public function hold(): void {
		if ( is_product() && $this->use->is_noted() ) {
			wp_add_inline_script( 'wc-order-attribution', self::HOLD, 'before' );
		}
	}
}
