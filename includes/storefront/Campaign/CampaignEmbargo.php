<?php
declare(strict_types=1);

namespace Vitrin\Campaign;

use Vitrin\Blocks\BlockFinder;
use Vitrin\Blocks\BlockShortcode;
use Vitrin\Search\ProductTexts;
use WC_Product;
use WP_Query;

/**
 * Hides a campaign that is not running from code that reads a post without rendering it, such as excerpts and searches.
 *
 * @phpstan-import-type Parsed from BlockFinder
 *
 * @internal
 */
final class CampaignEmbargo {
	public function register(): void {
		add_filter( 'vitrin_block_is_hidden', [ $this, 'hide_block' ], 10, 2 );
		add_filter( ProductTexts::SHOWN, self::public_part( ... ) );
		add_filter( 'posts_search', [ $this, 'narrow_search' ], 1000, 2 );
		add_filter( 'posts_search_orderby', [ $this, 'narrow_search' ], 1000, 2 );
		add_filter( 'woocommerce_structured_data_product', [ $this, 'cut_description' ], 1, 2 );
	}

	/** A post's content, less the blocks and shortcodes that a visitor may not see now. */
	public static function public_part( string $content ): string {
		return self::without_shortcodes( self::without_blocks( $content ) );
	}

	/** @param array{blockName: string|null, attrs: array<string, mixed>} $block */
	public static function covers( array $block ): bool {
		$attrs = $block['attrs'];
		// A countdown's inner blocks are shown only after it has ended.
		if ( 'vitrin/countdown' === $block['blockName'] ) {
			return 'sale' === ( $attrs['source'] ?? '' )
				|| ! CampaignSchedule::from_attributes( [ 'endsAt' => $attrs['endsAt'] ?? '' ] )?->is_over();
		}
		return in_array( $block['blockName'], CampaignSchedule::BLOCKS, true )
			&& ! CampaignSchedule::from_attributes( $attrs )?->is_running();
	}

	/** @param Parsed $block */
	public function hide_block( mixed $is_hidden, array $block ): bool {
		return $is_hidden || self::covers( $block );
	}

	/**
	 * Otherwise a visitor could guess a coupon code before its campaign starts, by seeing which searches find the page.
	 */
	public function narrow_search( mixed $sql, WP_Query $query ): mixed {
		global $wpdb;

		$reads_content = is_string( $sql ) && $query->is_search() && str_contains( $sql, "$wpdb->posts.post_content" );
		if ( ! $reads_content || current_user_can( 'edit_others_posts' ) ) {
			return $sql;
		}

		$posts = self::posts_with_campaigns();
		foreach ( [ 'post_content', 'post_excerpt' ] as $column ) {
			$cases = '';
			foreach ( $posts as $post ) {
				$public = self::public_part( $post[ $column ] );
				$cases .= $public === $post[ $column ]
					? ''
					: $wpdb->prepare( ' WHEN %d THEN %s', $post['ID'], $public );
			}
			if ( '' !== $cases ) {
				$sql = str_replace(
					"$wpdb->posts.$column ",
					"( CASE $wpdb->posts.ID$cases ELSE $wpdb->posts.$column END ) ",
					$sql
				);
			}
		}
		return $sql;
	}

	/** WooCommerce's structured data has the description as text, with its shortcodes run but not its blocks. */
	public function cut_description( mixed $data, WC_Product $product ): mixed {
		$text = '' === $product->get_short_description()
			? $product->get_description()
			: $product->get_short_description();
		if ( is_array( $data ) && self::names_campaign( $text ) ) {
			$data['description'] = wp_strip_all_tags( do_shortcode( self::public_part( $text ) ) );
		}
		return $data;
	}

	/** @return array<array<string, string>> The ID, content and excerpt of each. */
	private static function posts_with_campaigns(): array {
		global $wpdb;

		// One query serves the search and its order, and with a persistent cache every search until a post changes.
		$version = wp_cache_get_last_changed( 'posts' );
		$cached  = wp_cache_get( 'campaigns', 'vitrin' );
		$posts   = is_array( $cached ) ? $cached[ $version ] ?? null : null;
		if ( ! is_array( $posts ) ) {
			$posts = (array) $wpdb->get_results(
				$wpdb->prepare(
					"SELECT ID, post_content, post_excerpt FROM $wpdb->posts
					WHERE post_status = 'publish' AND ( post_content LIKE %s OR post_excerpt LIKE %s )",
					'%vitrin%',
					'%vitrin%'
				),
				'ARRAY_A'
			);
			$posts = array_values(
				array_filter( $posts, static fn( array $post ): bool => self::names_campaign( implode( ' ', $post ) ) )
			);
			wp_cache_set( 'campaigns', [ $version => $posts ], 'vitrin' );
		}
		return $posts;
	}

	/** Whether the content mentions a campaign, as a block or as a shortcode. */
	private static function names_campaign( string $content ): bool {
		return (bool) preg_match(
			'#' . preg_replace( '#[/-]#', '.', implode( '|', CampaignSchedule::BLOCKS ) ) . '#',
			$content
		);
	}

	private static function without_blocks( string $content ): string {
		if ( ! self::names_campaign( $content ) ) {
			return $content;
		}
		$blocks = parse_blocks( $content );
		$kept   = self::prune( $blocks );
		return $kept === $blocks ? $content : serialize_blocks( $kept );
	}

	/**
	 * @param array<Parsed> $blocks
	 * @return array<Parsed> A hidden block is emptied rather than removed, since its parent's markup has a slot for it.
	 */
	private static function prune( array $blocks ): array {
		foreach ( $blocks as $index => $block ) {
			$blocks[ $index ] = self::covers( $block )
				? parse_blocks( ' ' )[0]
				: array_replace( $block, [ 'innerBlocks' => self::prune( $block['innerBlocks'] ) ] );
		}
		return $blocks;
	}

	private static function without_shortcodes( string $content ): string {
		return BlockShortcode::replace_in(
			$content,
			CampaignSchedule::BLOCKS,
			static fn( BlockShortcode $shortcode, string $whole ): string =>
				$shortcode->has_stray_date || self::covers( $shortcode->block() )
				? ''
				: str_replace( $shortcode->content, self::without_shortcodes( $shortcode->content ), $whole )
		);
	}
}
