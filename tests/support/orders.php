<?php
/**
 * Orders to learn from, for tests and the benchmark.
 */

declare(strict_types=1);

use Automattic\WooCommerce\Utilities\OrderUtil;
use Vitrin\BoughtTogether\LearningJobs;
use Vitrin\Storage\Table;

/** That many orders of the same products, through WooCommerce's classes. */
function make_orders( $count, $ids, $status = 'completed', $quantity = 1 ) {
	return array_map(
		function () use ( $ids, $status, $quantity ) {
			$order = wc_create_order();
			foreach ( $ids as $id ) {
				$order->add_product( wc_get_product( $id ), $quantity );
			}
			$order->calculate_totals( false );
			$order->update_status( $status );
			return $order;
		},
		range( 1, $count )
	);
}

/** Writes an order for each list of products by SQL, in the storage that is in use, and gives their IDs. */
function write_orders( $baskets, $status = 'completed' ) {
	global $wpdb;

	// phpcs:disable WordPress.DB.PreparedSQL -- Names of tables.
	$is_hpos = OrderUtil::custom_orders_table_usage_is_enabled();
	$id      = (int) $wpdb->get_var( "SELECT MAX( ID ) FROM $wpdb->posts" );
	$line    = (int) $wpdb->get_var( "SELECT MAX( order_item_id ) FROM {$wpdb->prefix}woocommerce_order_items" );
	// phpcs:enable
	$row  = fn( $columns, ...$values ) => array_combine( explode( ' ', $columns ), $values );
	$rows = [];
	foreach ( $baskets as $basket ) {
		$rows['posts'][] = $row(
			'ID post_type post_status post_content post_title post_excerpt to_ping pinged post_content_filtered',
			++$id,
			...( $is_hpos ? [ 'shop_order_placehold', 'draft' ] : [ 'shop_order', "wc-$status" ] ),
			...array_fill( 0, 6, '' )
		);
		if ( $is_hpos ) {
			$rows['wc_orders'][] = $row( 'id type status parent_order_id', $id, 'shop_order', "wc-$status", 0 );
		}

		foreach ( $basket as $product ) {
			$rows['woocommerce_order_items'][] = $row(
				'order_item_id order_id order_item_type order_item_name',
				++$line,
				$id,
				'line_item',
				'Product'
			);
			// The keys that WooCommerce gives every line.
			$meta = $row(
				'_product_id _variation_id _qty _tax_class _line_subtotal _line_subtotal_tax _line_total _line_tax _line_tax_data',
				...[ $product, 0, 1, '', 80, 0, 80, 0, 'a:0:{}' ]
			);
			foreach ( $meta as $key => $value ) {
				$rows['woocommerce_order_itemmeta'][] = $row(
					'order_item_id meta_key meta_value',
					$line,
					$key,
					"$value"
				);
			}
		}
	}

	foreach ( $rows as $name => $list ) {
		( new Table( $name, '' ) )->insert( $list );
	}
	return array_column( $rows['posts'], 'ID' );
}

/** Runs the learner's jobs that are due by a time, and those that they book. Gives how many ran. */
function run_learning_jobs( $until = null ) {
	$store = ActionScheduler::store();
	$next  = fn( $hook ) => $store->query_action(
		[
			'hook'   => $hook,
			'status' => 'pending',
			'date'   => as_get_datetime_object( $until ?? time() ),
		]
	);

	for ( $count = 0; true; $count++ ) {
		$id = $next( LearningJobs::STEP ) ?? $next( LearningJobs::ORDER );
		if ( ! $id ) {
			return $count;
		}
		$action = $store->fetch_action( $id );
		$store->mark_complete( $id );
		$action->execute();
	}
}
