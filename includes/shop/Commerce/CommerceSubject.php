<?php
declare(strict_types=1);

namespace Vitrin\Commerce;

use Vitrin\Wiring\Subject;

/**
 * WooCommerce itself: whether it is there, its template hooks and its price format.
 *
 * @internal
 */
final class CommerceSubject implements Subject {
	public readonly WooCommerceStatus $status;

	public function __construct() {
		$this->status = new WooCommerceStatus();
	}

	public function register(): void {
		$this->status->register();
		add_filter( 'wc_get_price_thousand_separator', PriceText::joined_thousands( ... ), PHP_INT_MAX );
	}
}
