<?php
/**
 * The shop's name in the middle, with the menu behind a button.
 */

declare(strict_types=1);

use Vitrin\Patterns\BlockWriter;
use Vitrin\Patterns\PatternSamples;

defined( 'ABSPATH' ) || exit;

$if_shop = static fn( string $name, array $attributes = [] ): string => PatternSamples::has_shop()
	? BlockWriter::block( "vitrin/$name", $attributes )
	: '';
$locales = BlockWriter::block( 'vitrin/locale-switcher', [ 'layout' => 'inline' ] );
$thirds  = [
	'style'  => [ 'spacing' => [ 'blockGap' => '0' ] ],
	'layout' => [
		'type'        => 'grid',
		'columnCount' => 3,
	],
];

BlockWriter::out(
	BlockWriter::block(
		'vitrin/header',
		[ 'behaviour' => 'reveal' ],
		BlockWriter::box(
			'group',
			$thirds,
			BlockWriter::icons(
				'left',
				BlockWriter::block( 'vitrin/menu', [ 'layout' => 'panel' ], $locales ),
				$if_shop( 'product-search', [ 'layout' => 'icon' ] )
			),
			BlockWriter::icons( 'center', BlockWriter::block( 'core/site-title', [ 'level' => 0 ] ) ),
			BlockWriter::icons(
				'right',
				BlockWriter::block( 'vitrin/locale-switcher', [ 'hideOnPhones' => true ] ),
				$if_shop( 'wishlist-link' ),
				$if_shop( 'mini-cart', [ 'showTotal' => false ] )
			)
		)
	)
);
