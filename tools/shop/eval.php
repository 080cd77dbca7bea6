<?php
/**
 * Runs a PHP file inside the site at `VITRIN_SITE`. Usage: eval.php FILE [ARG…]
 */

declare(strict_types=1);

require __DIR__ . '/load-wordpress.php';

$args = array_slice( $argv ?? [], 2 );
require $argv[1] ?? '';
