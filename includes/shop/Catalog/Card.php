<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

use WC_Product;

/**
 * What `templates/card.php` prints for one product. The storefront fills it in.
 *
 * @template-covariant Picker of object
 */
final class Card {
	/**
	 * @param array<string, string> $badges   Each badge's text, by its CSS modifier.
	 * @param Picker|null           $picker   The swatches.
	 * @param int                   $position In its list, from 0.
	 */
	public function __construct(
		public readonly WC_Product $product,
		public readonly string $name,
		public readonly string $url,
		public readonly CardOptions $options,
		private readonly CardMarkup $markup,
		public readonly array $badges = [],
		public readonly ?object $picker = null,
		public readonly ?Fit $fit = null,
		public readonly bool $is_sold_out = false,
		public readonly int $position = 0,
	) {}

	public function classes(): string {
		return $this->markup->classes( $this );
	}

	/** The `img` elements: the product's image, and the first other one of its gallery for hover. */
	public function images_html( bool $with_hover = true ): string {
		return $this->markup->images( $this, $with_hover );
	}

	/** The price of what fits the list. */
	public function price_html(): string {
		return $this->markup->price( $this );
	}

	/**
	 * Empty when there is none to show.
	 *
	 * @param bool $is_wanted False gives only what the EU rule requires, as the list's own switch does.
	 */
	public function lowest_price_html( bool $is_wanted = true ): string {
		return $this->markup->lowest_price( $this, $is_wanted && $this->options->shows( 'lowestPrice' ) );
	}

	/** The average, or 0 when there is none to show. */
	public function rating(): float {
		return $this->options->shows( 'rating' ) && wc_review_ratings_enabled()
			? (float) $this->product->get_average_rating()
			: 0.0;
	}

	/**
	 * The stars and the number of ratings, with what review and legal plugins add. Empty when there is nothing to show.
	 */
	public function rating_html(): string {
		return $this->options->shows( 'rating' ) && wc_review_ratings_enabled() ? $this->markup->rating( $this ) : '';
	}

	/**
	 * Fires `woocommerce_after_shop_loop_item`, on which WooCommerce prints its button at priority 10.
	 *
	 * @return array{string, string} What plugins print before that, and after.
	 */
	public function around_button(): array {
		return $this->markup->around_button();
	}

	public function button_html(): string {
		return $this->markup->button( $this );
	}
}
