<?php
/**
 * The shop's name in the middle, with the menu behind a button.
 */

declare(strict_types=1);

use Vitrin\Patterns\Samples;
use Vitrin\Patterns\Write;

defined( 'ABSPATH' ) || exit;

$if_shop = static fn( string $name, array $attributes = [] ): string => Samples::has_shop() ? Write::block( "vitrin/$name", $attributes ) : '';
$thirds  = [
	'style'  => [ 'spacing' => [ 'blockGap' => '0' ] ],
	'layout' => [
		'type'        => 'grid',
		'columnCount' => 3,
	],
];

Write::out(
	Write::block(
		'vitrin/header',
		[ 'behaviour' => 'reveal' ],
		Write::box(
			'group',
			$thirds,
			Write::icons( 'left', Write::block( 'vitrin/menu', [ 'layout' => 'panel' ] ), $if_shop( 'product-search', [ 'layout' => 'icon' ] ) ),
			Write::icons( 'center', Write::block( 'core/site-title', [ 'level' => 0 ] ) ),
			Write::icons( 'right', $if_shop( 'wishlist-link' ), $if_shop( 'mini-cart', [ 'showTotal' => false ] ) )
		)
	)
);
