<?php
declare(strict_types=1);

namespace Vitrin\Content;

use Vitrin\Blocks\BlockAttributes;
use Vitrin\Campaign\CampaignEmbargo;
use Vitrin\Markup\View;

/**
 * The one renderer of posts and portfolio items in a list.
 *
 * @internal
 */
final class PostCards {
	public const STYLES     = [ 'plain', 'boxed', 'overlay' ];
	public const ANIMATIONS = [ 'none', 'fade', 'rise' ];

	/** @param list<int> $ids Prints an `li` for each. */
	public static function render( array $ids, string $taxonomy, BlockAttributes $settings, string $sizes ): void {
		_prime_post_caches( $ids );
		_prime_post_caches( array_filter( array_map( 'get_post_thumbnail_id', $ids ) ), false );

		$view = new View( 'post' );
		foreach ( array_filter( array_map( 'get_post', $ids ) ) as $item ) {
			// The view makes an excerpt from the content, which must not reveal a campaign. `$item` is a copy, and is
			// not saved.
			$item->post_content = CampaignEmbargo::public_part( $item->post_content );

			$terms    = get_the_terms( $item, $taxonomy );
			$category = is_array( $terms ) && (int) get_option( 'default_category' ) !== $terms[0]->term_id
				? $terms[0]
				: null;
			$view->render( compact( 'item', 'category', 'settings', 'sizes' ) );
		}
	}
}
