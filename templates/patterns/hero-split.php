<?php
/**
 * A large picture beside a headline.
 */

declare(strict_types=1);

use Vitrin\Patterns\BlockWriter;
use Vitrin\Patterns\PatternSamples;

defined( 'ABSPATH' ) || exit;

$words = BlockWriter::stack(
	'clamp(1.875rem, 5vw, 6rem)',
	BlockWriter::heading( __( 'Find your next favourite', 'vitrin' ), 1, 'clamp(2.5rem, 5vw, 5rem)' ),
	BlockWriter::text( __( 'See what has just arrived, and what people come back for.', 'vitrin' ) ),
	BlockWriter::button( __( 'Shop the collection', 'vitrin' ), PatternSamples::shop_url() )
);
$look  = [
	'align' => 'full',
	'style' => BlockWriter::TINT + [
		'spacing' => [
			'blockGap' => '0',
			'padding'  => array_fill_keys( [ 'top', 'right', 'bottom', 'left' ], '0' ),
		],
	],
];

BlockWriter::out(
	BlockWriter::box(
		'columns',
		$look,
		BlockWriter::column( 56, BlockWriter::picture( PatternSamples::picture(), '4/3' ) ),
		BlockWriter::column( 44, $words )
	)
);
