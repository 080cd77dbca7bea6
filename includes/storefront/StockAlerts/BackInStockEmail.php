<?php
declare(strict_types=1);

namespace Vitrin\StockAlerts;

/**
 * Tells a shopper that what she waits for is back.
 *
 * @internal
 */
final class BackInStockEmail extends AlertEmail {
	public function __construct() {
		$this->id          = 'vitrin_back_in_stock';
		$this->title       = __( 'Stock alert', 'vitrin' );
		$this->description = __( 'Sent once to each shopper who waits for a product, when it is back. While it is turned off, the alerts wait.', 'vitrin' );
		parent::__construct();
	}

	public function get_default_subject(): string {
		/* translators: Keep {product_name} as it is. */
		return __( '{product_name} is back', 'vitrin' );
	}

	public function get_default_heading(): string {
		return __( 'It is back', 'vitrin' );
	}

	protected function wording( string $token, string $product_url ): array {
		return [
			'intro'  => __( 'What you have been waiting for can be ordered again.', 'vitrin' ),
			'button' => __( 'Go to the product', 'vitrin' ),
			'url'    => $product_url,
			'note'   => __( 'You asked us to tell you, and this is our only message about it. Nothing is reserved for you.', 'vitrin' ),
		];
	}
}
