<?php
declare(strict_types=1);

defined( 'ABSPATH' ) || exit;

/** @var WP_Block $block */
$vitrin   = Vitrin\Plugin::instance();
$settings = new Vitrin\Blocks\Attributes( $block->attributes );
$vitrin->loader->need( 'browse' );

// The filters' own button is then spare. A `body:has()` could tell, but would restyle the whole page at every change in it.
if ( $settings->flag( 'showFilterButton', true ) ) {
	wp_add_inline_style( 'vitrin-block-shop-toolbar', ':root{--vitrin-spare-button-display:none;--vitrin-spare-button-position:absolute}' );
}

printf( '<div %s>', wp_kses_data( get_block_wrapper_attributes() ) );
( new Vitrin\Markup\View( 'toolbar' ) )->render(
	[
		'listing'  => $vitrin->listings->current(),
		'settings' => $settings,
	]
);
Vitrin\Assets\FirstPaint::restore();
echo '</div>';
