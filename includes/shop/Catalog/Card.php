<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

use Vitrin\Cards\CardButton;
use Vitrin\Commerce\TemplateHooks;
use Vitrin\Pricing\Prices;
use Vitrin\Swatches\AttributePicker;
use WC_Product;

// phpcs:disable WordPress.NamingConventions.PrefixAllGlobals -- The filters are those of WooCommerce's own card.

/** What `templates/card.php` prints for one product. */
final class Card {
	public readonly string $name;
	public readonly string $url;

	/** @param array<string, string> $badges Each badge's text, by its CSS modifier. */
	public function __construct(
		public readonly WC_Product $product,
		public readonly CardOptions $options,
		public readonly array $badges,
		public readonly ?AttributePicker $picker,
		private readonly int $position,
		private readonly Prices $prices,
		public readonly ?Fit $fit = null,
	) {
		$this->name = (string) $product->get_title();
		$this->url  = (string) apply_filters( 'woocommerce_loop_product_link', $fit?->link( $product->get_permalink() ) ?? $product->get_permalink(), $product );
	}

	public function classes(): string {
		$classes = [ 'vitrin-card', "vitrin-card--{$this->options->style}" ];
		if ( ! $this->product->is_in_stock() ) {
			$classes[] = 'vitrin-card--sold-out';
		}
		return implode( ' ', array_filter( (array) apply_filters( 'woocommerce_post_class', $classes, $this->product ), 'is_string' ) );
	}

	/** The `img` elements: the product's image, and the first other one of its gallery for hover. */
	public function images_html(): string {
		$fitted = $this->fit->image_id ?? 0;
		$main   = $fitted ? $fitted : (int) $this->product->get_image_id();
		// The gallery may show other colours than the one that was asked for.
		$others = $fitted ? [] : array_diff( array_map( 'intval', $this->product->get_gallery_image_ids() ), [ $main ] );
		$html   = $this->image_html( $main, 'vitrin-card__image', $this->position < $this->options->in_view );

		if ( '' === $html ) {
			$others = [];
			$html   = sprintf( '<img class="vitrin-card__image" src="%s" alt="" width="600" height="600" loading="lazy">', esc_url( wc_placeholder_img_src( 'woocommerce_single' ) ) );
		}
		$html = (string) apply_filters( 'woocommerce_product_get_image', $html, $this->product, 'woocommerce_single', [ 'class' => 'vitrin-card__image' ], true, $html );
		if ( $others && $this->options->shows( 'hoverImage' ) ) {
			$html .= $this->image_html( reset( $others ), 'vitrin-card__image vitrin-card__image--hover', false );
		}
		return $html;
	}

	public function price_html(): string {
		return $this->prices->html( $this->product );
	}

	/** Empty when there is none to show. */
	public function lowest_price_html(): string {
		return $this->options->shows( 'lowestPrice' ) ? $this->prices->lowest_html( $this->product ) : '';
	}

	/** The average, or 0 when there is none to show. */
	public function rating(): float {
		return $this->options->shows( 'rating' ) && wc_review_ratings_enabled() ? (float) $this->product->get_average_rating() : 0.0;
	}

	/** The stars and the number of ratings, with what review and legal plugins add. Empty when there is nothing to show. */
	public function rating_html(): string {
		if ( ! $this->options->shows( 'rating' ) || ! wc_review_ratings_enabled() ) {
			return '';
		}
		$rating = $this->rating();
		$count  = $this->product->get_rating_count();
		$html   = $rating > 0 ? sprintf(
			'<span class="vitrin-stars" role="img" style="--vitrin-rating:%s" aria-label="%s"></span> <span aria-hidden="true">(%s)</span> <span class="vitrin-hidden">%s</span>',
			esc_attr( (string) $rating ),
			/* translators: %s: an average rating, such as 4.5. */
			esc_attr( sprintf( __( 'Rated %s out of 5', 'vitrin' ), number_format_i18n( $rating, 1 ) ) ),
			esc_html( number_format_i18n( $count ) ),
			/* translators: %s: a number of ratings. */
			esc_html( sprintf( _n( '%s rating', '%s ratings', $count, 'vitrin' ), number_format_i18n( $count ) ) )
		) : '';

		return (string) apply_filters( 'woocommerce_product_get_rating_html', $html, $rating, $count );
	}

	/**
	 * Fires `woocommerce_after_shop_loop_item`, on which WooCommerce prints its button at priority 10.
	 *
	 * @return array{string, string} What plugins print before that, and after.
	 */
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

	public function button_html(): string {
		return ( new CardButton( $this->product, $this->name, $this->fit ) )->html();
	}

	private function image_html( int $id, string $class_name, bool $may_be_in_view ): string {
		$attributes = [
			'class' => $class_name,
			'sizes' => $this->options->sizes,
		];
		// For the first row of any other list than the page's own, WordPress decides, as it knows what comes before it on the page.
		if ( ! $may_be_in_view ) {
			$attributes['loading'] = 'lazy';
		} elseif ( $this->options->leads ) {
			$attributes += [
				'loading'       => 'eager',
				'fetchpriority' => 'high',
			];
		}
		// The uncropped size, since the card crops to its own ratio.
		return $id ? wp_get_attachment_image( $id, 'woocommerce_single', false, $attributes ) : '';
	}
}
