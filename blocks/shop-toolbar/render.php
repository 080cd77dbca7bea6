<?php
declare(strict_types=1);

defined( 'ABSPATH' ) || exit;

/** @var WP_Block $block */
$vitrin = Vitrin\Plugin::instance();
$vitrin->loader->need( 'browse' );

printf( '<div %s>', wp_kses_data( get_block_wrapper_attributes() ) );
( new Vitrin\Markup\View( 'toolbar' ) )->render(
	[
		'listing'  => $vitrin->listings->current(),
		'settings' => new Vitrin\Blocks\Attributes( $block->attributes ),
	]
);
Vitrin\Assets\FirstPaint::restore();
echo '</div>';
