<?php
declare(strict_types=1);

defined( 'ABSPATH' ) || exit;

/**
 * @var WP_Block                        $block
 * @var Vitrin\SharedContent\SizeGuides $guides
 */
$guides->render_block( $block );
