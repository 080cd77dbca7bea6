<?php
declare(strict_types=1);

namespace Vitrin\Indexing;

/**
 * Fingerprints of what pages show of a product. A page cache is purged when one changes, and only then.
 * Both are 0 for a product that is not published.
 *
 * @phpstan-import-type Meta from ProductRecord
 *
 * @internal
 */
final class ShownDigests {
	/** Cards show none of these. */
	private const OWN_PAGE_META = [ '_stock', '_sku', '_global_unique_id', '_upsell_ids', '_variation_description' ];

	/** What cards and lists show, on any page. */
	public static function of_lists( ProductRecord $record, ProductDocument $document, int $now ): int {
		$unseen = array_flip( [ 'total_sales', '_price', ...self::OWN_PAGE_META ] );
		$seen   = static fn( array $meta ): array => self::tidy( array_diff_key( $meta, $unseen ) );
		$parts  = [
			$document->json(),
			$document->last_change( $now ),
			$record->post,
			array_map( $seen, [ $record->meta ] + $record->variations ),
		];
		return $record->is_published ? self::digest( $parts ) : 0;
	}

	/** What only the product's own page shows. */
	public static function of_own_page( ProductRecord $record ): int {
		$seen = static fn( array $meta ): array => self::tidy(
			[ '_stock' => self::shown_stock( $meta ) ] + array_intersect_key( $meta, array_flip( self::OWN_PAGE_META ) )
		);
		$all  = [ $record->meta ] + $record->variations + $record->children;

		return $record->is_published ? self::digest( [ md5( $record->content ), array_map( $seen, $all ) ] ) : 0;
	}

	/** A positive number that fits a database's integer. */
	public static function digest( mixed $value ): int {
		return (int) hexdec( substr( md5( (string) wp_json_encode( $value ) ), 0, 15 ) );
	}

	/**
	 * A page states a low stock always, and any other only if WooCommerce is set to.
	 *
	 * @param Meta $meta
	 */
	private static function shown_stock( array $meta ): string {
		$left   = $meta['_stock'] ?? '';
		$is_low = (float) $left <= max( 10, (int) get_option( 'woocommerce_notify_low_stock_amount' ) );

		return is_numeric( $left ) && ( $is_low || ! get_option( 'woocommerce_stock_format' ) )
			? (string) (float) $left
			: '';
	}

	/**
	 * A save writes empty values where an import wrote none, and in another order.
	 *
	 * @param Meta $meta
	 * @return Meta
	 */
	private static function tidy( array $meta ): array {
		ksort( $meta );
		return array_diff( $meta, [ '', '0', 'a:0:{}' ] );
	}
}
