<?php
declare(strict_types=1);

namespace Vitrin\Content;

use Vitrin\Assets\FeatureLoader;
use Vitrin\Blocks\BlockAttributes;
use Vitrin\Catalog\CardOptions;
use Vitrin\Http\Address;
use Vitrin\Lists\ListItems;
use Vitrin\Lists\ListPage;
use Vitrin\Lists\Pager;
use Vitrin\Markup\GridColumns;
use Vitrin\Markup\View;
use Vitrin\Settings\Settings;

/**
 * Renders the `post-list` block.
 *
 * @internal
 */
final class PostListRenderer {
	public function __construct( private readonly FeatureLoader $loader, private readonly Settings $settings ) {}

	/** @param string $key See Pager::key_of(). */
	public function render( BlockAttributes $attributes, string $key ): void {
		$all        = PostSelection::from_attributes( $attributes );
		$categories = $attributes->flag( 'showFilters' ) ? $all->categories() : [];
		$param      = "category-$key";
		$here       = Address::current();
		$is_chosen  = static fn( \WP_Term $term ): bool =>
			urldecode( $term->slug ) === ( $here->params[ $param ] ?? '' );
		$chosen     = current( array_filter( $categories, $is_chosen ) );
		$first      = ( $all->is_archive ? $here->at_page( 1 ) : $here )->without( "page-$key" );
		$page       = self::page( $all->within( $chosen ? [ $chosen->term_id ] : [] ), $key, $first );
		if ( ! $page->ids && ! $all->is_archive ) {
			return;
		}

		$layout  = $attributes->choice( 'layout', [ 'grid', 'list', 'masonry' ] );
		$columns = 'list' === $layout ? new GridColumns( 1 ) : GridColumns::from_attributes( $attributes );
		$pager   = new Pager(
			$key,
			$attributes->choice( 'paging', [ $all->is_archive ? 'button' : 'none', ...Pager::MODES ] ),
			$page,
			$this->settings->is_on( 'shop_update_url' )
		);
		if ( $pager->loads_more() || count( $categories ) > 1 ) {
			$this->loader->need( 'pager' );
		}

		$style = $columns->grid_style(
			'masonry' === $layout ? 'auto' : $attributes->choice( 'imageRatio', [ '4/3', ...CardOptions::RATIOS ] ),
			$attributes->gap()
		);
		printf(
			'<div %s><div class="vitrin-grid vitrin-posts--%s" style="%s"%s>',
			get_block_wrapper_attributes(), // phpcs:ignore WordPress.Security.EscapeOutput -- WordPress escapes them.
			esc_attr( $layout ),
			esc_attr( $style ),
			count( $categories ) > 1 ? ' data-vitrin="pager"' : ''
		);
		if ( count( $categories ) > 1 ) {
			( new View( 'post-filters' ) )->render( compact( 'categories', 'chosen', 'first', 'param', 'key' ) );
		}
		$pager->render(
			static function () use ( $page, $all, $attributes, $columns, $layout ): void {
				if ( ! $page->ids ) {
					printf( '<p class="vitrin-empty">%s</p>', esc_html__( 'Nothing found.', 'vitrin' ) );
					return;
				}
				ListItems::render(
					static fn() => PostCards::render( $page->ids, $all->taxonomy(), $attributes, $columns->sizes() ),
					'masonry' === $layout
				);
			}
		);
		echo '</div></div>';
	}

	private static function page( PostSelection $selection, string $key, Address $first ): ListPage {
		if ( ! $selection->is_archive ) {
			return ListPage::requested( $key, $selection->size, $selection->page( ... ), $first );
		}

		$number          = max( 1, (int) $GLOBALS['wp_the_query']->get( 'paged' ) );
		[ $ids, $total ] = $selection->page( $number );
		return new ListPage(
			$ids,
			$number,
			$selection->size,
			$total,
			static fn( int $page ): string => $first->at_page( $page )->url()
		);
	}
}
