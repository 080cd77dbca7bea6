<?php
declare(strict_types=1);

namespace Vitrin\Indexing;

/**
 * What can be put in the cart: a simple product, a variation, or a child of a group.
 *
 * @internal
 */
final class Unit {
	/** The tax class of what is not taxed. */
	public const UNTAXED = '-';

	/**
	 * @param array<string, list<int>>    $terms   Of the attributes that the product's variations differ in.
	 * @param float|null                  $price   As it is stored, outside a sale.
	 * @param array{float, int, int}|null $sale    Its price, and its first and last second, or 0 for no such limit.
	 * @param array<string, float>        $numbers See NumberMeta.
	 */
	public function __construct(
		public readonly int $id,
		public readonly array $terms,
		public readonly string $stock_status,
		public readonly ?float $price,
		public readonly ?array $sale,
		public readonly string $tax_class,
		public readonly array $numbers,
	) {}

	public function is_sold_out(): bool {
		return 'outofstock' === $this->stock_status;
	}

	public function is_on_sale( int $time ): bool {
		return $this->sale && $this->sale[1] <= $time && ( ! $this->sale[2] || $this->sale[2] >= $time );
	}

	/** What the cart charges, before tax and other plugins have had their say. */
	public function price_at( int $time ): ?float {
		return $this->sale && $this->is_on_sale( $time ) ? $this->sale[0] : $this->price;
	}

	/** @return list<int> When its price changes with no save. */
	public function turning_points(): array {
		return $this->sale
			? array_values( array_filter( [ $this->sale[1], $this->sale[2] ? $this->sale[2] + 1 : 0 ] ) )
			: [];
	}
}
