<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Setup\OfferedParts;

abstract class SetupTestCase extends ShopTestCase {
	/**
	 * The demo has the storefront applied, so each test starts by being a shop that never had it, with edits of its
	 * own.
	 */
	protected function setUp(): void {
		parent::setUp();
		wp_set_current_user( 1 );
		$this->change( 'restore' );
		foreach ( get_posts(
			[
				'post_type'   => [ 'page', 'wp_template', 'wp_template_part' ],
				'post_status' => 'any',
				'meta_key'    => '_vitrin_setup',
				'numberposts' => -1,
			]
		) as $kept ) {
			wp_delete_post( $kept->ID, true );
		}
		$this->own( 'wp_template_part', 'header', 'twentytwentyfive' );
		$this->own( 'wp_template', 'single-product', 'woocommerce/woocommerce' );
		$this->own( 'wp_template', 'archive-product', 'twentytwentyfive' );
		update_option( 'vitrin_settings', [ 'dress_checkout' => false ] );
		update_option( 'show_on_front', 'page' );
		update_option( 'page_on_front', get_page_by_path( 'lookbook' )->ID );
	}

	protected function own( $type, $slug, $theme ) {
		$id = wp_insert_post(
			wp_slash(
				[
					'post_type'    => $type,
					'post_name'    => $slug,
					'post_status'  => 'publish',
					'post_content' => 'First draft',
				]
			)
		);
		wp_set_object_terms( $id, $theme, 'wp_theme' );
		$this->edit( $id, "<!-- wp:paragraph {\"a\":\"\\u003c\"} --><p>Mine: $slug \\ Å</p><!-- /wp:paragraph -->" );
	}

	protected function edit( $id, $content ) {
		wp_update_post(
			wp_slash(
				[
					'ID'           => $id,
					'post_content' => $content,
				]
			)
		);
	}

	protected function change( $verb, $names = OfferedParts::NAMES ) {
		return $this->rest( 'POST', '/vitrin/v1/setup', [ $verb => $names ] );
	}

	protected function header() {
		return get_block_template( 'twentytwentyfive//header', 'wp_template_part' );
	}

	protected function everything() {
		global $wpdb;

		return [
			$wpdb->get_results( "SELECT * FROM $wpdb->posts WHERE post_type IN ( 'page', 'revision', 'wp_template', 'wp_template_part' ) ORDER BY ID", ARRAY_A ),
			$wpdb->get_results( "SELECT object_id, r.term_taxonomy_id FROM $wpdb->term_relationships r JOIN $wpdb->term_taxonomy t ON t.term_taxonomy_id = r.term_taxonomy_id WHERE taxonomy LIKE 'wp%' ORDER BY 1, 2", ARRAY_A ),
			array_map(
				'strval',
				array_map(
					'get_option',
					[ 'show_on_front', 'page_on_front', 'page_for_posts', 'vitrin_wishlist_page' ]
				)
			),
			get_option( 'vitrin_settings' ),
		];
	}

	/** One of a part's fields, as the welcome screen gets it. */
	protected function state( $name, $field = 'isApplied' ) {
		return array_column( $this->rest( 'GET', '/vitrin/v1/setup' )->get_data()['parts'], $field, 'name' )[ $name ];
	}
}
