<?php
/**
 * A bar for the top of the header, which goes away when the sale ends.
 */

declare(strict_types=1);

use Vitrin\Patterns\BlockWriter;
use Vitrin\Patterns\PatternSamples;

defined( 'ABSPATH' ) || exit;

$ends = [ 'endsAt' => PatternSamples::deadline() ];

BlockWriter::out(
	BlockWriter::block(
		'vitrin/campaign-bar',
		$ends,
		BlockWriter::text( __( 'The sale ends in', 'vitrin' ) ),
		BlockWriter::block( 'vitrin/countdown', $ends + [ 'look' => 'inline' ] ),
		BlockWriter::text( __( 'Shop the sale', 'vitrin' ), false, PatternSamples::shop_url( 'on_sale=1' ) )
	)
);
