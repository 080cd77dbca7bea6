<?php
declare(strict_types=1);

defined( 'ABSPATH' ) || exit;

/**
 * @var WP_Block                         $block
 * @var Vitrin\Delivery\EstimateRenderer $renderer
 */
$renderer->render( $block );
