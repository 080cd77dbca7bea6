<?php
/**
 * What is on sale. It is hidden while nothing is.
 */

declare(strict_types=1);

use Vitrin\Patterns\BlockWriter;

defined( 'ABSPATH' ) || exit;

BlockWriter::out(
	BlockWriter::row(
		'product-grid',
		[
			'kind'            => 'sale',
			'heading'         => __( 'On sale', 'vitrin' ),
			'perPage'         => 4,
			'hideSoldOut'     => true,
			'showLowestPrice' => true,
		]
	)
);
