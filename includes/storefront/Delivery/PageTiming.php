<?php
declare(strict_types=1);

namespace Vitrin\Delivery;

use Vitrin\Time\Clock;

/**
 * Tells a product page's script when the page was made and how long that had taken, so that it can tell a new page from
 * a cached one without asking: see `src/frontend/delivery-estimate/page-time.ts`. It is a header, because the markup
 * must be the same for every guest.
 *
 * @internal
 */
final class PageTiming {
	public function __construct( private readonly DeliveryRules $rules ) {}

	public function register(): void {
		add_action( 'template_redirect', [ $this, 'send' ], PHP_INT_MAX );
	}

	public function send(): void {
		if ( is_product() && $this->rules->is_set_up() && ! headers_sent() ) {
			header( sprintf( 'Server-Timing: vitrin-made;dur=%d;desc=%d', timer_float() * 1000, Clock::now() ), false );
		}
	}
}
