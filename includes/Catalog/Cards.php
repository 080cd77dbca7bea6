<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

use Vitrin\Markup\Hooks;
use Vitrin\Markup\View;
use Vitrin\Pricing\Prices;
use Vitrin\Product\Current;
use Vitrin\Swatches\Pickers;
use WC_Product;

/** The one renderer of product cards. */
final class Cards {
	private const HOOKS = [
		'woocommerce_before_shop_loop_item',
		'woocommerce_before_shop_loop_item_title',
		'woocommerce_shop_loop_item_title',
		'woocommerce_after_shop_loop_item_title',
		'woocommerce_after_shop_loop_item',
	];

	private int $depth = 0;

	public function __construct( private readonly Badges $badges, private readonly Pickers $pickers, private readonly Prices $prices ) {}

	/**
	 * Prints an `li` for each product.
	 *
	 * @param list<WC_Product> $products
	 * @param array<int, Fit>  $fits     By product, in a filtered list.
	 */
	public function render( array $products, CardOptions $options, array $fits = [] ): void {
		$this->prices->prime( $products, $options->shows( 'lowestPrice' ) );
		$view     = new View( 'card' );
		$reattach = Hooks::without( self::HOOKS, '/^woocommerce_(template_loop|show_product_loop)_/' );

		++$this->depth;
		foreach ( $products as $position => $product ) {
			$card = fn(): Card => new Card(
				$product,
				$options,
				$options->shows( 'badges' ) ? $this->badges->of( $product ) : [],
				$options->shows( 'swatches' ) ? $this->pickers->for_card( $product ) : null,
				$position,
				$this->prices,
				$fits[ $product->get_id() ] ?? null
			);
			Current::with( $product, static fn() => $view->render( [ 'card' => $card() ] ) );
		}
		--$this->depth;
		$reattach();
	}

	/** Tells the loop hooks that our cards fire from those of WooCommerce's own. */
	public function is_rendering(): bool {
		return $this->depth > 0;
	}

	/** A card's swatches alone, for a list that is not ours. */
	public function render_swatches( WC_Product $product ): void {
		$picker = $this->pickers->for_card( $product );
		if ( count( $picker->swatches ?? [] ) > 1 ) {
			( new View( 'card-swatches' ) )->render( [ 'card' => new Card( $product, new CardOptions( 'minimal', [ 'swatches' ], '' ), [], $picker, 0, $this->prices ) ] );
		}
	}
}
