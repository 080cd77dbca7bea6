<?php
declare(strict_types=1);

defined( 'ABSPATH' ) || exit;

/**
 * @var WP_Block                            $block
 * @var Vitrin\CardBlocks\PartBlockRenderer $part_blocks
 */
$part_blocks->render( $block );
