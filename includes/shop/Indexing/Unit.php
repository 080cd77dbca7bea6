<?php
declare(strict_types=1);

namespace Vitrin\Indexing;

use Vitrin\Context\ShopContext;

/**
 * What can be put in the cart: a simple product, a variation, or a child of a group.
 *
 * @phpstan-type Fixed array<string, array{float|null, float|null}>
 *
 * @internal
 */
final class Unit {
	/**
	 * @param array<string, list<int>>    $terms   Of the attributes that the product's variations differ in.
	 * @param float|null                  $price   As it is stored, outside a sale.
	 * @param array{float, int, int}|null $sale    Its price, and its first and last second, or 0 for no such limit.
	 * @param array<string, float>        $numbers See NumberMeta.
	 * @param Fixed                       $fixed   By currency, what the owner has entered that it costs outside a sale
	 *         and during one. Null where the price is converted.
	 * @param bool                        $may_claim Whether its sale may be called a reduction. See DocumentMaker.
	 */
	public function __construct(
		public readonly int $id,
		public readonly array $terms,
		public readonly string $stock_status,
		public readonly ?float $price,
		public readonly ?array $sale,
		public readonly string $tax_class,
		public readonly array $numbers,
		public readonly array $fixed,
		public readonly bool $may_claim,
	) {}

	public function is_sold_out(): bool {
		return 'outofstock' === $this->stock_status;
	}

	public function is_on_sale( int $time ): bool {
		return $this->sale && $this->sale[1] <= $time && ( ! $this->sale[2] || $this->sale[2] >= $time );
	}

	/** What the filter "On sale", sale grids and badges go by. */
	public function is_reduced( int $time ): bool {
		return $this->may_claim && $this->is_on_sale( $time );
	}

	/** What the cart charges, before tax and other plugins have had their say. */
	public function price_at( int $time ): ?float {
		return $this->sale && $this->is_on_sale( $time ) ? $this->sale[0] : $this->price;
	}

	/** @return array<string, float> By currency, the prices that are not converted. */
	public function fixed_prices_at( int $time ): array {
		$which = (int) $this->is_on_sale( $time );
		return null === $this->price ? [] : array_filter(
			array_map( static fn( array $pair ): ?float => $pair[ $which ], $this->fixed ),
			'is_float'
		);
	}

	/** With this visitor's tax and in their currency. 0 for a unit without a price. */
	public function shown_price( ShopContext $context ): float {
		$fixed = $this->fixed_prices_at( $context->now )[ $context->currency ] ?? null;
		return null === $fixed
			? $context->shown_price( (float) $this->price_at( $context->now ), $this->tax_class )
			: $context->shown_fixed_price( $fixed, $this->tax_class );
	}

	/** @return list<int> When its price changes with no save. */
	public function turning_points(): array {
		return $this->sale
			? array_values( array_filter( [ $this->sale[1], $this->sale[2] ? $this->sale[2] + 1 : 0 ] ) )
			: [];
	}
}
