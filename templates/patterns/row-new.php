<?php
/**
 * The newest products.
 */

declare(strict_types=1);

use Vitrin\Patterns\Write;

defined( 'ABSPATH' ) || exit;

Write::out(
	Write::row(
		'product-grid',
		[
			'kind'       => 'new',
			'heading'    => __( 'New in', 'vitrin' ),
			'showRating' => false,
		]
	)
);
