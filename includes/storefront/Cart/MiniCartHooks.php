<?php
declare(strict_types=1);

namespace Vitrin\Cart;

use Vitrin\Commerce\TemplateHooks;
use WC_Cart;

/**
 * Runs the hooks of WooCommerce's mini cart template in their order, with the lines described in the middle.
 * The order matters: plugins attach their filters for the lines on one action, and detach them on a later one.
 *
 * @phpstan-import-type Line from CartLines
 * @phpstan-type Slots array{before: string, afterLines: string, totals: string, after: string}
 *
 * @internal
 */
final class MiniCartHooks {
	private const ACTIONS = [
		'before'     => [ 'woocommerce_before_mini_cart', 'woocommerce_before_mini_cart_contents' ],
		'afterLines' => [ 'woocommerce_mini_cart_contents' ],
		'totals'     => [ 'woocommerce_widget_shopping_cart_total', 'woocommerce_widget_shopping_cart_before_buttons' ],
		'after'      => [
			'woocommerce_widget_shopping_cart_buttons',
			'woocommerce_widget_shopping_cart_after_buttons',
			'woocommerce_after_mini_cart',
		],
	];

	private const WHEN_EMPTY = [ 'woocommerce_before_mini_cart', 'woocommerce_after_mini_cart' ];

	private bool $is_running = false;

	/** @return array{lines: array<string, Line>, slots: Slots} The slots hold what plugins printed, as HTML. */
	public function run( WC_Cart $cart ): array {
		$work = function () use ( $cart ): array {
			$slot   = static fn( string $name ): string => TemplateHooks::output(
				...$cart->is_empty()
					? array_intersect( self::ACTIONS[ $name ], self::WHEN_EMPTY )
					: self::ACTIONS[ $name ]
			);
			$before = $slot( 'before' );

			return [
				'lines' => ( new CartLines( $cart ) )->describe(),
				'slots' => [
					'before'     => $before,
					'afterLines' => $slot( 'afterLines' ),
					'totals'     => $slot( 'totals' ),
					'after'      => $slot( 'after' ),
				],
			];
		};

		$this->is_running = true;
		try {
			return TemplateHooks::without(
				array_merge( ...array_values( self::ACTIONS ) ),
				'/^woocommerce_widget_shopping_cart_/',
				$work
			);
		} finally {
			$this->is_running = false;
		}
	}

	public function is_running(): bool {
		return $this->is_running;
	}
}
