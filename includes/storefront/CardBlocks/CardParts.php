<?php
declare(strict_types=1);

namespace Vitrin\CardBlocks;

use Closure;
use Vitrin\Blocks\BlockAttributes;
use Vitrin\Cards\CardButton;
use Vitrin\Catalog\Card;
use Vitrin\Catalog\CardOptions;
use Vitrin\Languages\Languages;
use Vitrin\Markup\Html;
use Vitrin\Markup\PlainText;
use Vitrin\Markup\View;
use Vitrin\Product\ProductFacts;
use Vitrin\Product\QuickView;
use WC_Product;

/**
 * The blocks that show a part of a card. Their markup is that of `templates/card.php`.
 *
 * @phpstan-import-type Painter from CardPart
 *
 * @internal
 */
final class CardParts {
	/** @var array<string, CardPart> By block name. */
	private array $parts;

	public function __construct( private readonly ProductFacts $facts ) {
		$this->parts = [
			'vitrin/card-image'    => new CardPart( [ 'image' ], self::image( ... ) ),
			'vitrin/card-badges'   => new CardPart( [ 'badges' ], static fn(): Closure => self::badges( ... ) ),
			'vitrin/card-title'    => new CardPart( [ 'title' ], self::title( ... ) ),
			'vitrin/card-price'    => new CardPart( [ 'price', 'lowestPrice' ], self::price( ... ) ),
			'vitrin/card-rating'   => new CardPart( [ 'rating' ], static fn(): Closure => self::rating( ... ) ),
			'vitrin/card-swatches' => new CardPart( [ 'swatches' ], self::swatches( ... ) ),
			'vitrin/card-button'   => new CardPart( [ 'button', 'sizes' ], self::button( ... ) ),
			'vitrin/card-terms'    => new CardPart( [], self::terms( ... ) ),
			'vitrin/card-stock'    => new CardPart( [], $this->stock( ... ) ),
			'vitrin/card-excerpt'  => new CardPart( [], self::excerpt( ... ) ),
			'vitrin/quick-view'    => new CardPart( [ 'quickView' ], self::quick_view( ... ) ),
		];
	}

	public function add( string $block_name, CardPart $part ): void {
		$this->parts[ $block_name ] = $part;
	}

	public function find( ?string $block_name ): ?CardPart {
		return $this->parts[ (string) $block_name ] ?? null;
	}

	/** @return Painter */
	private static function image( BlockAttributes $block ): Closure {
		$ratio = $block->choice( 'imageRatio', [ '', ...CardOptions::RATIOS ] );
		$style = '' === $ratio ? '' : " style=\"--vitrin-image-ratio:$ratio\"";
		$hover = $block->flag( 'showHoverImage', true );

		return static fn( Card $card ): string => sprintf(
			'<div class="vitrin-card__media"%s><a class="vitrin-card__picture" href="%s" %s>%s</a>%s</div>',
			$style,
			esc_url( $card->url ),
			// Beside a title this link only repeats it, so keyboards and screen readers skip it.
			$card->options->shows( 'title' )
				? 'tabindex="-1" aria-hidden="true"'
				: 'aria-label="' . esc_attr( Languages::text( $card->name ) ) . '"',
			$card->images_html( $hover ),
			Html::capture( static fn() => do_action( 'vitrin_card_media', $card->product, $card ) )
		);
	}

	/** @param Card<object> $card */
	private static function badges( Card $card ): string {
		$html = '';
		foreach ( $card->badges as $modifier => $text ) {
			$html .= sprintf(
				'<span class="vitrin-badge vitrin-badge--%s">%s</span>',
				esc_attr( $modifier ),
				esc_html( $text )
			);
		}
		return '' === $html ? '' : "<div class=\"vitrin-card__badges\">$html</div>";
	}

	/** @return Painter */
	private static function title( BlockAttributes $block ): Closure {
		$level = $block->number( 'level', 0, 2, 6 );

		return static fn( Card $card ): string => sprintf(
			'<h%1$d class="vitrin-card__title"><a href="%2$s">%3$s</a></h%1$d>',
			$level ? $level : $card->options->heading_level,
			esc_url( $card->url ),
			esc_html( $card->name )
		);
	}

	/** @return Painter */
	private static function price( BlockAttributes $block ): Closure {
		$with_lowest = $block->flag( 'showLowestPrice', true );

		return static fn( Card $card ): string => self::wrapped( 'price', $card->price_html() )
			. self::wrapped( 'lowest', $card->lowest_price_html( $with_lowest ) );
	}

	/** @param Card<object> $card */
	private static function rating( Card $card ): string {
		return self::wrapped( 'rating', $card->rating_html() );
	}

	/** @return Painter */
	private static function swatches(): Closure {
		$view = new View( 'card-swatches' );

		return static fn( Card $card ): string => count( $card->picker->swatches ?? [] ) > 1
			? Html::capture( static fn() => $view->render( [ 'card' => $card ] ) )
			: '';
	}

	/** @return Painter */
	private static function button( BlockAttributes $block ): Closure {
		$offers_sizes = $block->flag( 'addsSize', true );

		return static fn( Card $card ): string => $card->options->shows( 'button' )
			? ( new CardButton( $card->product, $card->name, $card->fit, $offers_sizes ) )->html()
			: '';
	}

	/** @return Painter */
	private static function terms( BlockAttributes $block ): Closure {
		$taxonomy = '' === $block->text( 'taxonomy' ) ? 'product_brand' : $block->text( 'taxonomy' );
		$limit    = $block->number( 'limit', 1, 1, 20 );
		$is_link  = $block->flag( 'isLink' ) && is_taxonomy_viewable( $taxonomy );

		return static function ( Card $card ) use ( $taxonomy, $limit, $is_link ): string {
			$id    = self::parent_id( $card->product );
			$terms = self::is_public( $card->product, $taxonomy ) ? get_the_terms( $id, $taxonomy ) : [];
			$names = [];
			foreach ( array_slice( is_array( $terms ) ? $terms : [], 0, $limit ) as $term ) {
				$name    = esc_html( PlainText::title( $term->name ) );
				$url     = $is_link ? get_term_link( $term ) : null;
				$names[] = is_string( $url ) ? '<a href="' . esc_url( $url ) . "\">$name</a>" : "<span>$name</span>";
			}
			return self::wrapped( 'terms', implode( ', ', $names ) );
		};
	}

	/** An attribute that is neither visible nor varied by may be the shop's private note. */
	private static function is_public( WC_Product $product, string $taxonomy ): bool {
		if ( ! taxonomy_is_product_attribute( $taxonomy ) ) {
			return is_taxonomy_viewable( $taxonomy );
		}
		$all       = (array) get_post_meta( self::parent_id( $product ), '_product_attributes', true );
		$attribute = (array) ( $all[ sanitize_title( $taxonomy ) ] ?? [] );

		return ! empty( $attribute['is_visible'] ) || ! empty( $attribute['is_variation'] );
	}

	/** @return Painter */
	private function stock( BlockAttributes $block ): Closure {
		$plenty = $block->flag( 'showInStock', true ) ? esc_html__( 'In stock', 'vitrin' ) : '';

		return fn( Card $card ): string => self::wrapped(
			'stock',
			match ( true ) {
				$card->is_sold_out || $card->fit?->is_sold_out => esc_html__( 'Sold out', 'vitrin' ),
				$card->product->is_type( 'external' ) => '',
				$card->product->is_on_backorder( 1 ) => esc_html__( 'On backorder', 'vitrin' ),
				$this->facts->is_low( $card->product ) => $this->facts->stock( $card->product ),
				default => $plenty,
			}
		);
	}

	/** @return Painter */
	private static function excerpt( BlockAttributes $block ): Closure {
		$words = $block->number( 'words', 15, 3, 100 );

		return static function ( Card $card ) use ( $words ): string {
			$html = strip_shortcodes( get_post_field( 'post_excerpt', self::parent_id( $card->product ), 'raw' ) );
			$text = esc_html( implode( ' ', PlainText::lines( $html ) ) );

			return self::wrapped( 'excerpt', wp_trim_words( $text, $words, '…' ) );
		};
	}

	/** @return Painter */
	private static function quick_view( BlockAttributes $block ): Closure {
		$label = $block->text( 'label' );

		return static fn( Card $card ): string => Html::capture(
			static fn() => '' === $label
				? QuickView::render_link( $card->product, $card->url, 'vitrin-card__quick-view' )
				: QuickView::render_button( $card->product, $card->url, $label )
		);
	}

	/** The wishlist has cards of variations. */
	private static function parent_id( WC_Product $product ): int {
		return $product->is_type( 'variation' ) ? $product->get_parent_id() : $product->get_id();
	}

	private static function wrapped( string $name, string $html ): string {
		return '' === $html ? '' : "<div class=\"vitrin-card__$name\">$html</div>";
	}
}
