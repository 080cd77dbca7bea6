<?php
declare(strict_types=1);

namespace Vitrin\NextPage;

use Vitrin\Assets\FeatureLoader;
use Vitrin\Http\NoCache;

/**
 * WooCommerce's Recently Viewed widget notes a product in a cookie as soon as its page is requested. `UnseenVisit`
 * holds that cookie back, and `src/frontend/next-page/viewed-cookie.ts` writes it when the page is shown.
 *
 * @internal
 */
final class ViewedCookie {
	public function __construct( private readonly FeatureLoader $loader ) {}

	public function register(): void {
		add_filter( 'woocommerce_set_cookie_enabled', [ $this, 'notice' ], 10, 2 );
	}

	public function notice( mixed $is_enabled, mixed $name ): mixed {
		if ( 'woocommerce_recently_viewed' === $name && $is_enabled ) {
			// Its cookie would have kept the page, with this shopper's widget, out of page caches.
			NoCache::mark_private();
			add_action( 'wp_footer', [ $this, 'print_view' ] );
		}
		return $is_enabled;
	}

	public function print_view(): void {
		$viewed = [
			'id'     => (string) get_queried_object_id(),
			'path'   => defined( 'COOKIEPATH' ) && COOKIEPATH ? COOKIEPATH : '/',
			'domain' => defined( 'COOKIE_DOMAIN' ) ? (string) COOKIE_DOMAIN : '',
		];
		$this->loader->need( 'next-page' );
		printf(
			'<script type="application/json" data-vitrin="next-page">%s</script>',
			wp_json_encode( [ 'viewed' => $viewed ], JSON_HEX_TAG | JSON_UNESCAPED_SLASHES )
		);
	}
}
