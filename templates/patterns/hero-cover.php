<?php
/**
 * A headline over a picture that fills the screen.
 */

declare(strict_types=1);

use Vitrin\Patterns\BlockWriter;
use Vitrin\Patterns\PatternSamples;

defined( 'ABSPATH' ) || exit;

BlockWriter::out(
	BlockWriter::cover(
		PatternSamples::picture(),
		BlockWriter::heading( __( 'The new season is here', 'vitrin' ), 1, 'clamp(2.75rem, 7vw, 6rem)', true ),
		BlockWriter::button( __( 'Shop the collection', 'vitrin' ), PatternSamples::shop_url(), true, 'outline' )
	)
);
