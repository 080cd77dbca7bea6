<?php
declare(strict_types=1);

namespace Vitrin\Reviews;

use Vitrin\Blocks\BlockAttributes;
use Vitrin\Blocks\BlockFinder;
use Vitrin\Blocks\BlockShortcode;
use Vitrin\Http\Address;
use Vitrin\SavedLists\BlockUse;
use WC_Product;
use WP_Comment;

/**
 * What the reviews block changes in the page around it: the reviews tab, links to a review, and what crawlers are told.
 *
 * @phpstan-import-type Parsed from BlockFinder
 *
 * @internal
 */
final class ReviewsOnPage {
	private const BLOCK = 'vitrin/reviews';

	/** An option, set once the block has been saved anywhere. */
	private const IN_USE = 'vitrin_reviews_used';

	private readonly BlockUse $use;

	/** Whether the product template has the block. A list of reviews in wp-admin asks for each row. */
	private ?bool $is_in_template = null;

	public function __construct() {
		$this->use = new BlockUse( self::IN_USE, '#wp:vitrin/reviews|\[vitrin_reviews#' );
	}

	/** Whether the request asks for the block alone, as the script does for another page or order of reviews. */
	public static function is_part(): bool {
		return 'reviews' === ( $_GET['vitrin-part'] ?? null ); // phpcs:ignore WordPress.Security -- It is only compared.
	}

	public function register(): void {
		$this->use->register();
		add_filter( 'woocommerce_product_tabs', [ $this, 'drop_tab' ], PHP_INT_MAX );
		add_filter( 'template_include', [ $this, 'answer_part' ], PHP_INT_MAX );
		add_filter( 'wp_robots', [ $this, 'keep_crawlers_out' ] );
		add_filter( 'get_comment_link', [ $this, 'lead_to_page' ], 10, 2 );
	}

	/** For a block that the template and the page do not name, such as one in a shared tab or a widget. */
	public static function drop_later_tab( WC_Product $shown ): void {
		add_filter(
			'woocommerce_product_tabs',
			static fn( mixed $tabs ): mixed => self::without_tab(
				$tabs,
				static fn( int $id ): bool => $shown->get_id() === $id
			),
			PHP_INT_MAX
		);
	}

	/** The tabs usually come first, so the page is searched for a block that is still to be rendered. */
	public function drop_tab( mixed $tabs ): mixed {
		// Reading the footer costs a query, so it comes last, and only in a site that uses the block.
		return self::without_tab(
			$tabs,
			fn( int $id ): bool => self::has_block_for( $id, self::content() )
				|| ( $this->use->is_noted() && self::has_block_for( $id, self::footer() ) )
		);
	}

	/** If the block is not found, or needs the blocks around it, the script takes the reviews from the whole page. */
	public function answer_part( mixed $template ): mixed {
		$blocks = self::is_part() && is_singular() ? self::blocks( self::content() ) : [];
		if ( ! $blocks || ( ! is_product() && ! self::chosen_product( $blocks[0] ) ) ) {
			return $template;
		}
		the_post();
		echo render_block( $blocks[0] ); // phpcs:ignore WordPress.Security.EscapeOutput -- A rendered block.
		exit;
	}

	/**
	 * @param array<string, bool|string> $robots
	 * @return array<string, bool|string>
	 */
	public function keep_crawlers_out( array $robots ): array {
		if ( array_intersect_key( Address::current()->params, array_flip( ReviewChoice::PARAMS ) ) ) {
			unset( $robots['index'], $robots['follow'] );
			$robots['noindex']  = true;
			$robots['nofollow'] = true;
		}
		return $robots;
	}

	/** A server never sees `#comment-<id>`, so the link also names the review in its query. */
	public function lead_to_page( mixed $link, mixed $comment ): mixed {
		if ( ! $comment instanceof WP_Comment || 'product' !== get_post_type( (int) $comment->comment_post_ID ) ) {
			return $link;
		}
		$this->is_in_template ??= has_block(
			self::BLOCK,
			implode( '', array_column( get_block_templates( [ 'slug__in' => [ 'single-product' ] ] ), 'content' ) )
		);
		return $this->is_in_template ? add_query_arg( ReviewChoice::ID, $comment->comment_ID, (string) $link ) : $link;
	}

	/** @param callable(int): bool $is_shown Whether the page shows that product's reviews elsewhere. */
	private static function without_tab( mixed $tabs, callable $is_shown ): mixed {
		$product = $GLOBALS['product'] ?? null;
		$has_tab = is_array( $tabs ) && isset( $tabs['reviews'] );
		if ( $has_tab && $product instanceof WC_Product && $is_shown( $product->get_id() ) ) {
			unset( $tabs['reviews'] );
		}
		return $tabs;
	}

	private static function has_block_for( int $product_id, string $content ): bool {
		$chosen = array_map( self::chosen_product( ... ), self::blocks( $content ) );
		// A block with no product of its own has the page's, or that of WooCommerce's Product block around it.
		$is_implied = get_queried_object_id() === $product_id
			|| preg_match( "#wp:woocommerce/single-product [^>]*\"productId\":$product_id\\b#", $content );

		return in_array( $product_id, $chosen, true ) || ( $is_implied && in_array( 0, $chosen, true ) );
	}

	/** @param Parsed $block */
	private static function chosen_product( array $block ): int {
		return ( new BlockAttributes( $block['attrs'] ) )->number( 'productId', 0, 0, PHP_INT_MAX >> 16 );
	}

	/** The template's footer part, as its block. */
	private static function footer(): string {
		$template = (string) ( $GLOBALS['_wp_current_template_content'] ?? '' );

		return preg_match( '#<!-- wp:template-part \{"slug":"footer"[^>]*>#', $template, $found ) ? $found[0] : '';
	}

	/** The template, less its header and footer, and the page's own content. */
	private static function content(): string {
		$content = (string) ( $GLOBALS['_wp_current_template_content'] ?? '' );
		// Reading the header and the footer would cost every product page two queries.
		$content = (string) preg_replace( '#<!-- wp:template-part \{"slug":"(header|footer)"[^>]*>#', '', $content );

		return is_singular() && ! post_password_required( get_queried_object_id() )
			? $content . get_post_field( 'post_content', get_queried_object_id(), 'raw' )
			: $content;
	}

	/** @return list<Parsed> The reviews blocks, also those that are written as shortcodes. */
	private static function blocks( string $content ): array {
		$blocks = array_filter(
			BlockFinder::in( $content ),
			static fn( array $block ): bool => self::BLOCK === $block['blockName']
		);
		BlockShortcode::replace_in(
			$content,
			[ self::BLOCK ],
			static function ( BlockShortcode $shortcode ) use ( &$blocks ): string {
				$blocks[] = $shortcode->block();
				return '';
			}
		);
		return array_values( $blocks );
	}
}
