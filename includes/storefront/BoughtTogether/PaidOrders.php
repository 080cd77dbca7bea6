<?php
declare(strict_types=1);

namespace Vitrin\BoughtTogether;

use Automattic\WooCommerce\Utilities\OrderUtil;
use Vitrin\Storage\Sql;

// phpcs:disable WordPress.DB.PreparedSQL -- Only names, integers and the lists of Sql are interpolated.

/**
 * Reads what paid orders hold, straight from whichever tables WooCommerce keeps orders in. Loading each as an object
 * would take a large shop hours. Every method answers null when the database fails.
 *
 * @internal
 */
final class PaidOrders {
	/** A longer order is a wholesale one. It says little of what goes together, and its pairs are too many to count. */
	public const MOST_LINES = 100;

	/** How bundle plugins mark a part, which the customer did not pick. An order's meta has `_` before each. */
	public const PART_MARKS = [ 'woosb_parent_id', 'bundled_by', 'composite_parent' ];

	/** @return list<int>|null The first paid orders with an ID above `$after` and at most `$last`. */
	public static function ids( int $after, int $last, int $limit ): ?array {
		[ $table, $id, $type, $status ] = self::storage();

		$paid = Sql::texts( array_map( static fn( string $name ): string => "wc-$name", wc_get_is_paid_statuses() ) );

		return self::column(
			"SELECT $id FROM $table WHERE $id > $after AND $id <= $last
			AND $type = 'shop_order' AND $status IN ( $paid ) ORDER BY $id LIMIT $limit"
		);
	}

	/**
	 * @param list<int> $order_ids
	 * @return array<int, list<int>>|null By order, the products that the customer kept. A variation is its product.
	 */
	public static function products( array $order_ids ): ?array {
		global $wpdb;

		[ $table, $id, $type, $status, $parent ] = self::storage();

		$orders  = self::column(
			"SELECT order_id FROM {$wpdb->prefix}woocommerce_order_items
			WHERE order_id IN ( " . Sql::numbers( $order_ids ) . " ) AND order_item_type = 'line_item'
			GROUP BY order_id HAVING COUNT(*) BETWEEN 2 AND " . self::MOST_LINES
		);
		$refunds = self::column(
			"SELECT $id FROM $table WHERE $parent IN ( " . Sql::numbers( $orders ?? [] ) . " )
			AND $type = 'shop_order_refund' AND $status <> 'trash'"
		);
		$lines   = null === $orders || null === $refunds ? null : self::lines( [ ...$orders, ...$refunds ] );
		if ( null === $lines ) {
			return null;
		}

		// A refund's line has the negative of what it gave back.
		$left = $lines;
		foreach ( $lines as $line ) {
			if ( isset( $left[ $line['refunds'] ] ) ) {
				$left[ $line['refunds'] ]['quantity'] += $line['quantity'];
				$left[ $line['refunds'] ]['total']    += $line['total'];
			}
		}

		$products = [];
		foreach ( $left as $key => $line ) {
			$is_kept = $line['quantity'] > 1e-6 && ( $line['total'] > 1e-6 || $lines[ $key ]['total'] <= 0 );
			if ( $is_kept && $line['product'] > 0 && ! $line['refunds'] && ! $line['parts'] ) {
				$products[ $line['order'] ][] = $line['product'];
			}
		}
		return $products;
	}

	/**
	 * @param list<int> $order_ids
	 * @return array<int, array{order: int, product: int, quantity: float, total: float, refunds: int, parts: int}>|null
	 *         By the line's ID. `refunds` is the ID of the line that it is a refund of.
	 */
	private static function lines( array $order_ids ): ?array {
		global $wpdb;

		$marks = Sql::texts( array_map( static fn( string $mark ): string => "_$mark", self::PART_MARKS ) );
		$meta  = static fn( string $key ): string => "MAX( CASE WHEN m.meta_key = '$key' THEN m.meta_value END )";
		$rows  = $wpdb->get_results(
			"SELECT i.order_item_id, i.order_id, {$meta( '_product_id' )} AS product, {$meta( '_qty' )} AS quantity,
			{$meta( '_line_total' )} AS total, {$meta( '_refunded_item_id' )} AS refunds,
			SUM( CASE WHEN m.meta_key IN ( $marks ) THEN 1 ELSE 0 END ) AS parts
			FROM {$wpdb->prefix}woocommerce_order_items i
			INNER JOIN {$wpdb->prefix}woocommerce_order_itemmeta m ON m.order_item_id = i.order_item_id
			WHERE i.order_id IN ( " . Sql::numbers( $order_ids ) . " ) AND i.order_item_type = 'line_item'
			GROUP BY i.order_item_id, i.order_id"
		);

		$lines = [];
		foreach ( (array) $rows as $row ) {
			$lines[ (int) $row->order_item_id ] = [
				'order'    => (int) $row->order_id,
				'product'  => (int) $row->product,
				'quantity' => (float) $row->quantity,
				'total'    => (float) $row->total,
				'refunds'  => (int) $row->refunds,
				'parts'    => (int) $row->parts,
			];
		}
		return $wpdb->last_error ? null : $lines;
	}

	/** @return list<int>|null */
	private static function column( string $sql ): ?array {
		global $wpdb;

		$values = $wpdb->get_col( $sql );

		return $wpdb->last_error ? null : array_values( array_map( 'intval', $values ) );
	}

	/** @return array{string, string, string, string, string} The table, and its ID, type, status and parent columns. */
	private static function storage(): array {
		return OrderUtil::custom_orders_table_usage_is_enabled()
			? [ OrderUtil::get_table_for_orders(), 'id', 'type', 'status', 'parent_order_id' ]
			: [ $GLOBALS['wpdb']->posts, 'ID', 'post_type', 'post_status', 'post_parent' ];
	}
}
