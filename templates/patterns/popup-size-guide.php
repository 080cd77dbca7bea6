<?php
/**
 * A link that opens a table of sizes.
 */

declare(strict_types=1);

use Vitrin\Patterns\BlockWriter;

defined( 'ABSPATH' ) || exit;

$row  = static fn( string $cell, string ...$texts ): string => '<tr>' . implode(
	'',
	array_map( static fn( string $text ): string => "<$cell>" . esc_html( $text ) . "</$cell>", $texts )
) . '</tr>';
$head = $row(
	'th',
	__( 'Size', 'vitrin' ),
	_x( 'Chest', 'a body measurement', 'vitrin' ),
	_x( 'Waist', 'a body measurement', 'vitrin' )
);
$body = $row( 'td', 'S', '88–94 cm', '74–80 cm' ) . $row( 'td', 'M', '95–102 cm', '81–88 cm' )
	. $row( 'td', 'L', '103–110 cm', '89–96 cm' );

BlockWriter::out(
	BlockWriter::text( __( 'Size guide', 'vitrin' ), false, '#size-guide' ),
	BlockWriter::block(
		'vitrin/popup',
		[
			'trigger' => 'link',
			'anchor'  => 'size-guide',
		],
		BlockWriter::heading( __( 'Size guide', 'vitrin' ), 2, '1.75rem' ),
		BlockWriter::block( 'core/table', [], "<figure class=\"wp-block-table\"><table class=\"has-fixed-layout\"><thead>$head</thead><tbody>$body</tbody></table></figure>" )
	)
);
