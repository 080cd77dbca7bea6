<?php
/**
 * A link that opens a table of sizes. The table has no cells until the owner makes them, since only the owner knows
 * the measurements.
 */

declare(strict_types=1);

use Vitrin\Patterns\BlockWriter;

defined( 'ABSPATH' ) || exit;

BlockWriter::out(
	BlockWriter::text( __( 'Size guide', 'vitrin' ), false, '#size-guide' ),
	BlockWriter::block(
		'vitrin/popup',
		[
			'trigger' => 'link',
			'anchor'  => 'size-guide',
		],
		BlockWriter::heading( __( 'Size guide', 'vitrin' ), 2, '1.75rem' ),
		BlockWriter::block( 'core/table' )
	)
);
