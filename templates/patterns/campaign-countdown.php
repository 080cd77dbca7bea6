<?php
/**
 * A sale's last days.
 */

declare(strict_types=1);

use Vitrin\Patterns\BlockWriter;
use Vitrin\Patterns\PatternSamples;

defined( 'ABSPATH' ) || exit;

$countdown = [
	'endsAt' => PatternSamples::deadline(),
	'look'   => 'boxed',
	'style'  => [ 'typography' => [ 'textAlign' => 'center' ] ],
];

BlockWriter::out(
	BlockWriter::band(
		BlockWriter::heading( __( 'The sale ends in', 'vitrin' ), 2, 'clamp(2rem, 4vw, 3.25rem)', true ),
		BlockWriter::block(
			'vitrin/countdown',
			$countdown,
			BlockWriter::text( __( 'The sale has ended.', 'vitrin' ), true )
		),
		BlockWriter::button( __( 'Shop the sale', 'vitrin' ), PatternSamples::shop_url( 'on_sale=1' ), true )
	)
);
