<?php
/**
 * Builders of reviews and of their photos, for PHP tests and browser tests.
 */

declare(strict_types=1);

/** @param int $stars 0 for none. */
function make_review( $product_id, $stars, $fields = [] ) {
	return wp_insert_comment(
		wp_slash(
			$fields + [
				'comment_post_ID' => $product_id,
				'comment_author'  => 'Test reviewer',
				'comment_content' => "A test review with $stars stars.",
				'comment_type'    => 'review',
				'comment_meta'    => $stars ? [ 'rating' => $stars ] : [],
			]
		)
	);
}

/** One review for each rating, a day apart and the oldest first. Their texts are "Review 1" and so on. */
function make_reviews( $product_id, $ratings ) {
	wp_defer_comment_counting( true );
	$ids = [];
	foreach ( $ratings as $index => $stars ) {
		$date  = gmdate( 'Y-m-d H:i:s', strtotime( '2024-01-01' ) + $index * DAY_IN_SECONDS );
		$ids[] = make_review(
			$product_id,
			$stars,
			[
				'comment_content'  => 'Review ' . ( $index + 1 ),
				'comment_date'     => $date,
				'comment_date_gmt' => $date,
			]
		);
	}
	wp_defer_comment_counting( false );
	return $ids;
}

/** A blue JPEG whose top left quarter is red. The word SECRET is in its GPS data, its XMP, a comment and at its end. */
function make_jpeg( $orientation = 1, $width = 400, $height = 200 ) {
	$image = imagecreatetruecolor( $width, $height );
	imagefilledrectangle( $image, 0, 0, $width, $height, 0x0000FF );
	imagefilledrectangle( $image, 0, 0, $width >> 1, $height >> 1, 0xFF0000 );
	ob_start();
	imagejpeg( $image );
	$jpeg = ob_get_clean();

	$entry   = fn( $tag, $type, $count, $value ) => pack( 'vvVV', $tag, $type, $count, $value );
	$segment = fn( $marker, $data ) => "\xFF$marker" . pack( 'n', strlen( $data ) + 2 ) . $data;
	$tiff    = "II*\0" . pack( 'Vv', 8, 2 ) . $entry( 0x0112, 3, 1, $orientation ) . $entry( 0x8825, 4, 1, 38 )
		. pack( 'Vv', 0, 1 ) . $entry( 0x0012, 2, 7, 56 ) . pack( 'V', 0 ) . "SECRET\0";

	return "\xFF\xD8"
		. $segment( "\xE1", "Exif\0\0$tiff" )
		. $segment( "\xE1", "http://ns.adobe.com/xap/1.0/\0<xmpmeta>SECRET</xmpmeta>" )
		. $segment( "\xFE", 'SECRET' )
		. substr( $jpeg, 2 ) . 'SECRET';
}
