<?php
declare(strict_types=1);

namespace Vitrin\Compare;

use Vitrin\Blocks\BlockAttributes;
use Vitrin\CardBlocks\CardParts;
use Vitrin\Cards\CardRenderer;
use Vitrin\Cards\ProductLoader;
use Vitrin\Catalog\Card;
use Vitrin\Catalog\CardOptions;
use Vitrin\Catalog\Catalog;
use Vitrin\Catalog\Selection;
use Vitrin\Grids\LinkedProducts;
use Vitrin\Markup\Html;
use Vitrin\Markup\PlainText;
use Vitrin\SavedLists\ShownItems;
use Vitrin\Swatches\AttributePicker;
use WC_Product;

// phpcs:disable WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own actions.

/**
 * Makes a comparison from the products' cards, so that it says of each what a list would.
 *
 * @phpstan-import-type Row from Comparison
 * @phpstan-import-type Suggestion from Comparison
 * @phpstan-type Cell array{label: string, html: string, value: string, place: int}
 *
 * @internal
 */
final class ComparisonBuilder {
	private const SUGGESTIONS = 4;

	public function __construct(
		private readonly CardRenderer $cards,
		private readonly CardParts $parts,
		private readonly Catalog $catalog,
	) {}

	/** A comparison inside a card would be repeated for each product. */
	public function is_in_card(): bool {
		return $this->cards->is_rendering();
	}

	public function build( ShownItems $shown, BlockAttributes $block ): Comparison {
		// Two translations of a product, or two of its variations, are one column.
		$ids      = array_slice( array_unique( $shown->product_ids ), 0, CompareLink::LIMIT, true );
		$products = ProductLoader::load( array_values( $ids ), false );
		$parts    = [
			'lowestPrice',
			...$block->flag( 'showRating', true ) ? [ 'rating' ] : [],
			...$block->flag( 'showButton', true ) ? [ 'button' ] : [],
		];

		$columns = [];
		$cells   = [];
		$this->cards->render(
			$products,
			new CardOptions( 'classic', $parts, '(max-width: 700px) 45vw, 20rem', in_view: CompareLink::LIMIT ),
			paint: function ( Card $card ) use ( $ids, $block, &$columns, &$cells ): void {
				$after_price = Html::capture(
					static function () use ( $card ): void {
						do_action( 'vitrin_card_after_price', $card->product, $card );
						do_action( 'woocommerce_after_shop_loop_item_title' );
					}
				);

				[ $above_button, $below_button ] = $card->around_button();

				$cells[]   = $this->cells( $card, $block, $after_price . $above_button . $below_button );
				$columns[] = [
					'id'     => (int) array_search( $card->product->get_id(), $ids, true ),
					'name'   => $card->name,
					'url'    => $card->url,
					'image'  => $card->images_html( false ),
					'button' => $card->options->shows( 'button' ) ? $card->button_html() : '',
				];
			}
		);

		return new Comparison(
			$columns,
			self::rows( $cells ),
			$block->flag( 'showSuggestions', true ) ? $this->suggestions( $products ) : [],
			$block->flag( 'showShare', true )
		);
	}

	/**
	 * @param Card<AttributePicker> $card
	 * @param string                $of_plugins What they print beside a card's price, such as legal texts.
	 * @return array<string, Cell> By row. Two cells with the same `value` do not differ.
	 */
	private function cells( Card $card, BlockAttributes $block, string $of_plugins ): array {
		$cell  = static fn( string $label, string $html, string $value, int $place ): array =>
			compact( 'label', 'html', 'value', 'place' );
		$stock = $block->flag( 'showStock', true ) ? $this->part( 'card-stock', $card ) : '';
		$brand = $block->flag( 'showBrand', true ) ? $this->part( 'card-terms', $card, [ 'limit' => 20 ] ) : '';
		$cells = [
			'price'  => $cell(
				__( 'Price', 'vitrin' ),
				$this->part( 'card-price', $card ) . $of_plugins,
				self::text( $card->price_html() ),
				0
			),
			'rating' => $cell(
				__( 'Rating', 'vitrin' ),
				$this->part( 'card-rating', $card ),
				number_format( $card->rating(), 1 ),
				1
			),
			'stock'  => $cell( __( 'Availability', 'vitrin' ), $stock, self::text( $stock ), 2 ),
			'brand'  => $cell( __( 'Brand', 'vitrin' ), $brand, self::text( $brand ), 3 ),
		];

		foreach ( ProductDetails::of( $card->product ) as $detail ) {
			if ( $block->flag( $detail['is_measure'] ? 'showDimensions' : 'showAttributes', true ) ) {
				// The order of an attribute's values is no difference.
				$values = explode( ', ', self::text( $detail['html'] ) );
				sort( $values, SORT_STRING );
				// By label, since one product may have a global attribute and another its own of the same name.
				$row = 'detail ' . mb_strtolower( $detail['label'] );
				while ( isset( $cells[ $row ] ) ) {
					$row .= ' again';
				}
				$cells[ $row ] = $cell(
					$detail['label'],
					$detail['html'],
					implode( ', ', $values ),
					$detail['is_measure'] ? 5 : 4
				);
			}
		}
		return array_filter( $cells, static fn( array $each ): bool => '' !== $each['html'] );
	}

	/**
	 * @param Card<AttributePicker> $card
	 * @param array<string, mixed>  $attributes
	 */
	private function part( string $name, Card $card, array $attributes = [] ): string {
		$part = $this->parts->find( "vitrin/$name" );

		return $part ? ( $part->prepare )( new BlockAttributes( $attributes ) )( $card ) : '';
	}

	/** What a shopper reads, without a struck price and regardless of case. */
	private static function text( string $html ): string {
		return mb_strtolower( implode( ' ', PlainText::lines( $html ) ) );
	}

	/**
	 * @param list<array<string, Cell>> $columns
	 * @return list<Row>
	 */
	private static function rows( array $columns ): array {
		$firsts = array_reduce( $columns, static fn( array $all, array $cells ): array => $all + $cells, [] );
		uasort( $firsts, static fn( array $a, array $b ): int => $a['place'] <=> $b['place'] );

		$rows = [];
		foreach ( $firsts as $row => $first ) {
			$read   = static fn( string $field ): array =>
				array_map( static fn( array $cells ): string => (string) ( $cells[ $row ][ $field ] ?? '' ), $columns );
			$rows[] = [
				'label'   => $first['label'],
				'cells'   => $read( 'html' ),
				'differs' => count( array_unique( $read( 'value' ) ) ) > 1,
			];
		}
		return $rows;
	}

	/**
	 * @param list<WC_Product> $products
	 * @return list<Suggestion> Products that are related to the first one, while there is room for more.
	 */
	private function suggestions( array $products ): array {
		if ( ! $products || count( $products ) >= CompareLink::LIMIT ) {
			return [];
		}
		$related = array_diff(
			LinkedProducts::ids( 'related', $products[0], self::SUGGESTIONS + CompareLink::LIMIT ),
			array_map( static fn( WC_Product $product ): int => $product->get_id(), $products )
		);
		$listed  = $this->catalog->ids(
			new Selection( product_ids: array_values( $related ), order: 'picked', limit: self::SUGGESTIONS )
		);

		$suggestions = [];
		$this->cards->render(
			ProductLoader::load( $listed, false ),
			new CardOptions( 'row', [], '4rem' ),
			paint: static function ( Card $card ) use ( &$suggestions ): void {
				$suggestions[] = [
					'id'    => $card->product->get_id(),
					'name'  => $card->name,
					'image' => $card->images_html( false ),
				];
			}
		);
		return $suggestions;
	}
}
