<?php
declare(strict_types=1);

namespace Vitrin\Demo;

// Fills a fresh WordPress with the demo shop, once. It runs inside WordPress: natively, on Playground or in wp-env.

require_once __DIR__ . '/autoload.php';

if ( get_option( 'vitrin_demo_installed' ) ) {
	return;
}

// The SQLite plugin parses each query into a large tree, in which PHP would look for cycles over and over.
gc_disable();

wp_set_current_user( 1 );
kses_remove_filters();

$vitrin_photos = function_exists( 'WC' ) ? new Photos() : null;
if ( $vitrin_photos ) {
	ShopSettings::apply();
	echo "  WooCommerce's sample products\n";
	( new SampleImport( $vitrin_photos ) )->run();
	echo "  The collection and the hard cases\n";
	( new Collection( $vitrin_photos ) )->create();
	( new HardCases( $vitrin_photos ) )->create();
	echo "  Generated products\n";
	( new Generator( $vitrin_photos ) )->add( 96 );
	Swatches::apply();
	SharedTexts::create();
	SampleFacts::create();
	Companions::choose();
	PastPrices::invent();
	Indexes::build();
}
echo "  Pages and design\n";
( new Storefront( $vitrin_photos ) )->create();

update_option( 'vitrin_demo_installed', true );
