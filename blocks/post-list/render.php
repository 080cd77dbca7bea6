<?php
declare(strict_types=1);

defined( 'ABSPATH' ) || exit;

/**
 * @var WP_Block                        $block
 * @var Vitrin\Content\PostListRenderer $post_lists
 */
$post_lists->render(
	new Vitrin\Blocks\BlockAttributes( $block->attributes ),
	Vitrin\Lists\Pager::key_of( $block->parsed_block['attrs'] )
);
