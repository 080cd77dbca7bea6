<?php
declare(strict_types=1);

namespace Vitrin\Archive;

use Vitrin\Filters\FilterChoices;
use Vitrin\Http\Address;

// phpcs:disable WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own filters, which plugins add orders through.

/**
 * WooCommerce's sort orders.
 *
 * @internal
 */
final class Sorting {
	public static function current(): string {
		$asked = sanitize_text_field( FilterChoices::text( Address::current()->params['orderby'] ?? '' ) );
		return '' !== $asked ? $asked : self::usual();
	}

	/** @return array<string, string> */
	public static function options(): array {
		$options = (array) apply_filters(
			'woocommerce_catalog_orderby',
			[
				'menu_order' => _x( 'Featured', 'the shop’s own order of products', 'vitrin' ),
				'popularity' => __( 'Best selling', 'vitrin' ),
				'rating'     => __( 'Best rated', 'vitrin' ),
				'date'       => __( 'Newest', 'vitrin' ),
				'price'      => __( 'Lowest price', 'vitrin' ),
				'price-desc' => __( 'Highest price', 'vitrin' ),
			]
		);

		if ( 'menu_order' !== self::usual() ) {
			unset( $options['menu_order'] );
		}
		if ( ! wc_review_ratings_enabled() ) {
			unset( $options['rating'] );
		}
		return ( is_search() ? [ 'relevance' => __( 'Best match', 'vitrin' ) ] : [] ) + $options
			+ [ self::current() => __( 'Another order', 'vitrin' ) ];
	}

	private static function usual(): string {
		return is_search()
			? 'relevance'
			: (string) apply_filters(
				'woocommerce_default_catalog_orderby',
				get_option( 'woocommerce_default_catalog_orderby', 'menu_order' )
			);
	}
}
