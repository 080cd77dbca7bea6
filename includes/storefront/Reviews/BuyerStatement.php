<?php
declare(strict_types=1);

namespace Vitrin\Reviews;

/**
 * Says whether and how the shop checks that reviewers have bought the product, from WooCommerce's settings.
 *
 * @internal
 */
final class BuyerStatement {
	public static function only_buyers_write(): bool {
		return 'yes' === get_option( 'woocommerce_review_rating_verification_required' );
	}

	public static function marks_buyers(): bool {
		return 'yes' === get_option( 'woocommerce_review_rating_verification_label' );
	}

	/**
	 * @param string $addition The owner's own words.
	 * @return list<string>
	 */
	public static function paragraphs( string $addition ): array {
		$who = self::only_buyers_write()
			? __( 'To write a review you must be logged in and have bought the product from us. We check this against our orders.', 'vitrin' )
			: __( 'A review can be written without buying the product.', 'vitrin' );
		$how = match ( true ) {
			self::marks_buyers() => __( '“Verified buyer” means that the reviewer’s account, or the e-mail address given, matches a paid order for this product. We have not confirmed a purchase for other reviews.', 'vitrin' ),
			self::only_buyers_write() => '',
			default => __( 'We do not check for a purchase before we publish one.', 'vitrin' ),
		};
		$own = array_diff( array_map( 'trim', explode( "\n", $addition ) ), [ '' ] );

		return [ trim( "$who $how" ), ...$own ];
	}
}
