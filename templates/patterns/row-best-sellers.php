<?php
/**
 * The best sellers, in a slider.
 */

declare(strict_types=1);

use Vitrin\Patterns\Write;

defined( 'ABSPATH' ) || exit;

Write::out(
	Write::row(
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
