<?php
declare(strict_types=1);

namespace Vitrin\Setup;

/**
 * Makes our home page the site's front page, and restores the owner's choice.
 *
 * @internal
 */
final class FrontPage {
	public const OPTIONS = [ 'show_on_front', 'page_on_front', 'page_for_posts' ];

	/** Post meta on our page: a backup of the options that it replaced, in case `SetupJournal`'s record is lost. */
	public const REPLACED = '_vitrin_setup_replaced';

	/** Whether this page is shown as the front page. One that is also the shop's page shows products instead. */
	public static function is( int $page ): bool {
		return $page
			&& 'page' === get_option( 'show_on_front' )
			&& (int) get_option( 'page_on_front' ) === $page
			&& (int) get_option( 'woocommerce_shop_page_id' ) !== $page;
	}

	/** Whether the front page is the only list of the site's posts. */
	public static function holds_the_blog(): bool {
		$blog = (int) get_option( 'page_for_posts' );

		return 'page' !== get_option( 'show_on_front' )
			&& ( ! $blog || 'publish' !== get_post_status( $blog ) )
			&& get_posts( [ 'fields' => 'ids' ] );
	}

	/**
	 * @param int                  $blog     A page for the posts, or 0.
	 * @param array<string, mixed> $replaced
	 */
	public static function take( int $page, int $blog, array $replaced ): void {
		update_post_meta( $page, self::REPLACED, $replaced );
		if ( $blog ) {
			update_option( 'page_for_posts', $blog );
		}
		update_option( 'page_on_front', $page );
		update_option( 'show_on_front', 'page' );
	}

	/**
	 * Restores the replaced options, except those that the owner has changed since.
	 *
	 * @param array<string, mixed> $replaced
	 */
	public static function give_back( int $page, int $blog, array $replaced ): void {
		if ( $page && (int) get_option( 'page_on_front' ) === $page ) {
			$theirs  = (int) ( $replaced['page_on_front'] ?? 0 );
			$is_gone = $theirs && in_array( get_post_status( $theirs ), [ false, 'trash' ], true );
			if ( $is_gone || 'page' !== ( $replaced['show_on_front'] ?? '' ) ) {
				update_option( 'show_on_front', 'posts' );
			}
			update_option( 'page_on_front', $is_gone ? 0 : $theirs );
		}
		// If the front page is still a static page, the posts go on needing their own page.
		if ( $blog && (int) get_option( 'page_for_posts' ) === $blog && 'page' !== get_option( 'show_on_front' ) ) {
			update_option( 'page_for_posts', (int) ( $replaced['page_for_posts'] ?? 0 ) );
		}
		delete_post_meta( $page, self::REPLACED );
	}
}
