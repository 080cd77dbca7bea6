<?php
declare(strict_types=1);

namespace Vitrin\Cards;

use Vitrin\Access\CurrentProduct;
use Vitrin\Catalog\Answer;
use Vitrin\Catalog\Card;
use Vitrin\Catalog\CardOptions;
use Vitrin\Catalog\Catalog;
use Vitrin\Catalog\Fit;
use Vitrin\Commerce\TemplateHooks;
use Vitrin\Markup\View;
use Vitrin\Pricing\Prices;
use Vitrin\Swatches\AttributePicker;
use Vitrin\Swatches\PickerBuilder;
use WC_Product;

/**
 * The one renderer of product cards.
 *
 * @internal
 */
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

	/** @var Card<AttributePicker>|null */
	private ?Card $current = null;

	private bool $has_buttons = true;

	private readonly CardHtml $html;

	public function __construct(
		private readonly Catalog $catalog,
		private readonly Badges $badges,
		private readonly PickerBuilder $pickers,
		private readonly Prices $prices,
	) {
		$this->html = new CardHtml( new CardPrice( $prices ) );
	}

	public function register(): void {
		// Look after plugins have unhooked what they want to, and before WooCommerce's block templates unhook the rest.
		foreach ( [ 'wp_loaded', 'template_redirect' ] as $hook ) {
			add_action( $hook, [ $this, 'notice_catalogue_mode' ], PHP_INT_MAX );
		}
	}

	/**
	 * Notes whether a catalogue mode has unhooked WooCommerce's button. A classic theme unhooks it too, but only to
	 * print it elsewhere.
	 */
	public function notice_catalogue_mode(): void {
		$this->has_buttons = ! wp_is_block_theme()
			|| false !== has_action( 'woocommerce_after_shop_loop_item', 'woocommerce_template_loop_add_to_cart' );
	}

	/**
	 * Prints an `li` for each product.
	 *
	 * @param list<WC_Product>                            $products
	 * @param Answer                                      $answer   The catalogue's: what of each product fits the list.
	 * @param (callable(Card<AttributePicker>): void)|null $paint    Prints a card, in place of the view `card`.
	 */
	public function render(
		array $products,
		CardOptions $options,
		Answer $answer = new Answer(),
		?callable $paint = null,
	): void {
		$outer = $this->current;
		$this->prices->prime( $products, $options->shows( 'lowestPrice' ) );
		$options = $this->has_buttons ? $options : $options->without( 'button' );
		++$this->depth;
		try {
			TemplateHooks::without(
				self::HOOKS,
				'/^woocommerce_(template_loop|show_product_loop)_/',
				fn() => $this->print_each( $products, $options, $answer, $paint ?? self::view() )
			);
		} finally {
			$this->current = $outer;
			--$this->depth;
		}
	}

	/** @return Card<AttributePicker>|null The one that is being printed. */
	public function current(): ?Card {
		return $this->current;
	}

	/** @return callable(Card<AttributePicker>): void */
	private static function view(): callable {
		$view = new View( 'card' );

		return static fn( Card $card ) => $view->render( compact( 'card' ) );
	}

	/**
	 * @param list<WC_Product>                     $products
	 * @param callable(Card<AttributePicker>): void $paint
	 */
	private function print_each( array $products, CardOptions $options, Answer $answer, callable $paint ): void {
		$fits     = $answer->fits;
		$sold_out = $this->catalog->sold_out( $products, $answer );
		_prime_post_caches( array_merge( ...array_column( $fits, 'priced_by' ) ) );
		_prime_term_caches( array_merge( ...array_column( $fits, 'term_ids' ) ), false );

		foreach ( $products as $position => $product ) {
			$id   = $product->get_id();
			$card = fn(): Card => $this->card( $product, $options, $fits[ $id ] ?? null, $sold_out[ $id ], $position );
			$show = function () use ( $paint, $card ): void {
				// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own.
				do_action( 'woocommerce_shop_loop' );
				$this->current = $card();
				CardStatement::paint( $this->current, $paint );
			};
			$this->prices->about( $product, static fn() => CurrentProduct::with( $product, $show ) );
		}
	}

	/** @return Card<AttributePicker> */
	private function card(
		WC_Product $product,
		CardOptions $options,
		?Fit $fit,
		bool $is_sold_out,
		int $position,
	): Card {
		$url = $fit?->link( $product->get_permalink() ) ?? $product->get_permalink();

		return new Card(
			$product,
			(string) $product->get_title(),
			// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own.
			(string) apply_filters( 'woocommerce_loop_product_link', $url, $product ),
			$options,
			$this->html,
			$options->shows( 'badges' ) ? $this->badges->of( $product, $is_sold_out, $fit ) : [],
			$options->shows( 'swatches' ) ? $this->pickers->for_card( $product ) : null,
			$fit,
			$is_sold_out,
			$position
		);
	}

	/** Whether a loop hook is being fired by one of our cards, rather than by WooCommerce's own loop. */
	public function is_rendering(): bool {
		return $this->depth > 0;
	}

	/** A card's swatches alone, for a list that is not ours. */
	public function render_swatches( WC_Product $product ): void {
		$card = $this->card( $product, new CardOptions( 'minimal', [ 'swatches' ], '' ), null, false, 0 );
		if ( count( $card->picker->swatches ?? [] ) > 1 ) {
			( new View( 'card-swatches' ) )->render( compact( 'card' ) );
		}
	}
}
