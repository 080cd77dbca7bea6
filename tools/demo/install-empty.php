<?php
declare(strict_types=1);

namespace Vitrin\Demo;

// Gives a fresh WordPress the demo shop's settings, and no products or pages of its own.

require_once __DIR__ . '/autoload.php';

ShopSettings::apply();
$GLOBALS['wp_rewrite']->set_permalink_structure( '/%postname%/' );
flush_rewrite_rules();
