<?php
declare(strict_types=1);

namespace Vitrin\Setup;

/**
 * Adds and withdraws the home page, the blog's page and the wishlist's.
 *
 * @internal
 */
final class SetupPages {
	public const ROLE = '_vitrin_setup_page';

	/** The options that give a page a role in the site. */
	private const DUTIES = [ 'page_on_front', 'page_for_posts', 'woocommerce_shop_page_id' ];

	/** @return int 0 if there is none. */
	public static function find( string $slug, string $status ): int {
		$found = get_posts(
			[
				'post_type'   => 'page',
				'post_status' => $status,
				'meta_key'    => self::ROLE,
				'meta_value'  => $slug,
			]
		);
		return $found ? $found[0]->ID : 0;
	}

	/**
	 * @param array{slug: string, title: string, content: string} $page
	 * @return int The draft that was kept, or a new page. Neither is published yet.
	 */
	public static function prepare( array $page ): int {
		$kept = self::find( $page['slug'], 'draft' );

		return $kept ? $kept : SetupPosts::prepare(
			[
				'post_type'    => 'page',
				'post_name'    => $page['slug'],
				'post_title'   => $page['title'],
				'post_content' => OfferedParts::resolve( $page['content'] ),
				'meta_input'   => [ self::ROLE => $page['slug'] ],
			]
		);
	}

	/**
	 * Removes a page of ours. If the owner has edited it, it becomes a draft. If they have given it a role, it stays.
	 */
	public static function withdraw( int $id ): void {
		$page = $id ? get_post( $id ) : null;
		if (
			! $page
			|| ! SetupPosts::is_ours( $page )
			|| in_array( $id, wp_parse_id_list( array_map( 'get_option', self::DUTIES ) ), true )
		) {
			return;
		}
		if ( SetupPosts::is_untouched( $page ) ) {
			SetupPosts::discard( $id );
		} elseif ( 'publish' === $page->post_status ) {
			SetupPosts::write( $id, [ 'post_status' => 'draft' ] );
			$page->post_status = 'draft';
			wp_transition_post_status( 'draft', 'publish', $page );
		}
	}
}
