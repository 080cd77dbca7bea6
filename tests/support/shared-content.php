<?php
/**
 * A builder of shared content, for PHP tests and browser tests.
 */

declare(strict_types=1);

/** Plain text becomes a paragraph. */
function make_shared( $title, $content, $assignment, $fields = [] ) {
	$blocks = preg_replace( '/^[^<]+$/', '<!-- wp:paragraph --><p>$0</p><!-- /wp:paragraph -->', $content );
	return wp_insert_post(
		wp_slash(
			$fields + [
				'post_type'    => 'vitrin_content',
				'post_status'  => 'publish',
				'post_title'   => $title,
				'post_content' => $blocks,
				'meta_input'   => [ '_vitrin_assignment' => $assignment ],
			]
		)
	);
}

/** Takes away what the demo shop has. */
function remove_shared() {
	foreach ( get_posts( 'post_type=vitrin_content&post_status=any&numberposts=-1' ) as $post ) {
		wp_delete_post( $post->ID, true );
	}
}
