<?php
declare(strict_types=1);

namespace Vitrin\Cards;

use Vitrin\Catalog\Card;
use Vitrin\Catalog\CardMarkup;
use Vitrin\Commerce\TemplateHooks;

// phpcs:disable WordPress.NamingConventions.PrefixAllGlobals -- The filters are those of WooCommerce's own card.

/**
 * The HTML of a card's parts, through the filters that WooCommerce has on its own.
 *
 * @internal
 */
final class CardHtml implements CardMarkup {
	public function __construct( private readonly CardPrice $price ) {}

	public function classes( Card $card ): string {
		$classes = [ 'vitrin-card', "vitrin-card--{$card->options->style}" ];
		if ( $card->is_sold_out || $card->fit?->is_sold_out ) {
			$classes[] = 'vitrin-card--sold-out';
		}
		return implode(
			' ',
			array_filter( (array) apply_filters( 'woocommerce_post_class', $classes, $card->product ), 'is_string' )
		);
	}

	public function images( Card $card, bool $with_hover ): string {
		$product = $card->product;
		$fitted  = $card->fit->image_id ?? 0;
		$main    = $fitted ? $fitted : (int) $product->get_image_id();
		// The gallery may show other colours than the one that was asked for.
		$others = $fitted ? [] : array_diff( array_map( 'intval', $product->get_gallery_image_ids() ), [ $main ] );
		$html   = self::image( $card, $main, 'vitrin-card__image', $card->position < $card->options->in_view );

		if ( '' === $html ) {
			$others = [];
			$html   = sprintf(
				'<img class="vitrin-card__image" src="%s" alt="" width="600" height="600" loading="lazy">',
				esc_url( wc_placeholder_img_src( 'woocommerce_single' ) )
			);
		}
		$html = (string) apply_filters(
			'woocommerce_product_get_image',
			$html,
			$product,
			'woocommerce_single',
			[ 'class' => 'vitrin-card__image' ],
			true,
			$html
		);
		if ( $others && $with_hover && $card->options->shows( 'hoverImage' ) ) {
			$html .= self::image( $card, reset( $others ), 'vitrin-card__image vitrin-card__image--hover', false );
		}
		return $html;
	}

	public function price( Card $card ): string {
		return $this->price->html( $card->product, $card->fit );
	}

	public function lowest_price( Card $card, bool $is_wanted ): string {
		return $this->price->lowest_html( $card->product, $card->fit, $is_wanted );
	}

	public function rating( Card $card ): string {
		$rating = $card->rating();
		$count  = $card->product->get_rating_count();
		$html   = $rating > 0 ? sprintf(
			'<span class="vitrin-stars" role="img" style="--vitrin-rating:%s" aria-label="%s"></span>'
			. ' <span aria-hidden="true">(%s)</span> <span class="vitrin-hidden">%s</span>',
			esc_attr( (string) $rating ),
			/* translators: %s: an average rating, such as 4.5. */
			esc_attr( sprintf( __( 'Rated %s out of 5', 'vitrin' ), number_format_i18n( $rating, 1 ) ) ),
			esc_html( number_format_i18n( $count ) ),
			/* translators: %s: a number of ratings. */
			esc_html( sprintf( _n( '%s rating', '%s ratings', $count, 'vitrin' ), number_format_i18n( $count ) ) )
		) : '';

		return (string) apply_filters( 'woocommerce_product_get_rating_html', $html, $rating, $count );
	}

	public function button( Card $card ): string {
		return ( new CardButton( $card->product, $card->name, $card->fit ) )->html();
	}

	public function around_button(): array {
		$place = '<!--vitrin-button-->';
		$mark  = static fn() => print $place; // phpcs:ignore WordPress.Security.EscapeOutput -- A constant.

		add_action( 'woocommerce_after_shop_loop_item', $mark, 9 );
		try {
			$parts = explode( $place, TemplateHooks::output( 'woocommerce_after_shop_loop_item' ), 2 );
		} finally {
			remove_action( 'woocommerce_after_shop_loop_item', $mark, 9 );
		}
		return [ $parts[0], $parts[1] ?? '' ];
	}

	/** @param Card<object> $card */
	private static function image( Card $card, int $id, string $class_name, bool $may_be_in_view ): string {
		$attributes = [
			'class' => $class_name,
			'sizes' => $card->options->sizes,
		];
		// The first row of the page's own list loads eagerly. For the first row of any other list WordPress decides, as
		// it knows what comes before it on the page.
		if ( ! $may_be_in_view ) {
			$attributes['loading'] = 'lazy';
		} elseif ( $card->options->leads ) {
			$attributes += [
				'loading'       => 'eager',
				'fetchpriority' => 'high',
			];
		}
		// The uncropped size, since the card crops to its own ratio.
		return $id ? wp_get_attachment_image( $id, 'woocommerce_single', false, $attributes ) : '';
	}
}
