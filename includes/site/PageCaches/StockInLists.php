<?php
declare(strict_types=1);

namespace Vitrin\PageCaches;

use Vitrin\CardBlocks\CardDesigns;
use Vitrin\Cards\OwnBadges;
use Vitrin\Settings\Settings;
use Vitrin\Storage\StoredValue;
use WP_Post;

/**
 * A quantity is usually on the product's own page alone. With the block `card-stock`, or a badge for a low stock, lists
 * show it too.
 *
 * @internal
 */
final class StockInLists {
	/** An option, set once a post has been saved with the block. Looking through all posts would slow each order. */
	private const IN_A_POST = 'vitrin_card_stock';

	private const BLOCK = '#wp:vitrin/card-stock|\[vitrin_card_stock#';

	public function __construct( private readonly Settings $settings ) {}

	public function register(): void {
		add_action( 'save_post', [ $this, 'notice_post' ], 10, 2 );
	}

	public function notice_post( mixed $id, mixed $post ): void {
		if ( $post instanceof WP_Post && preg_match( self::BLOCK, $post->post_content ) ) {
			update_option( self::IN_A_POST, 1, true );
		}
	}

	/** @param list<int> $ids Products whose own pages have changed. */
	public function may_have_changed( array $ids ): bool {
		$is_shown = StoredValue::is_loaded( self::IN_A_POST )
			|| preg_match( self::BLOCK, CardDesigns::stored() )
			|| array_intersect( array_column( OwnBadges::all(), 'stock' ), [ 'low', 'onbackorder' ] );

		foreach ( $is_shown ? $ids : [] as $id ) {
			$left = get_post_meta( $id, '_stock', true );
			// An order that leaves plenty changes no list. Any other change may have been from a low stock.
			$is_plenty = $left > $this->settings->number( 'low_stock_threshold' );
			if ( is_numeric( $left ) && ( ! $is_plenty || ! did_action( 'woocommerce_reduce_order_stock' ) ) ) {
				return true;
			}
		}
		return false;
	}
}
