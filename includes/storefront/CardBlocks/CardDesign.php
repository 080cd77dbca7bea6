<?php
declare(strict_types=1);

namespace Vitrin\CardBlocks;

use Closure;
use Vitrin\Catalog\Card;
use Vitrin\Catalog\CardOptions;
use Vitrin\Swatches\AttributePicker;

// phpcs:disable WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own actions.
// phpcs:disable WordPress.Security.EscapeOutput -- Rendered blocks, and other plugins' markup.

/**
 * A card of blocks, ready to be printed for any product.
 *
 * @phpstan-import-type Step from DesignCompiler
 *
 * @internal
 */
final class CardDesign {
	/**
	 * @param list<Step>   $steps
	 * @param list<string> $needs See `CardOptions::shows()`.
	 */
	public function __construct( private readonly array $steps, private readonly array $needs ) {}

	/** A list's options, with this design's parts in the place of its own. */
	public function options( CardOptions $of_list ): CardOptions {
		return $of_list->with( 'blocks', [ ...$this->needs, 'hoverImage' ] );
	}

	/** @param Card<AttributePicker> $card */
	public function render( Card $card ): void {
		printf( '<li class="%s" data-product-id="%d">', esc_attr( $card->classes() ), $card->product->get_id() );
		do_action( 'woocommerce_before_shop_loop_item' );

		$below_button = '';
		foreach ( $this->steps as $step ) {
			if ( CardHooks::BeforeTitle === $step ) {
				do_action( 'woocommerce_before_shop_loop_item_title' );
			} elseif ( CardHooks::AfterTitle === $step ) {
				do_action( 'woocommerce_shop_loop_item_title' );
			} elseif ( CardHooks::AfterPrice === $step ) {
				do_action( 'vitrin_card_after_price', $card->product, $card );
				do_action( 'woocommerce_after_shop_loop_item_title' );
				[ $above_button, $below_button ] = $card->around_button();
				echo $above_button;
			} else {
				echo $step instanceof Closure ? $step( $card ) : $step;
			}
		}
		echo $below_button;
		do_action( 'vitrin_card_end', $card->product, $card );
		echo '</li>';
	}
}
