<?php
declare(strict_types=1);

namespace Vitrin\Menu;

use Vitrin\Http\Address;
use WP_Post;

/**
 * Remembers the old addresses of terms and pages. A typed menu link holds only an address, and WordPress follows a
 * changed slug only for posts and products. Menus then print the new address, and the old one redirects to it.
 *
 * @internal
 */
final class MovedAddresses {
	/** The new address by the old, each without the host and the last slash. */
	public const OPTION = 'vitrin_moved_addresses';

	private const MOST = 200;

	/** How many moves are followed. A page may have moved with its parent, and then by itself. */
	private const STEPS = 5;

	/** @var array<string, string> The address of each term and page that is being saved. */
	private array $before = [];

	public function register(): void {
		add_action( 'edit_terms', [ $this, 'before_term' ], 10, 2 );
		add_action( 'saved_term', [ $this, 'after_term' ], 10, 3 );
		add_action( 'pre_post_update', [ $this, 'before_post' ] );
		add_action( 'save_post_page', [ $this, 'after_page' ], 10, 2 );
		// Before WordPress guesses at a 404, at 10.
		add_action( 'template_redirect', [ $this, 'redirect' ], 9 );
	}

	public static function follow( string $url ): string {
		$moves = self::moves();
		$host  = wp_parse_url( $url, PHP_URL_HOST );
		if ( ! $moves || ( $host && wp_parse_url( home_url(), PHP_URL_HOST ) !== $host ) ) {
			return $url;
		}

		$address = $host ? wp_make_link_relative( $url ) : $url;
		$origin  = substr( $url, 0, strlen( $url ) - strlen( $address ) );
		uksort( $moves, static fn( string $one, string $other ): int => strlen( $other ) <=> strlen( $one ) );

		for ( $step = 0; $step < self::STEPS; $step++ ) {
			$from = current(
				array_filter(
					array_keys( $moves ),
					static fn( string $from ): bool => self::is_under( $address, $from )
				)
			);
			if ( false === $from ) {
				break;
			}
			$address = $moves[ $from ] . substr( $address, strlen( $from ) );
			unset( $moves[ $from ] );
		}
		return $origin . $address;
	}

	public function redirect(): void {
		$asked = is_404() ? Address::current()->url() : '';
		$moved = '' === $asked ? '' : self::follow( $asked );
		// A temporary redirect, since browsers cache a permanent one and the slug may be changed back.
		if ( $moved !== $asked && wp_safe_redirect( $moved ) ) {
			exit;
		}
	}

	public function before_term( int $id, string $taxonomy ): void {
		$this->before[ "term:$id" ] = self::of_term( $id, $taxonomy );
	}

	public function after_term( int $id, int $term_taxonomy_id, string $taxonomy ): void {
		$this->note( "term:$id", self::of_term( $id, $taxonomy ) );
	}

	public function before_post( int $id ): void {
		if ( 'page' === get_post_type( $id ) ) {
			$this->before[ "page:$id" ] = self::of_page( get_post( $id ) );
		}
	}

	public function after_page( int $id, WP_Post $page ): void {
		$this->note( "page:$id", self::of_page( $page ) );
	}

	private function note( string $subject, string $to ): void {
		$from = $this->before[ $subject ] ?? '';
		unset( $this->before[ $subject ] );

		$known = self::moves();
		$moves = $known;
		if ( '' !== $from && '' !== $to && $from !== $to ) {
			$carry = static fn( string $old ): string => self::is_under( $old, $from )
				? $to . substr( $old, strlen( $from ) )
				: $old;
			foreach ( $known as $old => $now ) {
				// Links that were already updated for the parent's move use the parent's new path with the child's old
				// slug.
				$moves[ $old ]           = $carry( $now );
				$moves[ $carry( $old ) ] = $carry( $now );
			}
			$moves[ $from ] = $to;
		}
		// The new address may be one that had moved away before. It must no longer redirect.
		unset( $moves[ $to ] );

		if ( $moves !== $known ) {
			update_option( self::OPTION, array_slice( $moves, -self::MOST ), true );
		}
	}

	private static function of_term( int $id, string $taxonomy ): string {
		$link = is_taxonomy_viewable( $taxonomy ) ? get_term_link( $id, $taxonomy ) : null;
		return is_string( $link ) ? untrailingslashit( wp_make_link_relative( $link ) ) : '';
	}

	/** The front page's address is the site's, and never moves. */
	private static function of_page( ?WP_Post $page ): string {
		$has_own = 'publish' === $page?->post_status && (int) get_option( 'page_on_front' ) !== $page->ID;
		return $has_own ? untrailingslashit( wp_make_link_relative( (string) get_permalink( $page ) ) ) : '';
	}

	private static function is_under( string $address, string $start ): bool {
		return (bool) preg_match( '~^' . preg_quote( $start, '~' ) . '($|[/?&#])~i', $address );
	}

	/** @return array<string, string> */
	private static function moves(): array {
		$stored = get_option( self::OPTION );
		return array_filter(
			is_array( $stored ) ? $stored : [],
			static fn( mixed $to, int|string $from ): bool => is_string( $to ) && is_string( $from ) && '' !== $from,
			ARRAY_FILTER_USE_BOTH
		);
	}
}
