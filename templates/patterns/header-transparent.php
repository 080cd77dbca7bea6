<?php
/**
 * It lies over the front page's picture, and goes best with the pattern “Hero over a picture”.
 */

declare(strict_types=1);

use Vitrin\Patterns\Samples;
use Vitrin\Patterns\Write;

defined( 'ABSPATH' ) || exit;

$icons = Samples::has_shop() ? [ Write::block( 'vitrin/product-search', [ 'layout' => 'icon' ] ), Write::block( 'vitrin/mini-cart', [ 'showTotal' => false ] ) ] : [];

Write::out(
	Write::block(
		'vitrin/header',
		[ 'transparent' => 'front' ],
		Write::block( 'core/site-title', [ 'level' => 0 ] ),
		Write::icons( 'right', ...$icons, ...[ Write::block( 'vitrin/menu', [ 'layout' => 'fullscreen' ] ) ] )
	)
);
