<?php
/**
 * It lies over the front page's picture, and goes best with the pattern “Hero over a picture”.
 */

declare(strict_types=1);

use Vitrin\Patterns\BlockWriter;
use Vitrin\Patterns\PatternSamples;

defined( 'ABSPATH' ) || exit;

$icons = PatternSamples::has_shop()
	? [
		BlockWriter::block( 'vitrin/product-search', [ 'layout' => 'icon' ] ),
		BlockWriter::block( 'vitrin/mini-cart', [ 'showTotal' => false ] ),
	]
	: [];

$locales = BlockWriter::block( 'vitrin/locale-switcher', [ 'layout' => 'inline' ] );

BlockWriter::out(
	BlockWriter::block(
		'vitrin/header',
		[ 'transparent' => 'front' ],
		BlockWriter::block( 'core/site-title', [ 'level' => 0 ] ),
		BlockWriter::icons(
			'right',
			...$icons,
			...[ BlockWriter::block( 'vitrin/menu', [ 'layout' => 'fullscreen' ], $locales ) ]
		)
	)
);
