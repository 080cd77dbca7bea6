<?php
/**
 * A headline that types itself, with no picture.
 */

declare(strict_types=1);

use Vitrin\Patterns\Samples;
use Vitrin\Patterns\Write;

defined( 'ABSPATH' ) || exit;

$headline = [
	'before'  => __( 'Made for', 'vitrin' ),
	'phrases' => [ __( 'slow mornings.', 'vitrin' ), __( 'long walks.', 'vitrin' ), __( 'every day.', 'vitrin' ) ],
	'level'   => 1,
	'style'   => [
		'typography' => [
			'fontSize'  => 'clamp(2.25rem, 5vw, 3.5rem)',
			'textAlign' => 'center',
		],
	],
];

Write::out( Write::band( Write::block( 'vitrin/typing-text', $headline ), Write::button( __( 'Shop the collection', 'vitrin' ), Samples::shop_url(), true ) ) );
