<?php
/**
 * A bar for the top of the header, which goes away when the sale ends.
 */

declare(strict_types=1);

use Vitrin\Patterns\Samples;
use Vitrin\Patterns\Write;

defined( 'ABSPATH' ) || exit;

$ends = [ 'endsAt' => Samples::deadline() ];

Write::out(
	Write::block(
		'vitrin/campaign-bar',
		$ends,
		Write::text( __( 'The sale ends in', 'vitrin' ) ),
		Write::block( 'vitrin/countdown', $ends + [ 'look' => 'inline' ] ),
		Write::text( __( 'Shop the sale', 'vitrin' ), false, Samples::shop_url( 'on_sale=1' ) )
	)
);
