<?php
declare(strict_types=1);

// A test that runs in a process of its own does not get the command line's limit.
ini_set( 'memory_limit', '3G' ); // phpcs:ignore WordPress.PHP.IniSet

require dirname( __DIR__, 2 ) . '/tools/shop/load-wordpress.php';
require dirname( __DIR__ ) . '/support/shop.php';
require __DIR__ . '/ShopTestCase.php';
require __DIR__ . '/SetupTestCase.php';
require __DIR__ . '/ArchiveTestCase.php';
require __DIR__ . '/CatalogTestCase.php';
require __DIR__ . '/PriceTestCase.php';
require __DIR__ . '/SearchTestCase.php';
require __DIR__ . '/HookList.php';
require __DIR__ . '/TestCluster.php';
