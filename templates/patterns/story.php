<?php
/**
 * A few words between the product rows, beside two pictures.
 */

declare(strict_types=1);

use Vitrin\Patterns\BlockWriter;
use Vitrin\Patterns\PatternSamples;

defined( 'ABSPATH' ) || exit;

$words = BlockWriter::stack(
	'clamp(0rem, 4vw - 1rem, 3rem)',
	BlockWriter::heading( __( 'Chosen with care', 'vitrin' ), 2, 'clamp(2rem, 3.5vw, 3.25rem)' ),
	BlockWriter::text( __( 'Everything here has earned its place. Take your time, and have a closer look.', 'vitrin' ) ),
	BlockWriter::text( __( 'See all products', 'vitrin' ), false, PatternSamples::shop_url() )
);

BlockWriter::out(
	BlockWriter::box(
		'columns',
		BlockWriter::wide(),
		BlockWriter::column( 38, $words ),
		BlockWriter::column( 38, BlockWriter::picture( PatternSamples::picture( 4 ), '3/4' ) ),
		BlockWriter::column( 24, BlockWriter::picture( PatternSamples::picture( 8 ), '1' ), 'bottom' )
	)
);
