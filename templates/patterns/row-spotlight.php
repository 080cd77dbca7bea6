<?php
/**
 * A tall picture beside the best reviewed products.
 */

declare(strict_types=1);

use Vitrin\Patterns\BlockWriter;
use Vitrin\Patterns\PatternSamples;

defined( 'ABSPATH' ) || exit;

$grid = [
	'kind'       => 'top-rated',
	'heading'    => __( 'Most loved', 'vitrin' ),
	'perPage'    => 4,
	'columns'    => 2,
	'imageRatio' => '1/1',
];

BlockWriter::out(
	BlockWriter::box(
		'columns',
		BlockWriter::wide(),
		BlockWriter::column( 52, BlockWriter::picture( PatternSamples::picture( 3 ), '3/4' ), 'top' ),
		BlockWriter::column( 48, BlockWriter::block( 'vitrin/product-grid', $grid ), 'top' )
	)
);
