<?php
/**
 * A card in the corner, once the visitor has scrolled halfway.
 */

declare(strict_types=1);

use Vitrin\Patterns\BlockWriter;
use Vitrin\Patterns\PatternSamples;

defined( 'ABSPATH' ) || exit;

BlockWriter::out(
	BlockWriter::block(
		'vitrin/popup',
		[
			'trigger'   => 'scroll',
			'placement' => 'corner',
			'width'     => 380,
		],
		BlockWriter::picture( PatternSamples::picture(), '4/3' ),
		BlockWriter::heading( __( 'The new season is here', 'vitrin' ), 2, '1.75rem' ),
		BlockWriter::text( __( 'See what has just arrived, and what people come back for.', 'vitrin' ) ),
		BlockWriter::button( __( 'Shop the collection', 'vitrin' ), PatternSamples::shop_url() )
	)
);
