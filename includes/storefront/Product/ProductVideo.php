<?php
declare(strict_types=1);

namespace Vitrin\Product;

/**
 * A product's featured video, on YouTube or Vimeo.
 *
 * @internal
 */
final class ProductVideo {
	public const META = '_vitrin_video_url';

	private function __construct( public readonly string $page_url, public readonly string $player_url ) {}

	public static function of_product( int $id ): ?self {
		$url = get_post_meta( $id, self::META, true );
		return is_string( $url ) ? self::parse( $url ) : null;
	}

	/** Takes any of the sites' addresses for a video, with or without its scheme, or their embed code. */
	public static function parse( string $text ): ?self {
		$text  = html_entity_decode(
			trim( preg_match( '/<iframe[^>]+src=["\']([^"\']+)/i', $text, $embed ) ? $embed[1] : $text )
		);
		$parts = (array) wp_parse_url( 'https://' . preg_replace( '#^(https?:)?//#i', '', $text ) );
		$host  = preg_replace( '/^(www|m|music|player)\./', '', strtolower( $parts['host'] ?? '' ) );
		$path  = $parts['path'] ?? '';
		parse_str( ( $parts['query'] ?? '' ) . '&' . ( $parts['fragment'] ?? '' ), $query );
		$query = array_filter( $query, 'is_string' );
		$start = self::seconds( $query['t'] ?? $query['start'] ?? '' );

		if ( in_array( $host, [ 'youtube.com', 'youtube-nocookie.com', 'youtu.be' ], true ) ) {
			$prefix = 'youtu.be' === $host ? '' : '/(?:embed|shorts|live|v|e|watch)';
			$id     = preg_match( "#^$prefix/([^/&]+)#", $path, $found ) ? $found[1] : $query['v'] ?? '';
			return preg_match( '/^[\w-]{11}$/', $id ) && 'videoseries' !== $id
				? new self(
					"https://www.youtube.com/watch?v=$id" . ( $start ? "&t=$start" : '' ),
					"https://www.youtube-nocookie.com/embed/$id?autoplay=1&rel=0" . ( $start ? "&start=$start" : '' )
				)
				: null;
		}

		if (
			'vimeo.com' === $host
			&& preg_match( '#^(?:/channels/[^/]+|/(?:groups|album|showcase|ondemand)/[^/]+|/manage)?(?:/videos?)?/(\d+)(?:/([\da-f]+))?/?$#', $path, $found )
		) {
			// An unlisted video plays only with its hash.
			$hash = (string) preg_replace( '/[^\da-f]/', '', $found[2] ?? $query['h'] ?? '' );
			$time = $start ? "#t={$start}s" : '';
			return new self(
				"https://vimeo.com/$found[1]" . ( $hash ? "/$hash" : '' ) . $time,
				"https://player.vimeo.com/video/$found[1]?autoplay=1&dnt=1" . ( $hash ? "&h=$hash" : '' ) . $time
			);
		}
		return null;
	}

	private static function seconds( string $time ): int {
		preg_match( '/^(?:(\d{1,2})h)?(?:(\d{1,4})m)?(?:(\d{1,6})s?)?$/', $time, $parts );
		return 3600 * (int) ( $parts[1] ?? 0 ) + 60 * (int) ( $parts[2] ?? 0 ) + (int) ( $parts[3] ?? 0 );
	}
}
