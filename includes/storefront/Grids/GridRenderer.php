<?php
declare(strict_types=1);

namespace Vitrin\Grids;

use Vitrin\Archive\Listing;
use Vitrin\Archive\PageListing;
use Vitrin\Archive\ShopLoop;
use Vitrin\Assets\FeatureLoader;
use Vitrin\Blocks\BlockAttributes;
use Vitrin\Blocks\BlockFinder;
use Vitrin\CardBlocks\CardDesign;
use Vitrin\CardBlocks\CardDesigns;
use Vitrin\Cards\CardRenderer;
use Vitrin\Cards\ProductLoader;
use Vitrin\Catalog\Answer;
use Vitrin\Catalog\CardOptions;
use Vitrin\Catalog\Catalog;
use Vitrin\Catalog\Selection;
use Vitrin\Lists\ListItems;
use Vitrin\Lists\ListPage;
use Vitrin\Lists\Pager;
use Vitrin\Markup\GridColumns;
use Vitrin\Markup\Html;
use Vitrin\Markup\Slider;
use Vitrin\Settings\Settings;
use WC_Product;

/**
 * Renders the `product-grid` block.
 *
 * @phpstan-import-type Parsed from BlockFinder
 *
 * @internal
 */
final class GridRenderer {
	public function __construct(
		private readonly Catalog $catalog,
		private readonly PageListing $listings,
		private readonly CardRenderer $cards,
		private readonly CardDesigns $designs,
		private readonly FeatureLoader $loader,
		private readonly Settings $settings,
	) {}

	/**
	 * @param WC_Product|null $subject The product that the page is about.
	 * @param string          $key     See Pager::key_of().
	 * @param array<Parsed>   $blocks  Its card.
	 */
	public function render( BlockAttributes $attributes, ?WC_Product $subject, string $key, array $blocks ): void {
		if ( $this->is_in_card() ) {
			return;
		}
		$wrapper = get_block_wrapper_attributes();
		$inside  = Html::capture( fn() => $this->render_inside( $attributes, $subject, $key, $blocks ) );

		// phpcs:ignore WordPress.Security.EscapeOutput -- Escaped by WordPress, and below.
		echo '' === $inside ? '' : "<div $wrapper>$inside</div>";
	}

	/** A list inside a card would be repeated for each product, and inside the shop's card for ever. */
	public function is_in_card(): bool {
		return 'blocks' === $this->cards->current()?->options->style;
	}

	/**
	 * Puts the styles and scripts of a list on the page that will fetch it.
	 *
	 * @param array<Parsed> $blocks Its card.
	 */
	public function offer( BlockAttributes $attributes, array $blocks ): void {
		$this->designs->offer( $this->card( $attributes, $blocks )[0] );
		if ( 'slider' === $this->layout( $attributes ) ) {
			$this->loader->need( 'slider' );
		}
	}

	/**
	 * What goes inside the block's wrapper.
	 *
	 * @param array<Parsed> $blocks
	 * @param string        $control HTML that follows the heading.
	 */
	public function render_inside(
		BlockAttributes $attributes,
		?WC_Product $subject,
		string $key,
		array $blocks,
		string $control = '',
	): void {
		$listing = 'archive' === $attributes->text( 'kind' ) ? $this->listings->current() : null;
		$layout  = $this->layout( $attributes );

		[ $answer, $pager ] = $listing
			? $this->find_in_archive( $attributes, $listing )
			: $this->find(
				GridKinds::selection( $attributes, $subject ),
				'slider' === $layout ? 'none' : $attributes->choice( 'paging', Pager::MODES ),
				$key
			);

		$products = ProductLoader::load( $pager->page->ids ?? $answer->ids );
		if ( ! $products && ! $listing ) {
			return;
		}

		[ $options, $design ] = $this->card( $attributes, $blocks );

		$columns = GridColumns::from_attributes( $attributes );
		$paint   = $design ? $design->render( ... ) : null;
		$cards   = fn() => $this->cards->render( $products, $options, $answer, $paint );
		$this->ask_for_features( $options, $pager );

		// The properties go on an inner element, which the editor's preview keeps as it is.
		printf(
			'<div %s style="%s">',
			// phpcs:ignore WordPress.Security.EscapeOutput -- Constants.
			$listing ? 'class="vitrin-grid vitrin-grid--archive" data-vitrin="browse"' : 'class="vitrin-grid"',
			esc_attr(
				$columns->grid_style(
					'masonry' === $layout ? 'auto' : $attributes->choice( 'imageRatio', CardOptions::RATIOS ),
					$attributes->gap()
				)
			)
		);

		$heading = $attributes->text( 'heading' );
		if ( '' !== $heading ) {
			printf(
				'<h%1$d class="vitrin-grid__heading">%2$s</h%1$d>',
				(int) $options->heading_level - 1,
				esc_html( $heading )
			);
		}
		echo $control; // phpcs:ignore WordPress.Security.EscapeOutput -- Escaped by the caller.

		$items = static fn() => ListItems::render( $cards, 'masonry' === $layout );
		if ( $listing && $pager ) {
			$this->loader->need( 'browse' );
			(
				new ShopLoop( $listing, $pager, $columns->counts['xxl'] )
			)->render( $products ? $cards : null, 'masonry' === $layout );
		} elseif ( $pager ) {
			$pager->render( $items );
		} elseif ( 'slider' === $layout ) {
			$this->loader->need( 'slider' );
			Slider::from_attributes( $attributes, $this->settings->number( 'slider_speed' ) )->render(
				'' !== $heading ? $heading : __( 'Products', 'vitrin' ),
				$cards
			);
		} else {
			$items();
		}
		echo '</div>';
	}

	/**
	 * @param array<Parsed> $blocks
	 * @return array{CardOptions, CardDesign|null}
	 */
	private function card( BlockAttributes $attributes, array $blocks ): array {
		$columns = GridColumns::from_attributes( $attributes );
		$options = CardOptions::from_attributes(
			$attributes,
			$columns->sizes(),
			max( $columns->counts['xxl'], 2 * $columns->counts['xs'] )
		);
		$design  = $this->designs->of( $blocks ) ?? ( $options->is_usual() ? $this->designs->of_shop() : null );

		return [ $design?->options( $options ) ?? $options, $design ];
	}

	private function layout( BlockAttributes $attributes ): string {
		$kind      = $attributes->text( 'kind' );
		$may_slide = 'archive' !== $kind
			&& ( $this->settings->is_on( 'related_slider' ) || ! in_array( $kind, LinkedProducts::KINDS, true ) );

		return $attributes->choice( 'layout', [ 'grid', 'masonry', ...$may_slide ? [ 'slider' ] : [] ] );
	}

	/** @return array{Answer, Pager|null} */
	private function find( Selection $selection, string $paging, string $key ): array {
		if ( 'none' === $paging ) {
			return [ $this->catalog->first_page( $selection ), null ];
		}
		$answer = new Answer();
		$page   = ListPage::requested(
			$key,
			$selection->limit,
			function ( int $number ) use ( $selection, &$answer ): array {
				$answer = $this->catalog->answer( $selection->with( page: $number ) );
				return [ $answer->ids, $answer->total ];
			}
		);
		return [ $answer, new Pager( $key, $paging, $page, $this->settings->is_on( 'shop_update_url' ) ) ];
	}

	/** @return array{Answer, Pager} */
	private function find_in_archive( BlockAttributes $attributes, Listing $listing ): array {
		$page   = $listing->page( PageListing::page_size( $attributes ) );
		$paging = $attributes->choice( 'paging', [ $this->settings->text( 'shop_infinite_load' ), ...Pager::MODES ] );

		return [
			$listing->answer(),
			new Pager( Pager::ARCHIVE, $paging, $page, $this->settings->is_on( 'shop_update_url' ) ),
		];
	}

	/** Also for an empty archive, which a change of filters may fill. */
	private function ask_for_features( CardOptions $options, ?Pager $pager ): void {
		$this->designs->offer( $options );
		if ( $pager ) {
			wp_enqueue_style( 'vitrin-list' );
		}
		if ( $pager?->loads_more() ) {
			$this->loader->need( 'pager' );
		}
	}
}
