<?php
/**
 * A whole home page. Every word of it holds for any shop.
 */

declare(strict_types=1);

defined( 'ABSPATH' ) || exit;

foreach ( [ 'hero-split', 'row-new', 'row-categories', 'row-best-sellers', 'story', 'row-sale' ] as $section ) {
	require __DIR__ . "/$section.php";
}
