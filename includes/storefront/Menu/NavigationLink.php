<?php
declare(strict_types=1);

namespace Vitrin\Menu;

use Vitrin\Blocks\BlockAttributes;
use Vitrin\Http\Address;
use WP_Term;

/**
 * A link of the site editor's navigation. It holds the address that its post or term had when it was added.
 *
 * @internal
 */
final class NavigationLink {
	/** `post`, `term`, or empty for one that has only an address. */
	private readonly string $kind;

	private readonly int $id;

	public function __construct( private readonly BlockAttributes $link ) {
		$this->id = $link->number( 'id', 0, 0, PHP_INT_MAX >> 16 );
		// Older links have a type and no kind.
		$kind = '' === $link->text( 'kind' ) ? $link->text( 'type' ) : $link->text( 'kind' );

		$this->kind = ! $this->id ? '' : match ( $kind ) {
			'post-type', 'post', 'page' => 'post',
			'taxonomy', 'category', 'tag' => 'term',
			default => '',
		};
	}

	/**
	 * Loads the links' targets, in one query for posts and one for terms.
	 *
	 * @param array<array<string, mixed>> $blocks
	 */
	public static function prime( array $blocks ): void {
		$ids = [];
		while ( $blocks ) {
			$block                = array_pop( $blocks );
			$link                 = new self( new BlockAttributes( $block['attrs'] ) );
			$ids[ $link->kind ][] = $link->id;
			array_push( $blocks, ...$block['innerBlocks'] );
		}
		_prime_post_caches( $ids['post'] ?? [], false, false );
		_prime_term_caches( $ids['term'] ?? [], false );
	}

	/** @return string What it leads to, in a form that outlasts a change of slug or host. Empty if that is nowhere. */
	public function key(): string {
		$url = untrailingslashit( wp_make_link_relative( $this->link->text( 'url' ) ) );
		return '' !== $this->kind
			? "$this->kind:$this->id"
			: ( in_array( $this->link->text( 'url' ), [ '', '#' ], true ) ? '' : "url:$url" );
	}

	/** See `MenuItem::$target`. */
	public function target(): string {
		return '' === $this->kind ? '' : $this->key();
	}

	/** @return string|null Today's address. Null for a post that is not published, or a term that is deleted. */
	public function url(): ?string {
		if ( 'post' === $this->kind ) {
			$names = [
				'p',
				'page_id',
				'post_type',
				(string) ( get_post_type_object( (string) get_post_type( $this->id ) )->query_var ?? '' ),
			];
			return 'publish' === get_post_status( $this->id )
				? $this->with_rest( (string) get_permalink( $this->id ), $names )
				: null;
		}

		$term = 'term' === $this->kind ? get_term( $this->id ) : false;
		if ( null === $term ) {
			return null;
		}
		// In an imported menu the ID may belong to another term, so check its taxonomy. The editor writes `tag` for
		// `post_tag`, and `_` for `-`.
		$type    = 'tag' === $this->link->text( 'type' ) ? 'post_tag' : $this->link->text( 'type' );
		$is_same = $term instanceof WP_Term
			&& in_array( strtr( $type, '-', '_' ), [ '', strtr( $term->taxonomy, '-', '_' ) ], true );
		$url     = $is_same ? get_term_link( $term ) : null;

		return is_string( $url ) && $term instanceof WP_Term
			? $this->with_rest(
				$url,
				[ 'cat', 'taxonomy', 'term', (string) ( get_taxonomy( $term->taxonomy )->query_var ?? '' ) ]
			)
			: MovedAddresses::follow( $this->link->text( 'url' ) );
	}

	/**
	 * Carries over the query and the anchor that the menu's author typed after the address.
	 *
	 * @param list<string> $own The parameters that are the address itself, with plain permalinks.
	 */
	private function with_rest( string $url, array $own ): string {
		// WordPress stores `&` as `&amp;` for an author without the `unfiltered_html` capability.
		$typed = wp_specialchars_decode( $this->link->text( 'url' ) );
		$query = ltrim( ( new Address( '', Address::of( $typed )->without( ...$own )->params ) )->url(), '?' );

		return $url . ( '' === $query ? '' : ( str_contains( $url, '?' ) ? '&' : '?' ) . $query )
			. strpbrk( $typed, '#' );
	}
}
