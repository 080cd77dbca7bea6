<?php
/**
 * Three figures about the shop, for the owner to replace.
 */

declare(strict_types=1);

use Vitrin\Patterns\BlockWriter;

defined( 'ABSPATH' ) || exit;

$figure = static fn( int $value, string $label ): string => BlockWriter::column(
	33,
	BlockWriter::stack(
		'0',
		BlockWriter::block(
			'vitrin/counter',
			[
				'value' => $value,
				'style' => [ 'typography' => [ 'textAlign' => 'center' ] ],
			]
		),
		BlockWriter::text( $label, true )
	)
);

BlockWriter::out(
	BlockWriter::box(
		'columns',
		BlockWriter::wide(),
		$figure( 12, __( 'years in the trade', 'vitrin' ) ),
		$figure( 40, __( 'makers we work with', 'vitrin' ) ),
		$figure( 25000, __( 'parcels sent', 'vitrin' ) )
	)
);
