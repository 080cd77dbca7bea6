<?php
declare(strict_types=1);

namespace Vitrin\Patterns;

use Vitrin\Commerce\WooCommerceStatus;
use Vitrin\Time\Clock;

/**
 * What a pattern borrows from the site, so that it looks finished when it is inserted.
 *
 * @internal
 */
final class PatternSamples {
	private const LEAST_WIDTH = 600;

	public static function has_shop(): bool {
		return ( new WooCommerceStatus() )->is_usable();
	}

	public static function shop_url( string $query = '' ): string {
		$url = self::has_shop()
			? add_query_arg( wp_parse_args( $query ), (string) get_post_type_archive_link( 'product' ) )
			: home_url( '/' );

		return wp_make_link_relative( $url );
	}

	/** A date a week from today, in the format of a block's `endsAt`. */
	public static function deadline(): string {
		return (string) wp_date( 'Y-m-d\T23:59:00', Clock::now() + 7 * DAY_IN_SECONDS );
	}

	/**
	 * A picture's ID: the shop page's, or one of the first products' or posts'. Only those are known to be public,
	 * since the media library may hold anything.
	 *
	 * @return int An attachment, or 0.
	 */
	public static function picture( int $place = 0 ): int {
		$posts = get_posts(
			[
				'post_type'    => self::has_shop() ? 'product' : 'post',
				'has_password' => false,
				'meta_key'     => '_thumbnail_id',
				'numberposts'  => 12,
				'orderby'      => [
					'menu_order' => 'ASC',
					'date'       => 'DESC',
				],
			]
		);
		$posts = array_filter(
			$posts,
			static fn( \WP_Post $post ): bool => ! has_term( 'exclude-from-catalog', 'product_visibility', $post )
		);
		$ids   = array_map(
			'get_post_thumbnail_id',
			[ ...self::has_shop() ? [ wc_get_page_id( 'shop' ) ] : [], ...$posts ]
		);

		$is_large = static fn( int|false $id ): bool =>
			$id && ( wp_get_attachment_metadata( $id )['width'] ?? 0 ) >= self::LEAST_WIDTH;
		$ids      = array_values( array_unique( array_filter( $ids, $is_large ) ) );

		return $ids ? (int) $ids[ $place % count( $ids ) ] : 0;
	}
}
