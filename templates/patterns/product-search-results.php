<?php
/**
 * The results of a product search: the shop's design under another heading.
 */

declare(strict_types=1);

defined( 'ABSPATH' ) || exit;

$heading = '<!-- wp:query-title {"type":"search","align":"wide","style":{"typography":{"fontSize":"clamp(1.5rem, 3vw, 2.25rem)"}}} /-->';

require __DIR__ . '/product-archive.php';
