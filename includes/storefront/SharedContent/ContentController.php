<?php
declare(strict_types=1);

namespace Vitrin\SharedContent;

use WP_Error;
use WP_Post;
use WP_REST_Posts_Controller;
use WP_REST_Request;

/**
 * The block editor's route to shared content. WordPress would let anyone read what is published, even the content of a
 * product that is not.
 *
 * @internal
 */
final class ContentController extends WP_REST_Posts_Controller {
	/**
	 * @param WP_REST_Request $request
	 * @return true|WP_Error
	 */
	public function get_items_permissions_check( $request ) {
		return current_user_can( 'edit_products' ) ? parent::get_items_permissions_check( $request ) : new WP_Error(
			'rest_forbidden',
			__( 'Content not found', 'vitrin' ),
			[ 'status' => rest_authorization_required_code() ]
		);
	}

	/** @param WP_Post $post */
	public function check_read_permission( $post ): bool {
		return current_user_can( 'edit_products' ) && parent::check_read_permission( $post );
	}
}
