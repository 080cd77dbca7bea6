<?php
declare(strict_types=1);

namespace Vitrin\Filters;

use Vitrin\Catalog\Record;

/**
 * What the filters know of a product. A unit is what a shopper can buy: a variation, a child
 * of a grouped product, or the product itself. Each option has a mask with a `1` for every unit
 * that has it, so `&` and `|` on those strings tell whether one unit satisfies several filters.
 *
 * @phpstan-type Masks array<string, array<int|string, string>>
 */
final class Profile {
	public const TAXONOMIES = [ 'product_cat', 'product_tag', 'product_brand' ];

	/** The tax class of what is not taxed. */
	public const UNTAXED = '-';

	/** @var Masks By facet, then by option. */
	public readonly array $masks;

	/** @var list<int> Each unit's variation, or 0. Variations that no filter can tell apart are one unit. */
	public readonly array $variation_ids;

	/** When a scheduled sale next starts or ends, or 0. */
	public int $expires = 0;

	public function __construct( private readonly Record $record ) {
		$units   = [];
		$varying = $this->varying();
		foreach ( $record->variations + $record->children as $id => $meta ) {
			$is_variation = isset( $record->variations[ $id ] );
			$terms        = $this->terms( $is_variation ? $varying : [], $meta );
			if ( null !== $terms && is_numeric( $meta['_price'] ?? '' ) ) {
				$options = $terms + $this->offer( $meta, $is_variation ? $record->meta : $meta );

				$units[ (string) wp_json_encode( $options ) ] ??= [ $is_variation ? $id : 0, $options ];
			}
		}
		$units = $units ? array_values( $units ) : [ [ 0, (array) $this->terms( [], [] ) + $this->offer( $record->meta, $record->meta ) ] ];

		$none  = str_repeat( '0', count( $units ) );
		$masks = [];
		foreach ( $units as $index => [ , $options ] ) {
			foreach ( $options as $facet => $keys ) {
				foreach ( $keys as $key ) {
					$masks[ $facet ][ $key ] = substr_replace( $masks[ $facet ][ $key ] ?? $none, '1', $index, 1 );
				}
			}
		}

		$this->masks         = $masks;
		$this->variation_ids = array_column( $units, 0 );
	}

	/** @return array<string, string> The meta key of each attribute that the variations differ in. */
	private function varying(): array {
		$keys = [];
		foreach ( $this->record->attributes() as $attribute ) {
			if ( ! empty( $attribute['is_variation'] ) ) {
				$keys[ $attribute['name'] ] = wc_variation_attribute_name( $attribute['name'] );
			}
		}
		return $keys;
	}

	/**
	 * @param array<string, string> $varying
	 * @param array<string, string> $meta
	 * @return array<string, list<int>>|null Null for a variation whose value the product no longer offers.
	 */
	private function terms( array $varying, array $meta ): ?array {
		$options = [];
		foreach ( $this->record->terms as $taxonomy => $terms ) {
			if ( ! str_starts_with( $taxonomy, 'pa_' ) && ! in_array( $taxonomy, self::TAXONOMIES, true ) ) {
				continue;
			}

			$ids  = array_column( $terms, 'id', 'slug' );
			$slug = $meta[ $varying[ $taxonomy ] ?? '' ] ?? '';
			if ( '' !== $slug && ! isset( $ids[ $slug ] ) ) {
				return null;
			}
			$options[ $taxonomy ] = '' === $slug ? array_values( $ids ) : [ $ids[ $slug ] ];
		}
		return $options;
	}

	/**
	 * @param array<string, string> $meta
	 * @param array<string, string> $product The meta that a variation takes its tax from.
	 * @return array<string, list<int|string>>
	 */
	private function offer( array $meta, array $product ): array {
		$class  = $meta['_tax_class'] ?? 'parent';
		$class  = 'parent' === $class ? $product['_tax_class'] ?? '' : $class;
		$class  = in_array( $product['_tax_status'] ?? '', [ 'none', 'shipping' ], true ) ? self::UNTAXED : $class;
		$rating = (int) round( (float) ( $this->record->meta['_wc_average_rating'] ?? 0 ) );

		return [
			'stock'  => [ empty( $meta['_stock_status'] ) ? 'instock' : $meta['_stock_status'] ],
			'price'  => is_numeric( $meta['_price'] ?? '' ) ? [ round( (float) $meta['_price'], 6 ) . " $class" ] : [],
			'sale'   => $this->is_on_sale( $meta ) ? [ 1 ] : [],
			'rating' => $rating ? [ $rating ] : [],
		];
	}

	/** @param array<string, string> $meta */
	private function is_on_sale( array $meta ): bool {
		if ( ! is_numeric( $meta['_sale_price'] ?? '' ) || (float) $meta['_sale_price'] >= (float) ( $meta['_regular_price'] ?? 0 ) ) {
			return false;
		}

		$from = (int) ( $meta['_sale_price_dates_from'] ?? 0 );
		$to   = (int) ( $meta['_sale_price_dates_to'] ?? 0 );
		$next = $from > time() ? $from : ( $to >= time() ? $to + 1 : 0 );
		if ( $next ) {
			$this->expires = $this->expires ? min( $this->expires, $next ) : $next;
		}
		return $from <= time() && ( ! $to || $to >= time() );
	}
}
