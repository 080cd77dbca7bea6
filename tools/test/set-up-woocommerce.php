<?php
/**
 * Chooses the order storage of a shop without orders, and switches options on. Arguments: posts|hpos [OPTION…]
 *
 * @var list<string> $args
 */

declare(strict_types=1);

use Automattic\WooCommerce\Internal\DataStores\Orders\DataSynchronizer;
use Automattic\WooCommerce\Utilities\OrderUtil;

foreach ( array_slice( $args, 1 ) as $vitrin_option ) {
	update_option( $vitrin_option, 'yes' );
}

$vitrin_is_hpos = 'hpos' === $args[0];
if ( $vitrin_is_hpos ) {
	// @phpstan-ignore class.notFound, class.notFound (The stubs leave WooCommerce's internal classes out.)
	wc_get_container()->get( DataSynchronizer::class )->create_database_tables();
}
update_option( 'woocommerce_custom_orders_table_enabled', wc_bool_to_string( $vitrin_is_hpos ) );

if ( OrderUtil::custom_orders_table_usage_is_enabled() !== $vitrin_is_hpos ) {
	throw new RuntimeException( 'WooCommerce kept its order storage.' );
}
