<?php
/**
 * The best sellers, in a slider.
 */

declare(strict_types=1);

use Vitrin\Patterns\BlockWriter;

defined( 'ABSPATH' ) || exit;

BlockWriter::out(
	BlockWriter::row(
		'product-grid',
		[
			'kind'        => 'best-selling',
			'heading'     => __( 'Best sellers', 'vitrin' ),
			'layout'      => 'slider',
			'perPage'     => 12,
			'columns'     => 5,
			'hideSoldOut' => true,
		]
	)
);
