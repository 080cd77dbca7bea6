<?php
declare(strict_types=1);

defined( 'ABSPATH' ) || exit;

/**
 * @var WP_Block $block
 * @var string   $content
 */
$gap = ( new Vitrin\Blocks\BlockAttributes( $block->attributes ) )->gap();

printf(
	'<div %s>%s</div>',
	wp_kses_data( get_block_wrapper_attributes( $gap ? [ 'style' => "gap:$gap" ] : [] ) ),
	$content // phpcs:ignore WordPress.Security.EscapeOutput -- Rendered blocks.
);
