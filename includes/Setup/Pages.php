<?php
declare(strict_types=1);

namespace Vitrin\Setup;

/** Adds and withdraws the home page and the wishlist's page. */
final class Pages {
	private const ROLE = '_vitrin_setup_page';

	/** @param array{slug: string, title: string, content: string} $page */
	public static function publish( array $page ): int {
		$kept = get_posts(
			[
				'post_type'   => 'page',
				'post_status' => 'draft',
				'meta_key'    => self::ROLE,
				'meta_value'  => $page['slug'],
			]
		);
		if ( $kept ) {
			wp_publish_post( $kept[0] );
			return $kept[0]->ID;
		}
		return Posts::create(
			[
				'post_type'    => 'page',
				'post_name'    => $page['slug'],
				'post_title'   => $page['title'],
				'post_content' => Parts::resolve( $page['content'] ),
				'meta_input'   => [ self::ROLE => $page['slug'] ],
			]
		);
	}

	/** A page that the owner has edited stays, as a draft. */
	public static function withdraw( int $id ): void {
		$page = $id ? get_post( $id ) : null;
		if ( $page && Posts::is_untouched( $page ) ) {
			wp_delete_post( $id, true );
		} elseif ( 'publish' === $page?->post_status ) {
			wp_update_post(
				[
					'ID'          => $id,
					'post_status' => 'draft',
				]
			);
		}
	}
}
