<?php
declare(strict_types=1);

namespace Vitrin\Setup;

use RuntimeException;
use Vitrin\Patterns\Library;
use WP_Post;

/**
 * Swaps a theme's edited templates for ours, and back. A template belongs to a theme by a term, so one that is
 * filed under another term is out of use and otherwise whole, with its ID, dates and revisions.
 */
final class Templates {
	/** With a theme's name after it: ours, while the owner's are in use. */
	public const KEPT = 'vitrin-kept-';

	private const ASIDE = 'vitrin-aside';

	/** WooCommerce files its edited templates under these, for every theme. */
	private const WOOCOMMERCE = [ 'woocommerce', 'woocommerce/woocommerce' ];

	public function __construct( private readonly string $theme ) {}

	/**
	 * @param list<string> $slots Each is `<post type>:<slug>`.
	 * @return array<int, string> What is in them now: each post's term.
	 */
	public function in_use( array $slots ): array {
		$found = [];
		foreach ( [ $this->theme, ...self::WOOCOMMERCE ] as $term ) {
			$found += array_fill_keys( array_column( self::filed( $slots, $term ), 'ID' ), $term );
		}
		return $found;
	}

	/**
	 * Puts the owner's aside, and the ones of ours that were kept back in use.
	 *
	 * @param list<string>       $slots
	 * @param array<int, string> $theirs
	 */
	public function swap_in( array $slots, array $theirs ): void {
		foreach ( array_keys( $theirs ) as $id ) {
			self::file( $id, self::ASIDE );
		}
		foreach ( self::filed( $slots, self::KEPT . $this->theme ) as $post ) {
			self::file( $post->ID, $this->theme );
		}
	}

	/** @param array<string, string> $patterns By slot. Only empty slots are filled. */
	public function fill( array $patterns ): void {
		foreach ( $patterns as $slot => $pattern ) {
			if ( $this->in_use( [ $slot ] ) ) {
				continue;
			}
			[ $type, $slug ] = explode( ':', $slot );
			$known           = get_block_template( "$this->theme//$slug", 'wp_template' === $type ? 'wp_template' : 'wp_template_part' );
			$id              = Posts::create(
				[
					'post_type'    => $type,
					'post_name'    => $slug,
					'post_title'   => $known->title ?? get_default_block_template_types()[ $slug ]['title'] ?? $slug,
					'post_content' => Parts::resolve( Library::content( $pattern ) ),
				]
			);
			if ( 'wp_template_part' === $type ) {
				wp_set_object_terms( $id, $pattern, 'wp_template_part_area' );
			}
			self::file( $id, $this->theme );
		}
	}

	/**
	 * @param list<string>       $slots
	 * @param array<int, string> $theirs
	 * @param bool               $keeps_all Otherwise only what the owner has edited is kept.
	 */
	public function swap_out( array $slots, array $theirs, bool $keeps_all = false ): void {
		foreach ( array_filter( array_map( 'get_post', array_keys( array_diff_key( $this->in_use( $slots ), $theirs ) ) ) ) as $post ) {
			self::file( $post->ID, self::KEPT . $this->theme );
			if ( ! $keeps_all && Posts::is_untouched( $post ) ) {
				wp_delete_post( $post->ID, true );
			}
		}
		foreach ( $theirs as $id => $term ) {
			if ( get_post( $id ) ) {
				self::file( $id, $term );
			}
		}
	}

	/**
	 * @param list<string> $slots
	 * @return list<WP_Post>
	 */
	private static function filed( array $slots, string $term ): array {
		$posts = get_posts(
			[
				'post_type'   => [ 'wp_template', 'wp_template_part' ],
				'post_status' => [ 'publish', 'draft', 'auto-draft' ],
				'numberposts' => -1,
				'tax_query'   => [
					[
						'taxonomy' => 'wp_theme',
						'field'    => 'name',
						'terms'    => $term,
					],
				],
			]
		);
		return array_values( array_filter( $posts, static fn( WP_Post $post ): bool => in_array( "$post->post_type:$post->post_name", $slots, true ) ) );
	}

	private static function file( int $id, string $term ): void {
		$result = wp_set_object_terms( $id, $term, 'wp_theme' );
		if ( is_wp_error( $result ) ) {
			throw new RuntimeException( $result->get_error_message() );
		}
		clean_post_cache( $id );
		// WooCommerce keeps a list of them for half a day, and renews it only when one is saved.
		wp_cache_delete( get_post_type( $id ) . '-ids', 'woocommerce_blocks' );
	}
}
