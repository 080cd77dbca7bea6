<?php
declare(strict_types=1);

defined( 'ABSPATH' ) || exit;

/**
 * @var WP_Block                    $block
 * @var Vitrin\Grids\GridRenderer   $grids
 * @var Vitrin\Grids\RecentlyViewed $viewed
 */
$settings = new Vitrin\Blocks\BlockAttributes( $block->attributes );
if ( Vitrin\Grids\RecentlyViewed::KIND === $settings->text( 'kind' ) ) {
	$viewed->render( $block );
	return;
}

$subject = in_array( $settings->text( 'kind' ), Vitrin\Grids\LinkedProducts::KINDS, true )
	? Vitrin\Access\CurrentProduct::of_block( $block )
	: null;
$card    = $block->parsed_block['innerBlocks'] ?? [];

$grids->render( $settings, $subject, Vitrin\Lists\Pager::key_of( $block->parsed_block['attrs'], $card ), $card );
