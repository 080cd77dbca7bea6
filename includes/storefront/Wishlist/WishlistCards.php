<?php
declare(strict_types=1);

namespace Vitrin\Wishlist;

use Vitrin\CardBlocks\CardDesigns;
use Vitrin\Cards\CardButton;
use Vitrin\Cards\CardRenderer;
use Vitrin\Cards\ProductLoader;
use Vitrin\Catalog\Card;
use Vitrin\Catalog\CardOptions;
use Vitrin\Languages\Languages;
use Vitrin\Markup\GridColumns;
use Vitrin\Markup\Icon;
use Vitrin\Markup\PlainText;
use Vitrin\Pricing\Prices;
use Vitrin\SavedLists\SavedItem;
use Vitrin\Variations\ChosenValues;
use WC_Product;
use WC_Product_Variation;
use WP_HTML_Tag_Processor;

/**
 * Saved items as cards, with their variation, their stock and a button that removes them.
 *
 * @phpstan-type Described array{
 *     key: string,
 *     id: int,
 *     productId: int,
 *     name: string,
 *     html: string,
 *     quantity: float,
 *     variation: list<array{attribute: string, value: string}>,
 * }
 *
 * @internal
 */
final class WishlistCards {
	private const PARTS = [ 'image', 'badges', 'title', 'price', 'lowestPrice', 'button' ];

	public function __construct(
		private readonly CardRenderer $cards,
		private readonly CardDesigns $designs,
		private readonly Prices $prices,
	) {}

	/** Puts the styles and scripts of the cards on the page that will fetch them. */
	public function offer(): void {
		$this->designs->offer( $this->options() );
	}

	/** Each card has a button that removes it, and so needs no heart. */
	private function options(): CardOptions {
		$usual = new CardOptions( 'classic', self::PARTS, ( new GridColumns( 4 ) )->sizes() );

		return $this->designs->of_shop()?->options( $usual )->without( 'wishlist' ) ?? $usual;
	}

	/**
	 * @param array<int|string, SavedItem> $items By key.
	 * @return list<array<string, mixed>> Each is Described, and `shows` is its item's own key. The quantity is 0 for
	 *         an item that cannot be added without going to its page.
	 */
	public function of( array $items ): array {
		$products = [];
		foreach ( ProductLoader::load( array_values( array_unique( array_column( $items, 'id' ) ) ) ) as $product ) {
			$products[ $product->get_id() ] = $product;
		}
		// Load the price histories in one query, since the cards are rendered one by one.
		$this->prices->prime( array_values( $products ), true );

		$cards = [];
		foreach ( $items as $key => $item ) {
			if ( isset( $products[ $item->id ] ) ) {
				$cards[] = [ 'shows' => (string) $item->key() ]
					+ $this->card( (string) $key, $products[ $item->id ], $item->choice );
			}
		}
		return $cards;
	}

	/**
	 * @param array<string, string> $choice
	 * @return Described
	 */
	private function card( string $key, WC_Product $product, array $choice ): array {
		$choice  = ChosenValues::offered( $product, $choice );
		$product = ChosenValues::apply( $product, $choice );
		$html    = new WP_HTML_Tag_Processor( $this->render( $key, $product, $choice ) );
		$item    = [
			'id'        => $product->get_id(),
			'name'      => Languages::text( PlainText::title( (string) $product->get_title() ) ),
			'quantity'  => (float) $product->get_min_purchase_quantity(),
			'variation' => array_map(
				static fn( string $attribute, string $value ): array => compact( 'attribute', 'value' ),
				array_keys( $choice ),
				$choice
			),
		];

		// A plugin may have taken the button away, as a catalogue mode does.
		$has_button = false;
		while ( $html->next_tag() ) {
			$has_button = $has_button
				|| 'add-to-cart' === $html->get_attribute( 'name' )
				|| $html->has_class( 'ajax_add_to_cart' );
			// A card's own button would add the product without the saved choice.
			if ( $choice && 'cart:add' === $html->get_attribute( 'data-vitrin-action' ) ) {
				$html->set_attribute( 'data-vitrin-action', 'wishlist:add' );
				$html->set_attribute( 'data-item', (string) wp_json_encode( $item, JSON_HEX_AMP ) );
			}
		}

		return [
			'key'       => $key,
			'productId' => $product instanceof WC_Product_Variation ? $product->get_parent_id() : $product->get_id(),
			'html'      => $html->get_updated_html(),
			'quantity'  => $has_button && CardButton::adds( $product ) ? $item['quantity'] : 0.0,
		] + $item;
	}

	/** @param array<string, string> $choice */
	private function render( string $key, WC_Product $product, array $choice ): string {
		$needs_form = self::needs_form( $product );
		$query      = $product instanceof WC_Product_Variation ? [] : array_map( 'rawurlencode', $choice );
		$link       = static fn( mixed $url ): mixed => $query ? add_query_arg( $query, (string) $url ) : $url;
		$hooks      = [
			'vitrin_card_after_price'             => static fn( mixed $shown, Card $card ) =>
				self::print_details( $key, $product, $choice, $card->is_sold_out ),
			'woocommerce_loop_product_link'       => $link,
			'woocommerce_product_add_to_cart_url' => $link,
			'woocommerce_product_supports'        => static fn( mixed $does, mixed $what ): mixed =>
				$needs_form && 'ajax_add_to_cart' === $what
				? false
				: $does,
		];
		$design     = $this->designs->of_shop();

		array_walk( $hooks, static fn( callable $callback, string $hook ) => add_filter( $hook, $callback, 10, 2 ) );
		ob_start();
		try {
			$this->cards->render( [ $product ], $this->options(), paint: $design ? $design->render( ... ) : null );
			return trim( (string) ob_get_contents() );
		} finally {
			ob_end_clean();
			array_walk( $hooks, static fn( callable $callback, string $hook ) => remove_filter( $hook, $callback ) );
		}
	}

	/** Whether a variation must be added through its product's form. */
	private static function needs_form( WC_Product $product ): bool {
		$parent = $product instanceof WC_Product_Variation ? wc_get_product( $product->get_parent_id() ) : null;

		return $parent && ! CardButton::has_sizes( $parent );
	}

	/** @param array<string, string> $choice */
	private static function print_details( string $key, WC_Product $product, array $choice, bool $is_sold_out ): void {
		$stock = match ( true ) {
			$is_sold_out => __( 'Sold out', 'vitrin' ),
			$product->is_on_backorder( 1 ) => __( 'On backorder', 'vitrin' ),
			default => __( 'In stock', 'vitrin' ),
		};
		$has_text = static fn( string $text ): bool => '' !== $text;
		$variant  = wc_get_formatted_variation(
			$product instanceof WC_Product_Variation ? $product : $choice,
			true,
			false
		);
		$variant  = implode( ', ', Languages::texts( explode( ', ', $variant ) ) );

		printf(
			'<div class="vitrin-wishlist__details">%s</div><button type="button" class="vitrin-wishlist__remove" value="%s" aria-label="%s">',
			esc_html( implode( ' · ', array_filter( [ $variant, $stock ], $has_text ) ) ),
			esc_attr( $key ),
			esc_attr(
				sprintf(
					/* translators: %s: a product's name. */
					__( 'Remove %s', 'vitrin' ),
					implode( ', ', array_filter( [ Languages::text( $product->get_title() ), $variant ], $has_text ) )
				)
			)
		);
		Icon::render( 'close' );
		echo '</button>';
	}
}
