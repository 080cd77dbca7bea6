<?php
declare(strict_types=1);

namespace Vitrin\Claims;

use Vitrin\Cards\CardRenderer;
use Vitrin\Markup\PlainText;
use Vitrin\Pricing\Prices;
use WP_Block;

/**
 * Takes WooCommerce's and themes' sale badges off what is not reduced, and with them any figure that says too much.
 *
 * @internal
 */
final class BadgeClaims {
	public function __construct(
		private readonly RuleScope $scope,
		private readonly Prices $prices,
		private readonly CardRenderer $cards,
	) {}

	public function register(): void {
		$filters = [
			'woocommerce_sale_flash'                      => $this->check_flash( ... ),
			'woocommerce_sale_badge_text'                 => $this->check_text( ... ),
			'render_block_woocommerce/product-sale-badge' => $this->check_block( ... ),
			'woocommerce_blocks_product_grid_item_html'   => $this->check_grid_item( ... ),
			'woocommerce_post_class'                      => $this->check_classes( ... ),
			'astra_addon_shop_cards_buttons_html'         => $this->check_astra( ... ),
		];
		foreach ( $filters as $hook => $callback ) {
			add_filter( $hook, $callback, PHP_INT_MAX, 3 );
		}
	}

	private function check_flash( mixed $html, mixed $post = null, mixed $product = null ): mixed {
		return match ( true ) {
			// Our cards judge their own badge, which may be about one variation.
			$this->cards->is_rendering() => $html,
			$this->is_denied( $product ) => '',
			$this->overstates( $html, $product ) => '<span class="onsale">' . esc_html( self::word() ) . '</span>',
			default => $html,
		};
	}

	private function check_text( mixed $text, mixed $product = null ): mixed {
		return $this->overstates( $text, $product ) ? self::word() : $text;
	}

	private function check_block( mixed $html, mixed $parsed, WP_Block $block ): mixed {
		return $html && $this->is_denied( wc_get_product( $block->context['postId'] ?? 0 ) ) ? '' : $html;
	}

	/** The blocks that came before Product Collection. */
	private function check_grid_item( mixed $html, mixed $parts, mixed $product ): mixed {
		return $this->is_denied( $product ) ? str_replace( (string) ( $parts->badge ?? '' ), '', $html ) : $html;
	}

	/** Some themes draw their badge from the class `sale`. */
	private function check_classes( mixed $classes, mixed $product = null ): mixed {
		return is_array( $classes ) && in_array( 'sale', $classes, true ) && $this->is_denied( $product )
			? array_values( array_filter( $classes, static fn( mixed $name ): bool => 'sale' !== $name ) )
			: $classes;
	}

	/** Astra's modern cards print their badge without WooCommerce's filter. */
	private function check_astra( mixed $html, mixed $product = null ): mixed {
		return $this->is_denied( $product )
			? preg_replace( '#<span\b[^>]*\bast-onsale-card\b.*?</span>#s', '', (string) $html )
			: $html;
	}

	private function is_denied( mixed $product ): bool {
		return $this->scope->covers( $product ) && ! $this->prices->is_reduced( $product );
	}

	/**
	 * Themes and plugins count from the regular price. Their figure stays only if it is a percentage that the prior
	 * price bears out.
	 */
	private function overstates( mixed $html, mixed $product ): bool {
		$text = is_string( $html ) ? implode( ' ', PlainText::lines( $html ) ) : '';
		if ( ! preg_match( '/\d/', $text ) || ! $this->scope->covers( $product ) ) {
			return false;
		}
		return ! preg_match( '/^\D*(\d+)\s*%\D*$/u', $text, $percent )
			|| (int) $percent[1] > $this->prices->percent_off( $product );
	}

	private static function word(): string {
		return _x( 'Sale', 'product badge', 'vitrin' );
	}
}
