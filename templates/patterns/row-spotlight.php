<?php
/**
 * A tall picture beside the best reviewed products.
 */

declare(strict_types=1);

use Vitrin\Patterns\Samples;
use Vitrin\Patterns\Write;

defined( 'ABSPATH' ) || exit;

$grid = [
	'kind'       => 'top-rated',
	'heading'    => __( 'Most loved', 'vitrin' ),
	'perPage'    => 4,
	'columns'    => 2,
	'imageRatio' => '1/1',
	'showRating' => false,
];

Write::out( Write::box( 'columns', Write::wide(), Write::column( 52, Write::picture( Samples::picture( 3 ), '3/4' ), 'top' ), Write::column( 48, Write::block( 'vitrin/product-grid', $grid ), 'top' ) ) );
