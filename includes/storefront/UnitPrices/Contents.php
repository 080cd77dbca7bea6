<?php
declare(strict_types=1);

namespace Vitrin\UnitPrices;

use Vitrin\ProductFields\Field;
use Vitrin\Variations\VariationRows;
use WC_Product;

/**
 * What products and variations hold: by our field, or else by what Germanized has stored, whether it runs or not.
 *
 * @internal
 */
final class Contents {
	public const META = '_vitrin_content';

	/** On a product, once a variation has had an amount. Without it the variations need not be read. */
	private const VARIES = '_vitrin_content_varies';

	private const OF_VARIATIONS = [ self::META, '_unit_product', '_unit_price_regular', '_regular_price' ];

	public function register(): void {
		add_action( 'added_post_meta', [ $this, 'mark_parent' ], 10, 3 );
		add_action( 'updated_post_meta', [ $this, 'mark_parent' ], 10, 3 );
		add_filter(
			'woocommerce_product_export_skip_meta_keys',
			static fn( array $keys ): array => [ ...$keys, self::VARIES ]
		);
	}

	public function mark_parent( mixed $meta_id, mixed $id, mixed $key ): void {
		$parent = self::META === $key && 'product_variation' === get_post_type( (int) $id )
			? wp_get_post_parent_id( (int) $id )
			: 0;
		if ( $parent ) {
			update_post_meta( $parent, self::VARIES, '1' );
		}
	}

	/** Whether a product or one of its variations may have an amount. It reads only the product's own meta. */
	public static function may_have( int $id ): bool {
		return self::may_vary( $id ) || '' !== Field::text( 'post', $id, self::META );
	}

	public static function of( WC_Product $unit ): ?Content {
		$own = self::reader( $unit->get_id() );

		return self::decide( $own, $unit->is_type( 'variation' ) ? self::reader( $unit->get_parent_id() ) : $own );
	}

	/**
	 * In one query at most.
	 *
	 * @param array<int, list<int>> $families The IDs of variations, by product.
	 * @return array<int, array<int, Content|null>> By product and variation.
	 */
	public static function of_variations( array $families ): array {
		$varying = array_values( array_filter( array_keys( $families ), self::may_vary( ... ) ) );
		$rows    = VariationRows::read( $varying, self::OF_VARIATIONS );

		$contents = [];
		foreach ( null === $rows ? [] : $families as $id => $variation_ids ) {
			$parent = self::reader( $id );
			$alike  = [];
			foreach ( $variation_ids as $variation_id ) {
				$meta = array_intersect_key( $rows[ $id ][ $variation_id ] ?? [], array_flip( self::OF_VARIATIONS ) );
				$own  = static fn( string $key ): string => $meta[ $key ] ?? '';

				// Thousands of variations share a few amounts.
				$key = http_build_query( $meta );

				$contents[ $id ][ $variation_id ] = $alike[ $key ] ??= self::decide( $own, $parent );
			}
		}
		return $contents;
	}

	private static function may_vary( int $id ): bool {
		return Field::text( 'post', $id, self::VARIES ) || Field::text( 'post', $id, '_unit' );
	}

	/** @return callable(string): string */
	private static function reader( int $id ): callable {
		return static fn( string $key ): string => Field::text( 'post', $id, $key );
	}

	/**
	 * A variation's own amount goes before its product's, and at each level ours goes before Germanized's.
	 *
	 * @param callable(string): string $own     Reads the meta of the product or variation.
	 * @param callable(string): string $product Reads that of the product, which alone has Germanized's unit and base.
	 */
	private static function decide( callable $own, callable $product ): ?Content {
		$number = static fn( string $text ): float => (float) strtr( $text, ',', '.' );
		// It stores the slug of a term.
		$unit = urldecode( $product( '_unit' ) );

		foreach ( [ $own, $product ] as $meta ) {
			if ( '' !== $meta( self::META ) ) {
				return TypedAmount::content( $meta( self::META ) );
			}
			if ( '' !== $unit && $number( $meta( '_unit_product' ) ) > 0 ) {
				return Content::of( $number( $meta( '_unit_product' ) ), $unit );
			}
		}
		// Its free version has the owner type the unit price, and the amount may be left out. The two prices give it.
		$per_base = $number( $own( '_unit_price_regular' ) );

		return $per_base > 0
			? Content::of(
				$number( $product( '_unit_base' ) ) * $number( $own( '_regular_price' ) ) / $per_base,
				$unit
			)
			: null;
	}
}
