<?php
declare(strict_types=1);

use Vitrin\Archive\FilterPanel;
use Vitrin\Blocks\BlockAttributes;

defined( 'ABSPATH' ) || exit;

/**
 * @var WP_Block                    $block
 * @var Vitrin\Archive\PageListing  $listings
 * @var Vitrin\Assets\FeatureLoader $loader
 */
$listing    = $listings->current();
$has_button = ( new BlockAttributes( $block->attributes ) )->flag( 'showFilterButton', true )
	&& FilterPanel::has_choices( $listing );
$settings   = new BlockAttributes( [ 'showFilterButton' => $has_button ] + $block->attributes );
$loader->need( 'browse' );

// The filters' own button is then spare. A `body:has()` could tell, but would restyle the whole page at every change in
// it.
if ( $has_button ) {
	wp_add_inline_style( 'vitrin-block-shop-toolbar', ':root{--vitrin-spare-button-display:none;--vitrin-spare-button-position:absolute}' );
}

printf( '<div %s>', wp_kses_data( get_block_wrapper_attributes() ) );
( new Vitrin\Markup\View( 'toolbar' ) )->render( compact( 'listing', 'settings' ) );
Vitrin\Assets\FirstPaint::restore();
echo '</div>';
