<?php
/**
 * A large picture beside a headline.
 */

declare(strict_types=1);

use Vitrin\Patterns\Samples;
use Vitrin\Patterns\Write;

defined( 'ABSPATH' ) || exit;

$words = Write::stack(
	'clamp(1.875rem, 5vw, 6rem)',
	Write::heading( __( 'Find your next favourite', 'vitrin' ), 1, 'clamp(2.5rem, 5vw, 5rem)' ),
	Write::text( __( 'See what has just arrived, and what people come back for.', 'vitrin' ) ),
	Write::button( __( 'Shop the collection', 'vitrin' ), Samples::shop_url() )
);
$look  = [
	'align' => 'full',
	'style' => Write::TINT + [
		'spacing' => [
			'blockGap' => '0',
			'padding'  => array_fill_keys( [ 'top', 'right', 'bottom', 'left' ], '0' ),
		],
	],
];

Write::out( Write::box( 'columns', $look, Write::column( 56, Write::picture( Samples::picture(), '4/3' ) ), Write::column( 44, $words ) ) );
