<?php
/**
 * The newest products.
 */

declare(strict_types=1);

use Vitrin\Patterns\BlockWriter;

defined( 'ABSPATH' ) || exit;

BlockWriter::out(
	BlockWriter::row(
		'product-grid',
		[
			'kind'    => 'new',
			'heading' => __( 'New in', 'vitrin' ),
		]
	)
);
