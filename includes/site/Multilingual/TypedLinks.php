<?php
declare(strict_types=1);

namespace Vitrin\Multilingual;

use Vitrin\Http\Address;
use Vitrin\Languages\Languages;

/**
 * Finds the post or term that a typed address leads to, so that a link which every language shares can lead to its
 * translation. That takes a few queries for each address, so the answers are kept.
 *
 * @internal
 */
final class TypedLinks {
	private const TRANSIENT = 'vitrin_link_targets';
	private const MOST      = 500;

	/** @var array<string, string>|null By path. */
	private ?array $targets = null;

	public function register(): void {
		add_filter( Languages::TARGET, [ $this, 'target' ], 10, 2 );
	}

	public function target( string $none, string $url ): string {
		$home = (string) get_option( 'home' );
		$host = wp_parse_url( $url, PHP_URL_HOST );
		if ( $host ? wp_parse_url( $home, PHP_URL_HOST ) !== $host : ! str_starts_with( $url, '/' ) ) {
			return $none;
		}
		$path = trim( substr( Address::of( $url )->path, strlen( rtrim( Address::of( $home )->path, '/' ) ) ), '/' );
		if ( '' === $path ) {
			return Address::of( $url )->params ? $none : 'home';
		}

		$this->targets ??= array_filter( (array) get_transient( self::TRANSIENT ), 'is_string' );
		if ( ! isset( $this->targets[ $path ] ) ) {
			$this->targets[ $path ] = Languages::in_all( static fn(): string => self::find( $path, "$home/$path/" ) );
			set_transient( self::TRANSIENT, array_slice( $this->targets, -self::MOST, null, true ), HOUR_IN_SECONDS );
		}
		return $this->targets[ $path ];
	}

	private static function find( string $path, string $url ): string {
		$terms = get_terms(
			[
				'taxonomy'   => array_values( get_taxonomies( [ 'public' => true ] ) ),
				'slug'       => basename( $path ),
				'hide_empty' => false,
			]
		);
		foreach ( is_array( $terms ) ? $terms : [] as $term ) {
			$link = get_term_link( $term );
			if ( is_string( $link ) && str_ends_with( rtrim( Address::of( $link )->path, '/' ), "/$path" ) ) {
				return "term:$term->term_id";
			}
		}
		// `url_to_postid()` alone would miss the shop's page, whose address is an archive's too.
		$id = get_page_by_path( $path )->ID ?? url_to_postid( $url );
		return $id && 'publish' === get_post_status( $id ) ? "post:$id" : '';
	}
}
