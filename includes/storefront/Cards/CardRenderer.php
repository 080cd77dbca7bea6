<?php
declare(strict_types=1);

namespace Vitrin\Cards;

use Vitrin\Access\CurrentProduct;
use Vitrin\Catalog\Card;
use Vitrin\Catalog\CardOptions;
use Vitrin\Catalog\Fit;
use Vitrin\Commerce\TemplateHooks;
use Vitrin\Markup\View;
use Vitrin\Pricing\Prices;
use Vitrin\Swatches\PickerBuilder;
use WC_Product;

/** The one renderer of product cards. */
final class CardRenderer {
	/** WooCommerce and themes build their own card on these, which would double ours or restyle its parts. */
	private const HOOKS = [
		'woocommerce_shop_loop',
		'woocommerce_before_shop_loop_item',
		'woocommerce_before_shop_loop_item_title',
		'woocommerce_shop_loop_item_title',
		'woocommerce_after_shop_loop_item_title',
		'woocommerce_after_shop_loop_item',
		'woocommerce_post_class',
		'woocommerce_product_get_image',
		'woocommerce_product_get_rating_html',
		'woocommerce_sale_flash',
		'woocommerce_loop_add_to_cart_args',
	];

	private int $depth = 0;

	private bool $has_buttons = true;

	public function __construct( private readonly Badges $badges, private readonly PickerBuilder $pickers, private readonly Prices $prices ) {}

	public function register(): void {
		// After plugins have had their say, and before WooCommerce's block templates take its callbacks away.
		foreach ( [ 'wp_loaded', 'template_redirect' ] as $hook ) {
			add_action( $hook, [ $this, 'notice_catalogue_mode' ], PHP_INT_MAX );
		}
	}

	/** A catalogue mode takes WooCommerce's button off its hook. So does a classic theme, but only to print it elsewhere. */
	public function notice_catalogue_mode(): void {
		$this->has_buttons = ! wp_is_block_theme() || false !== has_action( 'woocommerce_after_shop_loop_item', 'woocommerce_template_loop_add_to_cart' );
	}

	/**
	 * Prints an `li` for each product.
	 *
	 * @param list<WC_Product> $products
	 * @param array<int, Fit>  $fits     By product, in a filtered list.
	 */
	public function render( array $products, CardOptions $options, array $fits = [] ): void {
		$this->prices->prime( $products, $options->shows( 'lowestPrice' ) );
		$options = $this->has_buttons ? $options : $options->without( 'button' );
		++$this->depth;
		try {
			TemplateHooks::without( self::HOOKS, '/^woocommerce_(template_loop|show_product_loop)_/', fn() => $this->print_each( $products, $options, $fits ) );
		} finally {
			--$this->depth;
		}
	}

	/**
	 * @param list<WC_Product> $products
	 * @param array<int, Fit>  $fits
	 */
	private function print_each( array $products, CardOptions $options, array $fits ): void {
		$view = new View( 'card' );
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
			CurrentProduct::with(
				$product,
				static function () use ( $view, $card ): void {
					do_action( 'woocommerce_shop_loop' ); // phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own.
					$view->render( [ 'card' => $card() ] );
				}
			);
		}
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
