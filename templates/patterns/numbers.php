<?php
/**
 * Three figures about the site. They are counted when the pattern is inserted, so that none is made up.
 */

declare(strict_types=1);

use Vitrin\Patterns\BlockWriter;
use Vitrin\Patterns\PatternSamples;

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

$is_shop    = PatternSamples::has_shop();
$kind       = $is_shop ? 'product' : 'post';
$categories = wp_count_terms(
	[
		'taxonomy'   => $is_shop ? 'product_cat' : 'category',
		'hide_empty' => true,
	]
);
$responses  = get_comments(
	[
		'post_type'   => $kind,
		'post_status' => 'publish',
		'type'        => $is_shop ? 'review' : 'comment',
		'status'      => 'approve',
		'count'       => true,
	]
);

BlockWriter::out(
	BlockWriter::box(
		'columns',
		BlockWriter::wide(),
		$figure(
			(int) wp_count_posts( $kind )->publish,
			$is_shop ? __( 'products to choose from', 'vitrin' ) : __( 'posts to read', 'vitrin' )
		),
		$figure( is_numeric( $categories ) ? (int) $categories : 0, __( 'categories to browse', 'vitrin' ) ),
		$figure(
			(int) $responses,
			$is_shop ? __( 'reviews so far', 'vitrin' ) : __( 'comments so far', 'vitrin' )
		)
	)
);
