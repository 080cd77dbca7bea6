<?php
/**
 * Plugin Name: Vitrin demo
 * Description: Stands in for the plugins that the demo's hard cases need, and keeps the shop from sending mail.
 */

declare(strict_types=1);

add_filter( 'pre_wp_mail', '__return_true' );

// The demo's plugin folders must not be written to, but its must-use plugins may.
add_filter(
	'file_mod_allowed',
	static fn( bool $may, string $context ): bool => $may || 'vitrin_search_early' === $context,
	10,
	2
);

// The demo's pictures are made at the right sizes.
add_filter( 'woocommerce_background_image_regeneration', '__return_false' );

// Nothing outside can be reached, and WordPress warns about every update check that fails.
foreach ( [ 'core', 'plugins', 'themes' ] as $vitrin_updates ) {
	remove_action( 'admin_init', "_maybe_update_$vitrin_updates" );
}
remove_action( 'init', 'wp_schedule_update_checks' );

if ( defined( 'SQLITE_DB_DROPIN_VERSION' ) ) {
	// SQLite cannot run the query that holds stock at checkout, and WooCommerce takes that for "out of stock".
	add_filter( 'pre_option_woocommerce_hold_stock_minutes', '__return_empty_string' );
	// WooCommerce writes "no limit" as a number that is too large for SQLite.
	add_filter(
		'query',
		static fn( string $sql ): string => str_replace( ', 18446744073709551615', ', ' . PHP_INT_MAX, $sql )
	);
	// It renews an unpaid order's lines with a DELETE whose join the drop-in reads only as a list of tables.
	add_filter(
		'query',
		static fn( string $sql ): string =>
			(string) preg_replace( '/^(DELETE itemmeta FROM \S+ as itemmeta) INNER JOIN/', '$1,', $sql )
	);
}

// Decimal quantities, with a unit price.
add_action(
	'woocommerce_loaded',
	static function (): void {
		remove_filter( 'woocommerce_stock_amount', 'intval' );
		add_filter(
			'woocommerce_stock_amount',
			static fn( mixed $amount ): int|float => 0.0 === fmod( (float) $amount, 1 )
				? (int) $amount
				: (float) $amount
		);
	}
);
foreach ( [
	'min'  => 0.5,
	'step' => 0.25,
] as $vitrin_limit => $vitrin_metres ) {
	add_filter(
		"woocommerce_quantity_input_$vitrin_limit",
		static fn( mixed $value, mixed $product ): mixed =>
			$product instanceof WC_Product && get_post_meta( $product->get_id(), '_demo_by_the_metre', true )
			? $vitrin_metres
			: $value,
		10,
		2
	);
}
add_filter(
	'woocommerce_cart_item_price',
	static fn( string $price, array $line ): string => get_post_meta( $line['product_id'], '_demo_by_the_metre', true )
		? "$price<small>/ m</small>"
		: $price,
	10,
	2
);

// Line data, as an add-on plugin keeps it.
add_filter(
	'woocommerce_add_cart_item_data',
	static fn( array $data, int $product_id ): array =>
		$data + array_filter( [ 'engraving' => get_post_meta( $product_id, '_demo_engraving', true ) ] ),
	10,
	2
);
add_filter(
	'woocommerce_get_item_data',
	static function ( array $data, array $line ): array {
		if ( isset( $line['engraving'] ) ) {
			$data[] = [
				'key'   => 'Engraving',
				'value' => esc_html( $line['engraving'] ),
			];
		}
		return $data;
	},
	10,
	2
);
