<?php
/**
 * A sale's last days.
 */

declare(strict_types=1);

use Vitrin\Patterns\Samples;
use Vitrin\Patterns\Write;

defined( 'ABSPATH' ) || exit;

$countdown = [
	'endsAt' => Samples::deadline(),
	'look'   => 'boxed',
	'style'  => [ 'typography' => [ 'textAlign' => 'center' ] ],
];

Write::out(
	Write::band(
		Write::heading( __( 'The sale ends in', 'vitrin' ), 2, 'clamp(2rem, 4vw, 3.25rem)', true ),
		Write::block( 'vitrin/countdown', $countdown, Write::text( __( 'The sale has ended.', 'vitrin' ), true ) ),
		Write::button( __( 'Shop the sale', 'vitrin' ), Samples::shop_url( 'on_sale=1' ), true )
	)
);
