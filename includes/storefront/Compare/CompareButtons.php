<?php
declare(strict_types=1);

namespace Vitrin\Compare;

use Closure;
use Vitrin\Assets\FeatureLoader;
use Vitrin\Blocks\BlockAttributes;
use Vitrin\CardBlocks\CardPart;
use Vitrin\Catalog\Card;
use Vitrin\Catalog\ComingSoon;
use Vitrin\Http\Address;
use Vitrin\Languages\Languages;
use Vitrin\Markup\Html;
use Vitrin\Markup\Icon;
use Vitrin\SavedLists\BlockUse;
use WC_Product;

/**
 * The buttons that add a product to the comparison, and the place of the link that leads there from any page.
 *
 * @internal
 */
final class CompareButtons {
	/** An option, set while the site has such a button. */
	public const IN_USE = 'vitrin_compare_used';

	private readonly BlockUse $use;

	public function __construct( private readonly FeatureLoader $loader ) {
		$this->use = new BlockUse( self::IN_USE, '#wp:vitrin/compare-button|\[vitrin_compare_button#' );
	}

	public function register(): void {
		$this->use->register();
		// Before the footer's scripts are printed, at 20.
		add_action( 'wp_footer', [ $this, 'mark_shortcut' ], 19 );
	}

	/** Without JavaScript its form opens a comparison that starts with this product. */
	public function render( WC_Product $product, bool $with_label ): void {
		$this->offer();
		$url = ComparePage::url();

		printf( '<form class="vitrin-compare-form" action="%s">', esc_url( (string) strtok( $url, '?' ) ) );
		Address::of( $url )->without( CompareLink::PARAM )->print_fields();
		self::print_button( $product, 'vitrin-compare-button', $with_label, [ 'name' => CompareLink::PARAM ] );
		printf(
			'<a class="vitrin-compare-open" href="%s" rel="nofollow" hidden>%s</a></form>',
			esc_url( $url ),
			esc_html__( 'View comparison', 'vitrin' )
		);
	}

	/** On a card it looks like the heart. */
	public function on_card(): CardPart {
		$prepare = function ( BlockAttributes $block ): Closure {
			$has_label = $block->flag( 'showLabel', true );
			$class     = $has_label ? 'vitrin-card__save vitrin-card__save--labelled' : 'vitrin-card__save';
			$this->offer();

			return static fn( Card $card ): string => Html::capture(
				static fn() => self::print_button( $card->product, $class, $has_label, [ 'type' => 'button' ] )
			);
		};
		return new CardPart( [], $prepare );
	}

	/**
	 * While the shopper has products to compare, the script shows a link to them here. A page without Vitrin's blocks
	 * is left alone, and so are the cart and the checkout.
	 */
	public function mark_shortcut(): void {
		if ( $this->use->is_noted() && wp_script_is( 'vitrin-loader' ) && ! ComingSoon::hides_shop() ) {
			$this->loader->need( 'compare' );
			echo '<div id="vitrin-compare-shortcut"';
			$is_wanted = ! is_cart() && ! is_checkout();
			Html::attributes(
				[
					'hidden'             => true,
					'data-url'           => ComparePage::url(),
					'data-vitrin'        => $is_wanted ? 'compare' : false,
					'data-vitrin-stored' => $is_wanted ? 'compare' : false,
				]
			);
			echo '></div>';
		}
	}

	private function offer(): void {
		$this->loader->need( 'compare' );
		$this->use->notice_rendered();
	}

	/**
	 * It is printed unpressed, so that the page can be cached.
	 *
	 * @param array<string, string> $attributes
	 */
	private static function print_button(
		WC_Product $product,
		string $class_name,
		bool $with_label,
		array $attributes,
	): void {
		// The wishlist has cards of variations.
		$id = $product->is_type( 'variation' ) ? $product->get_parent_id() : $product->get_id();

		echo '<button';
		Html::attributes(
			$attributes + array_filter(
				[
					'class'              => $class_name,
					'value'              => $id,
					'aria-pressed'       => 'false',
					'data-vitrin'        => 'compare',
					'data-vitrin-stored' => 'compare',
					'data-vitrin-action' => 'compare:toggle',
					'data-same'          => implode( ' ', Languages::translations_of( $id ) ),
				]
			)
		);
		echo '>';
		Icon::render( 'compare' );
		printf(
			'<span class="%s">%s</span><span class="vitrin-hidden">: <bdi>%s</bdi></span></button>',
			esc_attr( $with_label ? 'vitrin-compare-button__label' : 'vitrin-hidden' ),
			esc_html_x( 'Compare', 'a button', 'vitrin' ),
			esc_html( $product->get_title() )
		);
	}
}
