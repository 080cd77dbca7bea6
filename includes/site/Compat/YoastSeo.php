<?php
declare(strict_types=1);

namespace Vitrin\Compat;

use Vitrin\Campaign\CampaignEmbargo;

/**
 * Hides campaigns that are not running from Yoast SEO, which takes descriptions and images from a post's stored
 * content.
 *
 * @internal
 */
final class YoastSeo {
	public function register(): void {
		add_filter( 'wpseo_pre_analysis_post_content', [ $this, 'cut' ] );
		add_filter( 'wpseo_sitemap_content_before_parse_html_images', [ $this, 'cut' ] );
		add_filter( 'wpseo_replacements', [ $this, 'cut_variables' ], 10, 2 );
	}

	public function cut( mixed $content ): mixed {
		return is_string( $content ) ? CampaignEmbargo::public_part( $content ) : $content;
	}

	/** @param mixed $post Yoast's copy, from which it has taken the shortcodes' tags but not what they enclose. */
	public function cut_variables( mixed $values, mixed $post = null ): mixed {
		$stored = is_object( $post ) && ! empty( $post->ID ) ? get_post( (int) $post->ID ) : null;
		if ( ! is_array( $values ) || ! $stored ) {
			return $values;
		}

		$sources = [
			'%%post_content%%' => $stored->post_content,
			'%%excerpt%%'      => '' === $stored->post_excerpt ? $stored->post_content : $stored->post_excerpt,
			'%%excerpt_only%%' => $stored->post_excerpt,
		];
		foreach ( array_intersect_key( $sources, array_filter( $values ) ) as $name => $source ) {
			$public = CampaignEmbargo::public_part( $source );
			if ( $public !== $source ) {
				$values[ $name ] = wp_html_excerpt(
					strip_shortcodes( $public ),
					mb_strlen( (string) $values[ $name ] )
				);
			}
		}
		return $values;
	}
}
