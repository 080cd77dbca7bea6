<?php
declare(strict_types=1);

namespace Vitrin\Product;

use WC_Product;
use WC_Structured_Data;

/**
 * Fires `woocommerce_single_product_summary` with our price and form in place of WooCommerce's. Other plugins' output
 * then appears in its usual order, and a plugin that unhooks the price or the form removes ours too.
 *
 * @internal
 */
final class ProductSummary {
	public const HOOK = 'woocommerce_single_product_summary';

	private const TITLE = 'woocommerce_template_single_title';

	/** The callback and priority of each part that is ours to print. */
	private const PARTS = [
		'price' => [ 'woocommerce_template_single_price', 10 ],
		'form'  => [ 'woocommerce_template_single_add_to_cart', 30 ],
	];

	/** How often we have fired the action, to tell whether WooCommerce has. */
	private int $fired = 0;

	/**
	 * The parts that a plugin has unhooked, as a catalogue mode does. If the title is unhooked too, the whole summary
	 * has been replaced, by a theme or by a block template, and nothing counts as removed.
	 *
	 * @return array<string> Of `price` and `form`, and once the form is printed, the sticky bar's `button` and
	 *         `bar-price`.
	 */
	public static function removed( ?WC_Product $product = null ): array {
		$removed = false === has_action( self::HOOK, self::TITLE )
			? []
			: array_keys(
				array_filter( self::PARTS, static fn( array $part ): bool => ! self::is_hooked_anywhere( $part[0] ) )
			);

		return (array) apply_filters( 'vitrin_removed_parts', $removed, $product );
	}

	/**
	 * Keeps an answer of `removed()` for the rest of the request.
	 *
	 * @param array<string> $parts
	 * @param int           $id    The product that it is about, or 0 for all.
	 */
	public static function keep_removed( array $parts, int $id = 0 ): void {
		add_filter(
			'vitrin_removed_parts',
			static fn( array $known, ?WC_Product $product ): array => ! $id || $product?->get_id() === $id
				? [ ...$known, ...$parts ]
				: $known,
			10,
			2
		);
	}

	/**
	 * @param callable(): mixed $price
	 * @param callable(): mixed $form
	 */
	public function render( WC_Product $product, callable $price, callable $form ): void {
		// On a classic product page we are called from inside the action, and must not fire it again.
		if ( doing_action( self::HOOK ) || doing_action( ProductTypeForm::hook( $product ) ) ) {
			$price();
			$form();
			return;
		}

		$ours = [
			self::PARTS['price'][0] => $price,
			self::PARTS['form'][0]  => $form,
		];
		$lent = array_filter(
			array_diff_key( self::PARTS, array_flip( self::removed( $product ) ) ),
			static fn( array $part ): bool => false === has_action( self::HOOK, $part[0] )
		);
		// WooCommerce fires the action beside an excerpt block. If one came before us, plugins have printed already.
		$is_pages  = is_single( $product->get_id() );
		$is_repeat = $is_pages && did_action( self::HOOK ) > $this->fired;
		$stand_in  = static fn( string $name, mixed $callback ): ?callable => $ours[ $name ]
			?? ( $is_repeat || self::builds_the_page( $name, $callback ) ? '__return_null' : null );

		++$this->fired;
		array_map( static fn( array $part ) => add_action( self::HOOK, ...$part ), $lent );
		try {
			// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own.
			StandInCallbacks::swap( self::HOOK, $stand_in, static fn() => do_action( self::HOOK ) );
		} finally {
			array_map( static fn( array $part ) => remove_action( self::HOOK, ...$part ), $lent );
		}
		if ( $is_pages ) {
			/** Fires when the summary of the page's own product has been printed. */
			do_action( 'vitrin_product_summary' );
		}
	}

	/**
	 * Whether a callback is to be skipped. The title, excerpt and the like are blocks of their own, and
	 * `SingleProductTemplate` makes the JSON-LD.
	 */
	private static function builds_the_page( string $name, mixed $callback ): bool {
		return str_starts_with( $name, 'woocommerce_template_single_' )
			|| ( is_array( $callback ) && $callback[0] instanceof WC_Structured_Data )
			|| StandInCallbacks::is_classic_themes( $callback );
	}

	/** A plugin that has moved a callback to another action has not removed it. */
	private static function is_hooked_anywhere( string $callback ): bool {
		foreach ( [ self::HOOK, ...array_keys( $GLOBALS['wp_filter'] ) ] as $hook ) {
			if ( false !== has_action( (string) $hook, $callback ) ) {
				return true;
			}
		}
		return false;
	}
}
