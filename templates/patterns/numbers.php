<?php
/**
 * Three figures about the shop, for the owner to replace.
 */

declare(strict_types=1);

use Vitrin\Patterns\Write;

defined( 'ABSPATH' ) || exit;

$figure = static fn( int $value, string $label ): string => Write::column(
	33,
	Write::stack(
		'0',
		Write::block(
			'vitrin/counter',
			[
				'value' => $value,
				'style' => [ 'typography' => [ 'textAlign' => 'center' ] ],
			]
		),
		Write::text( $label, true )
	)
);

Write::out( Write::box( 'columns', Write::wide(), $figure( 12, __( 'years in the trade', 'vitrin' ) ), $figure( 40, __( 'makers we work with', 'vitrin' ) ), $figure( 25000, __( 'parcels sent', 'vitrin' ) ) ) );
