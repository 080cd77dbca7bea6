<?php
declare(strict_types=1);

namespace Vitrin\Compat;

use Vitrin\Cart\MiniCartHooks;
use Vitrin\Product\PageBlocks;
use Vitrin\Safety\SafetyRenderer;
use Vitrin\Safety\SafetySheet;
use Vitrin\Safety\SafetySheets;
use Vitrin\UnitPrices\UnitPricePlaces;
use WC_Product;

/**
 * Keeps Germanized's legal texts and ours from being printed twice. What it prints, we leave out, since it also puts
 * its version in the checkout and in e-mails.
 *
 * @internal
 */
final class Germanized {
	/** Its names for the places of a unit price. */
	private const LOCATIONS = [
		'list'  => 'product_loop',
		'page'  => 'single_product',
		'group' => 'single_product_grouped',
		'cart'  => 'mini_cart',
	];

	/** Blocks that print WooCommerce's tabs, and so its own. */
	private const TABS = '#<!-- wp:(vitrin/product-tabs|woocommerce/(product-details|legacy-template)) #';

	public function __construct( private readonly MiniCartHooks $mini_cart ) {}

	public function register(): void {
		// It assumes that every REST request comes from the checkout block, and adds its texts to each cart line under
		// keys that only that block's stylesheet hides. Our mini cart already gets them from its mini cart hooks.
		add_filter(
			'woocommerce_gzd_cart_checkout_needs_block_price_labels',
			fn( mixed $needs ): bool => $needs && ! $this->mini_cart->is_running()
		);
		add_filter( UnitPricePlaces::TAKEN, [ $this, 'prints_unit_price' ], 10, 3 );
		add_filter( SafetyRenderer::SHOWN_ELSEWHERE, [ $this, 'printed_safety' ], 10, 2 );
	}

	public function prints_unit_price( bool $is_taken, WC_Product $product, string $place ): bool {
		return $is_taken || (
			self::is_on( self::LOCATIONS[ $place ], 'unit_price' )
			&& function_exists( 'wc_gzd_get_product' )
			&& wc_gzd_get_product( $product )->has_unit()
		);
	}

	public function printed_safety( SafetySheet $shown, WC_Product $product ): SafetySheet {
		if ( ! function_exists( 'wc_gzd_get_product' ) ) {
			return $shown;
		}
		$template = is_single( $product->get_id() ) ? PageBlocks::template() : null;
		$has_tabs = '' === $template
			|| preg_match( self::TABS, (string) $template )
			|| PageBlocks::has( 'vitrin/product-tabs', $product );
		$prints   = static fn( string $type, string $block ): bool =>
			( $has_tabs && self::is_on( 'single_product', $type ) )
			|| str_contains( (string) $template, "<!-- wp:woocommerce-germanized/$block " );

		$its       = SafetySheets::of_germanized( $product->get_id() );
		$has_party = $prints( 'manufacturer', 'product-manufacturer' );

		return $shown->over(
			new SafetySheet(
				$has_party ? $its->manufacturer : null,
				$has_party ? $its->responsible : null,
				$prints( 'safety_instructions', 'product-safety-instructions' ) ? $its->warnings : [],
				$prints( 'product_safety_attachments', 'product-safety-attachments' ) ? $its->documents : []
			)
		);
	}

	/** Whether it runs, and its owner has this text switched on there. */
	private static function is_on( string $location, string $type ): bool {
		$text = function_exists( 'wc_gzd_get_shopmark' ) ? wc_gzd_get_shopmark( $location, $type ) : false;

		return $text && $text->is_enabled();
	}
}
