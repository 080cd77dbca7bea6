<?php
declare(strict_types=1);

namespace Vitrin\SharedContent;

use Vitrin\Assets\FeatureLoader;
use Vitrin\Product\ProductForm;
use Vitrin\Swatches\AttributePicker;
use WC_Product;

/**
 * The size guide in the quick view: its link at the size picker, or else under the description.
 *
 * @internal
 */
final class QuickViewGuide {
	/** Of the quick view that is being printed. */
	private ?GuideSheet $sheet = null;

	public function __construct(
		private readonly ProductContent $content,
		private readonly ContentIndex $index,
		private readonly FeatureLoader $loader,
	) {}

	public function register(): void {
		add_action( 'vitrin_after_picker', [ $this, 'render_at_picker' ], 10, 2 );
		add_action( 'vitrin_quick_view_summary', [ $this, 'render_sheet' ], 5 );
		add_action( 'wp_footer', [ $this, 'offer' ] );
	}

	/** A page with a quick view must be able to fetch the guide's script and the link's style. */
	public function offer(): void {
		$is_guide = static fn( Assignment $each ): bool => Assignment::GUIDE === $each->kind;
		if ( $this->loader->needs( 'quick-view' ) && array_filter( $this->index->all(), $is_guide ) ) {
			$this->loader->need( 'quick-view', [ SizeGuides::STYLE ] );
			$this->loader->need( 'size-guide' );
		}
	}

	public function render_at_picker( AttributePicker $picker, ProductForm $form ): void {
		$sheet = 'quick-view' === $form->place ? $this->sheet ??= $this->sheet_of( $form->product ) : null;
		if ( $sheet && SizePicker::among( $form->pickers, $sheet->guide->assignment->attribute ) === $picker ) {
			self::render_link( $sheet, $form->product, [ 'data-picker' => true ] );
		}
	}

	public function render_sheet( WC_Product $product ): void {
		[ $sheet, $this->sheet ] = [ $this->sheet ?? $this->sheet_of( $product ), null ];
		if ( $sheet && ! $sheet->has_link() ) {
			self::render_link( $sheet, $product, [] );
		}
		if ( $sheet && ! self::needs_page( $sheet ) ) {
			// A page prints its blocks' layouts and colours in its head, which this answer lacks.
			$sheet->render( wp_style_engine_get_stylesheet_from_context( 'block-supports' ) );
		}
	}

	private function sheet_of( WC_Product $product ): ?GuideSheet {
		$guide = $this->content->size_guide( $product );
		return $guide ? new GuideSheet( $guide, 'vitrin-quick-view-guide' ) : null;
	}

	/** @param array<string, bool> $of_wrapper */
	private static function render_link( GuideSheet $sheet, WC_Product $product, array $of_wrapper ): void {
		$link = $sheet->link( 'link', $product->get_permalink() . '#' . GuideSheet::id_for( $product->get_id() ) );

		( new GuideLink() )->render( self::needs_page( $sheet ) ? [ 'href' => $link['href'] ] : $link, $of_wrapper );
	}

	/** An interactive block, such as an accordion, works only in a page that was loaded with it. */
	private static function needs_page( GuideSheet $sheet ): bool {
		return str_contains( $sheet->guide->html, 'data-wp-interactive' );
	}
}
