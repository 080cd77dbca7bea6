<?php
/**
 * A few words between the product rows, beside two pictures.
 */

declare(strict_types=1);

use Vitrin\Patterns\Samples;
use Vitrin\Patterns\Write;

defined( 'ABSPATH' ) || exit;

$words = Write::stack(
	'clamp(0rem, 4vw - 1rem, 3rem)',
	Write::heading( __( 'Chosen with care', 'vitrin' ), 2, 'clamp(2rem, 3.5vw, 3.25rem)' ),
	Write::text( __( 'Everything here has earned its place. Take your time, and have a closer look.', 'vitrin' ) ),
	Write::text( __( 'See all products', 'vitrin' ), false, Samples::shop_url() )
);

Write::out(
	Write::box(
		'columns',
		Write::wide(),
		Write::column( 38, $words ),
		Write::column( 38, Write::picture( Samples::picture( 4 ), '3/4' ) ),
		Write::column( 24, Write::picture( Samples::picture( 8 ), '1' ), 'bottom' )
	)
);
