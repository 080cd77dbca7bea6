<?php
declare(strict_types=1);

namespace Vitrin\Reviews;

use Vitrin\Access\CurrentProduct;
use Vitrin\Assets\AssetBundles;
use Vitrin\Assets\FeatureLoader;
use Vitrin\Blocks\BlockAttributes;
use Vitrin\Lists\Pager;
use Vitrin\Markup\Html;
use Vitrin\Markup\View;
use Vitrin\Settings\Settings;
use WC_Product;
use WP_HTML_Tag_Processor;

/**
 * Prints the reviews block. The average and the histogram are the figures that WooCommerce keeps on the product.
 *
 * @internal
 */
final class ReviewsRenderer {
	public function __construct(
		private readonly ReviewForm $form,
		private readonly Settings $settings,
		private readonly FeatureLoader $loader,
		private readonly RepeatedReviews $repeats,
	) {}

	public function render( WC_Product $product, BlockAttributes $attributes ): void {
		// Like WooCommerce, show none where they are switched off, for the shop or for this product.
		if ( wc_reviews_enabled() && comments_open( $product->get_id() ) ) {
			CurrentProduct::with( $product, fn() => $this->print_block( $product, $attributes ) );
		}
	}

	private function print_block( WC_Product $product, BlockAttributes $attributes ): void {
		$choice      = ReviewChoice::current();
		$query       = new ReviewQuery( $product, $choice );
		$page        = $query->page( $attributes->number( 'perPage', 6, 1, 50 ) );
		$has_reviews = $page->total || ( $choice->stars && $product->get_review_count() );
		$has_form    = $attributes->flag( 'showForm', true ) && ! ReviewsOnPage::is_part();
		if ( ( ! $has_reviews && ! $has_form ) || ! $this->repeats->admits( $product->get_id() ) ) {
			return;
		}

		ReviewsOnPage::drop_later_tab( $product );
		$this->loader->need( 'reviews' );
		if ( $has_reviews ) {
			$this->loader->need( 'lightbox' );
		}
		$list = new ReviewList( $page->ids, $query->replies( $page->ids ), $attributes->flag( 'showPhotos', true ) );

		echo '<div ' . wp_kses_data( get_block_wrapper_attributes() ) . '>';
		( new View( 'reviews' ) )->render(
			[
				'product'     => $product,
				'title'       => self::title( $product, $attributes->text( 'heading' ) ),
				'choice'      => $choice,
				'has_reviews' => $has_reviews,
				'total'       => $page->total,
				'average'     => self::average( $product ),
				'histogram'   => $attributes->flag( 'showHistogram', true ) ? self::histogram( $product ) : [],
				'orders'      => $attributes->flag( 'showSorting', true ) ? ReviewChoice::orders() : [],
				'statement'   => BuyerStatement::paragraphs( $this->settings->text( 'review_statement' ) ),
				'notice'      => self::notice( $choice->sent ),
				'obstacle'    => $has_form ? ReviewForm::obstacle( $product ) : '',
				'form'        => $has_form ? fn() => $this->form->render( $product, $choice->base->url() ) : null,
				'list'        => static fn() => self::print_list( new Pager( 'reviews', 'links', $page, true ), $list ),
			]
		);
		if ( $page->last() > 1 || $choice->stars ) {
			// The tabs' small script watches the address for `#comment-<id>`, and fetches ours only if that is needed.
			$this->loader->need( 'tabs' );
			echo '<span hidden data-vitrin="tabs" data-more-reviews></span>';
		}
		AssetBundles::print_style_for_no_script( 'reviews' );
		echo '</div>';
	}

	/** @return string HTML. */
	private static function title( WC_Product $product, string $heading ): string {
		$title = esc_html( '' === $heading ? __( 'Reviews', 'vitrin' ) : $heading );
		$count = $product->get_review_count();

		// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own.
		return $count ? (string) apply_filters( 'woocommerce_reviews_title', $title, $count, $product ) : $title;
	}

	private static function average( WC_Product $product ): float {
		return wc_review_ratings_enabled() ? (float) $product->get_average_rating() : 0.0;
	}

	/** @return array<int, int> The number of ratings by their stars, from five down. */
	private static function histogram( WC_Product $product ): array {
		$counts = [];
		foreach ( range( 5, 1 ) as $stars ) {
			$counts[ $stars ] = $product->get_rating_count( $stars );
		}
		return wc_review_ratings_enabled() && array_sum( $counts ) ? $counts : [];
	}

	private static function notice( string $sent ): string {
		return match ( $sent ) {
			'held' => __( 'Thank you! Your review is awaiting approval.', 'vitrin' ),
			'published' => __( 'Thank you! Your review is published.', 'vitrin' ),
			default => '',
		};
	}

	/** The list, and the shared pager's links made to load in place and to keep crawlers out. */
	private static function print_list( Pager $pager, ReviewList $list ): void {
		$list->render();

		$args  = [
			'pager' => $pager,
			'items' => '__return_null',
		];
		$links = new WP_HTML_Tag_Processor( Html::capture( static fn() => ( new View( 'pager' ) )->render( $args ) ) );
		while ( $links->next_tag() ) {
			if ( 'A' === $links->get_tag() ) {
				$links->set_attribute( 'rel', 'nofollow' );
				$links->set_attribute( 'data-vitrin-action', 'reviews:turn' );
			} elseif ( 'NAV' === $links->get_tag() ) {
				$links->set_attribute( 'aria-label', __( 'Pages of reviews', 'vitrin' ) );
			}
		}
		echo $links->get_updated_html(); // phpcs:ignore WordPress.Security.EscapeOutput -- Escaped by the view.
	}
}
