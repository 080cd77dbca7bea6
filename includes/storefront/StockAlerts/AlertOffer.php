<?php
declare(strict_types=1);

namespace Vitrin\StockAlerts;

use Vitrin\Settings\Settings;
use Vitrin\Variations\TableRows;
use Vitrin\Variations\VariationTables;
use WC_Product;
use WC_Product_Variable;

/**
 * What of a product a shopper can ask to be told about.
 *
 * @internal
 */
final class AlertOffer {
	public function __construct( private readonly VariationTables $variations, private readonly Settings $settings ) {}

	/** Whether the shop takes new alerts. Those that it has are sent regardless. */
	public function is_on(): bool {
		/**
		 * Filters whether another plugin takes stock alerts, so that Vitrin shows no form.
		 *
		 * @param bool $is_elsewhere
		 */
		return $this->settings->is_on( 'stock_alerts' ) && ! apply_filters( 'vitrin_stock_alerts_elsewhere', false );
	}

	/** Whether nothing of it can be bought, so that an alert may be for the product as a whole. */
	public function is_sold_out( WC_Product $product ): bool {
		return ! $product->is_in_stock() && ! array_filter( array_column( $this->table( $product )['rows'], 1 ) );
	}

	/** @return array<string, list<string>|null> By field, the values of sold-out variations. Null stands for all. */
	public function sold_out_values( WC_Product $product ): array {
		$table = $this->table( $product );
		$rows  = array_filter( $table['rows'], static fn( array $row ): bool => 0 === $row[1] );

		$fields = [];
		foreach ( $rows ? array_keys( $table['values'] ) : [] as $column => $field ) {
			$indexes          = array_flip( array_column( $rows, 3 + $column ) );
			$fields[ $field ] = isset( $indexes[ VariationTables::ANY ] )
				? null
				: array_values( array_intersect_key( $table['values'][ $field ], $indexes ) );
		}
		return $fields;
	}

	/** @param array<string, string> $choice A value for every field. */
	public function variation( WC_Product $product, array $choice ): ?WC_Product {
		$id        = TableRows::first_in( $this->variations->whole_table( $product->get_id() ), $choice );
		$variation = $id ? wc_get_product( $id ) : null;
		return $variation && AlertItem::is_public( $variation ) ? $variation : null;
	}

	/** @return array{values: array<string, list<string>>, rows: list<list<int>>} */
	private function table( WC_Product $product ): array {
		return $product instanceof WC_Product_Variable
			? $this->variations->whole_table( $product->get_id() )
			: array_fill_keys( [ 'values', 'rows' ], [] );
	}
}
