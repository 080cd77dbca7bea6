<?php
declare(strict_types=1);

namespace Vitrin\Multilingual;

use Closure;
use Vitrin\Languages\Languages;
use Vitrin\Markup\BlockWords;
use Vitrin\Setup\SetupPosts;
use WP_Post;

/**
 * When the site's language changes, rewrites the words that came from our patterns and have not been edited. With a
 * language plugin the stored words stay, since translations are tied to them.
 *
 * @internal
 */
final class SiteLanguageChange {
	public function register(): void {
		add_action( 'add_option_WPLANG', static fn( mixed $name, mixed $now ) => self::rewrite( '', $now ), 10, 2 );
		add_action( 'update_option_WPLANG', self::rewrite( ... ), 10, 2 );
	}

	/** A migration step, for a site that changed its language before Vitrin followed. */
	public static function catch_up(): void {
		// After the text domain has been registered and any language plugin has started.
		$rewrite = static fn() => self::rewrite( 'sv_SE', get_option( 'WPLANG' ) );
		did_action( 'wp_loaded' ) ? $rewrite() : add_action( 'wp_loaded', $rewrite );
	}

	public static function rewrite( mixed $before, mixed $now ): void {
		$locale = static fn( mixed $stored ): string => is_string( $stored ) && '' !== $stored ? $stored : 'en_US';
		// English is also what a language without a translation has left, so an earlier change hides nothing.
		$words   = Languages::plugin() ? [] : PatternWords::between( [ $locale( $before ) ], $locale( $now ) );
		$replace = static fn( string $text ): string => $words[ $text ] ?? $text;

		foreach ( $words ? self::posts() : [] as $post ) {
			$is_ours = SetupPosts::is_ours( $post );
			$blocks  = parse_blocks( $post->post_content );
			$new     = $is_ours ? BlockWords::replace_all( $blocks, $replace ) : self::in_patterns( $blocks, $replace );
			$fields  = array_diff_assoc(
				[
					'post_title'   => $is_ours && 'page' === $post->post_type
						? $replace( $post->post_title )
						: $post->post_title,
					'post_content' => $new === $blocks ? $post->post_content : serialize_blocks( $new ),
				],
				wp_array_slice_assoc( $post->to_array(), [ 'post_title', 'post_content' ] )
			);
			if ( $fields ) {
				SetupPosts::reword( $post, $fields );
			}
		}
	}

	/** @return list<WP_Post> Those that the set-up has made, and those that the editor has inserted a pattern into. */
	private static function posts(): array {
		global $wpdb;

		$ids = $wpdb->get_col(
			$wpdb->prepare(
				"SELECT ID FROM $wpdb->posts WHERE post_type
				IN ( 'page', 'post', 'wp_template', 'wp_template_part', 'wp_block' )
				AND ( post_content LIKE %s OR ID IN ( SELECT post_id FROM $wpdb->postmeta WHERE meta_key = %s ) )",
				'%"patternName":"vitrin%',
				SetupPosts::MARK
			)
		);
		return array_values( array_filter( array_map( 'get_post', array_map( 'intval', $ids ) ) ) );
	}

	/**
	 * @param array<mixed>            $blocks
	 * @param Closure(string): string $replace
	 * @return array<mixed>
	 */
	private static function in_patterns( array $blocks, Closure $replace ): array {
		foreach ( $blocks as $at => $block ) {
			$name = $block['attrs']['metadata']['patternName'] ?? '';
			if ( is_string( $name ) && str_starts_with( $name, 'vitrin/' ) ) {
				$blocks[ $at ] = BlockWords::replace_all( [ $block ], $replace )[0];
			} else {
				$blocks[ $at ]['innerBlocks'] = self::in_patterns( $block['innerBlocks'], $replace );
			}
		}
		return $blocks;
	}
}
