<?php
declare(strict_types=1);

namespace Vitrin\Grids;

use Vitrin\Access\CurrentProduct;
use Vitrin\Assets\FeatureLoader;
use Vitrin\Assets\InlineScript;
use Vitrin\Blocks\BlockAttributes;
use Vitrin\Catalog\Catalog;
use Vitrin\Catalog\ComingSoon;
use Vitrin\Catalog\Selection;
use Vitrin\Languages\Languages;
use Vitrin\Markup\Html;
use Vitrin\SavedLists\BlockUse;
use Vitrin\SavedLists\SealedBlock;
use Vitrin\SavedLists\ShownItems;
use WP_Block;

/**
 * The grid of the products that a shopper has looked at. Her browser keeps the list, so a page has only an empty,
 * hidden block, which `src/frontend/recently-viewed` fills.
 *
 * @internal
 */
final class RecentlyViewed {
	public const KIND = 'recently-viewed';

	/** An option, set while the site has such a grid. Without it no view is noted. */
	public const IN_USE = 'vitrin_viewed_used';

	private readonly BlockUse $use;

	public function __construct(
		private readonly GridRenderer $grids,
		private readonly Catalog $catalog,
		private readonly FeatureLoader $loader,
	) {
		$this->use = new BlockUse( self::IN_USE, '/kind"?[:=]["\']?' . self::KIND . '/' );
	}

	public function register(): void {
		$this->use->register();
		// Before the footer's scripts are printed, at 20.
		add_action( 'wp_footer', [ $this, 'mark_view' ], 19 );
	}

	public function render( WP_Block $block ): void {
		if ( $this->grids->is_in_card() ) {
			return;
		}
		printf( '<div %s', wp_kses_data( get_block_wrapper_attributes() ) );
		if ( CurrentProduct::is_editor_preview() ) {
			echo '>';
			$this->print_grid( $this->catalog->ids( new Selection( limit: Selection::LIMIT ) ), $block );
			echo '</div>';
			return;
		}

		$own = is_product() ? get_queried_object_id() : 0;
		Html::attributes(
			array_filter(
				[
					'hidden'             => true,
					'data-vitrin'        => 'recently-viewed',
					'data-vitrin-stored' => 'viewed',
					'data-own'           => $own,
					'data-same'          => implode( ' ', $own ? Languages::translations_of( $own ) : [] ),
					'data-block'         => SealedBlock::seal( $block ),
				]
			)
		);
		echo '></div>';

		$this->use->notice_rendered();
		$this->loader->need( 'recently-viewed' );
		$this->grids->offer( new BlockAttributes( $block->attributes ), $block->parsed_block['innerBlocks'] ?? [] );
	}

	public function print_list( ShownItems $shown, WP_Block $block ): void {
		$this->print_grid( array_values( $shown->product_ids ), $block );
	}

	/** Says which product the page shows, for `src/shared/product-views.ts`. */
	public function mark_view(): void {
		$id = $this->use->is_noted() && is_product() ? get_queried_object_id() : 0;
		if ( ! CurrentProduct::is_open( $id ) || ComingSoon::hides_shop() ) {
			return;
		}
		printf( '<span hidden data-vitrin-view="%d"></span>', (int) $id );
		// The starter notes the view. A page that has no use for that script gets only that part of it.
		if ( ! wp_script_is( 'vitrin-loader' ) ) {
			InlineScript::enqueue( 'note-view' );
		}
	}

	/** @param list<int> $ids */
	private function print_grid( array $ids, WP_Block $block ): void {
		$fixed = [
			'kind'       => self::KIND,
			'productIds' => $ids,
			'paging'     => 'none',
		];
		$clear = sprintf(
			'<button type="button" class="vitrin-text-button vitrin-viewed-clear" data-vitrin-action="recently-viewed:clear">%s</button>',
			esc_html__( 'Clear history', 'vitrin' )
		);
		$this->grids->render_inside(
			new BlockAttributes( $fixed + $block->attributes ),
			null,
			'',
			$block->parsed_block['innerBlocks'] ?? [],
			$clear
		);
	}
}
