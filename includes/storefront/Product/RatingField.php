<?php
declare(strict_types=1);

namespace Vitrin\Product;

use Vitrin\Markup\View;

/**
 * Stars for the review form. WooCommerce makes them with a script that it loads only in classic themes.
 *
 * @internal
 */
final class RatingField {
	/** @param callable(): mixed $render Prints the form. */
	public static function during( callable $render ): void {
		$replace = self::replace( ... );
		add_filter( 'woocommerce_product_review_comment_form_args', $replace, PHP_INT_MAX );
		try {
			$render();
		} finally {
			remove_filter( 'woocommerce_product_review_comment_form_args', $replace, PHP_INT_MAX );
		}
	}

	/** Swaps WooCommerce's rating select for stars. A field that a plugin has already replaced is left alone. */
	private static function replace( mixed $args ): mixed {
		if ( is_array( $args ) && is_string( $args['comment_field'] ?? null ) ) {
			$args['comment_field'] = preg_replace_callback(
				'#<label for="rating"[^>]*>((?:(?!</label>).)*)</label>\s*<select name="rating"[^>]*>(.*?)</select>#s',
				self::stars( ... ),
				$args['comment_field']
			);
		}
		return $args;
	}

	/** @param array<string> $list The list with its label, the label's content, and the options. */
	private static function stars( array $list ): string {
		preg_match_all( '#<option value="(\d+)"[^>]*>(.*?)</option>#s', $list[2], $options );
		$ratings = array_combine( $options[1], $options[2] );
		ksort( $ratings );

		ob_start();
		( new View( 'rating-field' ) )->render(
			[
				'label'       => $list[1],
				'ratings'     => $ratings,
				'is_required' => wc_review_ratings_required(),
			]
		);
		return (string) ob_get_clean();
	}
}
