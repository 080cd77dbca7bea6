<?php
/**
 * The four largest categories.
 */

declare(strict_types=1);

use Vitrin\Patterns\BlockWriter;

defined( 'ABSPATH' ) || exit;

$ids = get_terms(
	[
		'taxonomy' => 'product_cat',
		'exclude'  => [ (int) get_option( 'default_product_cat' ) ],
		'orderby'  => 'count',
		'order'    => 'DESC',
		'number'   => 4,
		'fields'   => 'ids',
	]
);

$ids = is_array( $ids ) ? array_values( $ids ) : [];

BlockWriter::out(
	$ids ? BlockWriter::row_heading( __( 'Shop by category', 'vitrin' ) ) : '',
	BlockWriter::block(
		'vitrin/category-tiles',
		[
			'termIds'    => $ids,
			'align'      => 'wide',
			'imageRatio' => '1/1',
		]
	)
);
