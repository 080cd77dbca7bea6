<?php
/**
 * A headline over a picture that fills the screen.
 */

declare(strict_types=1);

use Vitrin\Patterns\Samples;
use Vitrin\Patterns\Write;

defined( 'ABSPATH' ) || exit;

Write::out(
	Write::cover(
		Samples::picture(),
		Write::heading( __( 'The new season is here', 'vitrin' ), 1, 'clamp(2.75rem, 7vw, 6rem)', true ),
		Write::button( __( 'Shop the collection', 'vitrin' ), Samples::shop_url(), true, 'outline' )
	)
);
