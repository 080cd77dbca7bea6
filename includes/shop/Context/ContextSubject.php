<?php
declare(strict_types=1);

namespace Vitrin\Context;

use Vitrin\Wiring\Subject;

/**
 * The shop context, and its way from a page to that page's requests.
 *
 * @internal
 */
final class ContextSubject implements Subject {
	public function register(): void {
		add_filter( 'vitrin_config', [ $this, 'add_config' ] );
		// After the currency plugins have read the visitor's choice, and before the cart is loaded.
		add_action( 'init', [ $this, 'use_asked_currency' ], 12 );
	}

	/**
	 * @param array<string, mixed> $config
	 * @return array<string, mixed>
	 */
	public function add_config( array $config ): array {
		$context = new ShopContext();
		return $config + [
			'context' => [
				'key'      => $context->key(),
				'language' => $context->language,
				'params'   => (object) $context->params(),
			],
		];
	}

	public function use_asked_currency(): void {
		$code = Currencies::asked();
		if ( null !== $code ) {
			Currencies::plugin()?->use_for_request( $code );
		}
	}
}
