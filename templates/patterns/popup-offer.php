<?php
/**
 * A card in the corner, once the visitor has scrolled halfway.
 */

declare(strict_types=1);

use Vitrin\Patterns\Samples;
use Vitrin\Patterns\Write;

defined( 'ABSPATH' ) || exit;

Write::out(
	Write::block(
		'vitrin/popup',
		[
			'trigger'   => 'scroll',
			'placement' => 'corner',
			'width'     => 380,
		],
		Write::picture( Samples::picture(), '4/3' ),
		Write::heading( __( 'The new season is here', 'vitrin' ), 2, '1.75rem' ),
		Write::text( __( 'See what has just arrived, and what people come back for.', 'vitrin' ) ),
		Write::button( __( 'Shop the collection', 'vitrin' ), Samples::shop_url() )
	)
);
