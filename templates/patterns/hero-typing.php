<?php
/**
 * A headline that types itself, with no picture.
 */

declare(strict_types=1);

use Vitrin\Patterns\BlockWriter;
use Vitrin\Patterns\PatternSamples;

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

BlockWriter::out(
	BlockWriter::band(
		BlockWriter::block( 'vitrin/typing-text', $headline ),
		BlockWriter::button( __( 'Shop the collection', 'vitrin' ), PatternSamples::shop_url(), true )
	)
);
