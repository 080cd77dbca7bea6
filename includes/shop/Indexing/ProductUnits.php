<?php
declare(strict_types=1);

namespace Vitrin\Indexing;

use Vitrin\Context\Currencies;
use Vitrin\Context\ShopContext;
use Vitrin\Pricing\ReductionFinder;

/**
 * Finds the units of a stored product, with the prices that WooCommerce's cart would charge for them.
 *
 * @phpstan-import-type Meta from ProductRecord
 *
 * @internal
 */
final class ProductUnits {
	/** @var array<string, string> */
	private readonly array $number_keys;

	public function __construct(
		private readonly ProductRecord $record,
		private readonly ?ReductionFinder $reductions,
	) {
		$this->number_keys = NumberMeta::keys();
	}

	/** @return array<string, string> By taxonomy, the meta key of each attribute that the variations differ in. */
	public function varying(): array {
		$keys = [];
		foreach ( $this->record->variations ? $this->record->attributes() : [] as $attribute ) {
			if ( ! empty( $attribute['is_variation'] ) && isset( $this->record->terms[ $attribute['name'] ] ) ) {
				$keys[ $attribute['name'] ] = wc_variation_attribute_name( $attribute['name'] );
			}
		}
		return $keys;
	}

	/** @return list<Unit> Its variations or children that have a price. Those that no filter can tell apart are one. */
	public function parts(): array {
		$varying = $this->varying();
		$units   = [];
		foreach ( $this->record->variations as $id => $meta ) {
			$terms   = $this->terms( $varying, $meta );
			$units[] = null === $terms
				? null
				: $this->unit( $id, $terms, $meta, $this->record->meta, self::scheduled_prices( $meta ) );
		}
		foreach ( $this->record->children as $id => $meta ) {
			$prices = 'variation' === $meta['type'] ? self::scheduled_prices( $meta ) : self::stored_prices( $meta );
			// To WooCommerce, a group is not on sale for a child that cannot be added from the group's own page.
			if (
				ProductRecord::is_variable( $meta['type'] )
				|| in_array( $meta['type'], [ 'external', 'grouped' ], true )
			) {
				$prices = [ self::amount( $meta, '_price' ), null ];
			}
			$units[] = $this->unit( $id, [], $meta, $meta, $prices );
		}

		$distinct = [];
		foreach ( $units as $unit ) {
			if ( null !== $unit?->price ) {
				$distinct[ (string) wp_json_encode( array_slice( (array) $unit, 1 ) ) ] ??= $unit;
			}
		}
		return array_values( $distinct );
	}

	/** The product as its own unit. A variable or grouped product has no price but those of its parts. */
	public function whole(): Unit {
		$record    = $this->record;
		$has_price = 'grouped' !== $record->type && ! ProductRecord::is_variable( $record->type );
		$terms     = (array) $this->terms( $this->varying(), [] );

		return $this->unit(
			$record->id,
			$terms,
			$record->meta,
			$record->meta,
			$has_price ? self::stored_prices( $record->meta ) : [ null, null ]
		);
	}

	/**
	 * @param array<string, list<int>>                       $terms
	 * @param Meta                                           $meta
	 * @param Meta                                           $taxed  The product that it takes its tax from.
	 * @param array{float|null, array{float, int, int}|null} $prices
	 */
	private function unit( int $id, array $terms, array $meta, array $taxed, array $prices ): Unit {
		$class = $meta['_tax_class'] ?? 'parent';
		$class = 'parent' === $class ? $taxed['_tax_class'] ?? '' : $class;
		$class = in_array( $taxed['_tax_status'] ?? '', [ 'none', 'shipping' ], true ) ? ShopContext::UNTAXED : $class;

		$numbers = [];
		foreach ( $this->number_keys as $name => $key ) {
			$text             = '' === ( $meta[ $key ] ?? '' ) ? $this->record->meta[ $key ] ?? '' : $meta[ $key ];
			$numbers[ $name ] = '' === $text ? null : NumberMeta::parse( $text );
		}
		$status = empty( $meta['_stock_status'] ) ? 'instock' : $meta['_stock_status'];

		return new Unit(
			$id,
			$terms,
			$status,
			$prices[0],
			$prices[1],
			$class,
			array_filter( $numbers, 'is_float' ),
			Currencies::fixed_prices( $meta ),
			$prices[1] && $this->may_claim( $id, (float) $prices[0], $prices[1] )
		);
	}

	/** @param array{float, int, int} $sale */
	private function may_claim( int $id, float $regular, array $sale ): bool {
		$parent_id = (int) ( $this->record->children[ $id ]['parent'] ?? $this->record->id );

		return ! $this->reductions
			|| $this->reductions->of_sale( $parent_id, $id, $sale[0], $regular, $sale[1] )?->is_real();
	}

	/**
	 * @param array<string, string> $varying
	 * @param Meta                  $meta
	 * @return array<string, list<int>>|null Null for a variation whose value the product no longer offers.
	 */
	private function terms( array $varying, array $meta ): ?array {
		$terms = [];
		foreach ( $varying as $taxonomy => $key ) {
			$ids  = array_column( $this->record->terms[ $taxonomy ], 'id', 'slug' );
			$slug = $meta[ $key ] ?? '';
			if ( '' !== $slug && ! isset( $ids[ $slug ] ) ) {
				return null;
			}
			// A variation without a value takes any.
			$terms[ $taxonomy ] = '' === $slug ? array_values( $ids ) : [ $ids[ $slug ] ];
		}
		return $terms;
	}

	/**
	 * A product costs its stored `_price`, whatever its sale's dates say, until WooCommerce's job has rewritten that.
	 *
	 * @param Meta $meta
	 * @return array{float|null, array{float, int, int}|null}
	 */
	private static function stored_prices( array $meta ): array {
		[ $price, $regular ] = [ self::amount( $meta, '_price' ), self::amount( $meta, '_regular_price' ) ];

		$is_reduced = null !== $price && null !== self::amount( $meta, '_sale_price' ) && $price < (float) $regular;
		return $is_reduced ? [ $regular, [ $price, 0, 0 ] ] : [ $price, null ];
	}

	/**
	 * WooCommerce works a variation's price out from its sale's dates each time it loads one.
	 *
	 * @param Meta $meta
	 * @return array{float|null, array{float, int, int}|null}
	 */
	private static function scheduled_prices( array $meta ): array {
		[ $sale, $regular ] = [ self::amount( $meta, '_sale_price' ), self::amount( $meta, '_regular_price' ) ];

		$time = static fn( string $stored ): int => (int) ( is_numeric( $stored ) ? $stored : strtotime( $stored ) );
		$term = [ $time( $meta['_sale_price_dates_from'] ?? '0' ), $time( $meta['_sale_price_dates_to'] ?? '0' ) ];

		return [ $regular, null !== $sale && $sale < (float) $regular ? [ $sale, ...$term ] : null ];
	}

	/** @param Meta $meta */
	private static function amount( array $meta, string $key ): ?float {
		return is_numeric( $meta[ $key ] ?? '' ) && is_finite( (float) $meta[ $key ] )
			? round( (float) $meta[ $key ], 6 )
			: null;
	}
}
