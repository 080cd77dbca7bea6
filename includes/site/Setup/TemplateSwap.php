<?php
declare(strict_types=1);

namespace Vitrin\Setup;

use RuntimeException;
use Vitrin\Patterns\PatternLibrary;
use WP_Post;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is text, escaped where it is shown.

/**
 * Swaps a theme's edited templates for ours, and back. WordPress finds an edited template by its `wp_theme` term. We
 * give the owner's template another term, which hides it and keeps its ID, dates and revisions for Restore. A slot is a
 * template's type and slug, such as `wp_template:single-product`.
 *
 * @internal
 */
final class TemplateSwap {
	/** The term for our templates while the owner's are in use. The theme's name follows it. */
	public const KEPT = 'vitrin-kept-';

	/** Post meta on a hidden template: its original term, in case `SetupJournal`'s record is lost. */
	public const FORMER_TERM = '_vitrin_setup_term';

	private const TYPES = [ 'wp_template', 'wp_template_part', ClassicTemplates::TYPE ];

	private const ASIDE = 'vitrin-aside';

	/** WooCommerce files its edited templates under these, for every theme. */
	private const WOOCOMMERCE = [ 'woocommerce', 'woocommerce/woocommerce' ];

	public function __construct( private readonly string $theme ) {}

	/**
	 * @param list<string> $slots Each is `<post type>:<slug>`.
	 * @return array<int, string> The templates that are in these slots now: each one's term, by post ID.
	 */
	public function in_use( array $slots ): array {
		$found = [];
		foreach ( [ $this->theme, ...self::WOOCOMMERCE ] as $term ) {
			$found += array_fill_keys( array_column( self::filed( $slots, $term ), 'ID' ), $term );
		}
		return $found;
	}

	/**
	 * @param list<string> $slots
	 * @return list<string> The slots in which one of our templates is in use.
	 */
	public function filled( array $slots ): array {
		return array_values(
			array_map(
				self::slot_of( ... ),
				array_filter( self::filed( $slots, $this->theme ), SetupPosts::is_ours( ... ) )
			)
		);
	}

	/**
	 * @param list<string> $slots
	 * @return array<string, string> By slug, the blocks of our templates in use that the owner has edited.
	 */
	public function edited( array $slots ): array {
		$is_edited = static fn( WP_Post $it ): bool => SetupPosts::is_ours( $it ) && ! SetupPosts::is_untouched( $it );
		$edited    = array_filter( self::filed( $slots, $this->theme ), $is_edited );

		return array_column( $edited, 'post_content', 'post_name' );
	}

	/**
	 * @param list<string> $slots
	 * @return list<string> The slots for which one of our templates is kept out of use.
	 */
	public function kept( array $slots ): array {
		return array_map( self::slot_of( ... ), self::filed( $slots, self::KEPT . $this->theme ) );
	}

	/**
	 * @param list<string> $slots
	 * @return array<int, string> The owner's that are aside, each with the term that it had.
	 */
	public function aside( array $slots ): array {
		$found = [];
		foreach ( self::filed( $slots, self::ASIDE ) as $post ) {
			$term               = get_post_meta( $post->ID, self::FORMER_TERM, true );
			$found[ $post->ID ] = is_string( $term ) && '' !== $term ? $term : $this->theme;
		}
		return array_intersect( $found, [ $this->theme, ...self::WOOCOMMERCE ] );
	}

	/**
	 * Hides the owner's templates, and brings back any of ours that were kept.
	 *
	 * @param list<string>       $slots
	 * @param array<int, string> $theirs
	 */
	public function swap_in( array $slots, array $theirs ): void {
		foreach ( $theirs as $id => $term ) {
			update_post_meta( $id, self::FORMER_TERM, $term );
			self::file( $id, self::ASIDE );
		}
		foreach ( self::filed( $slots, self::KEPT . $this->theme ) as $post ) {
			add_post_meta( $post->ID, SetupPosts::MARK, 'edited', true );
			self::file( $post->ID, $this->theme );
		}
	}

	/**
	 * @param array<string, string> $patterns By slot. Only empty slots are filled.
	 * @param array<string, string> $edited   By slug: the owner's blocks, in the place of a pattern's.
	 */
	public function fill( array $patterns, array $edited = [] ): void {
		foreach ( $patterns as $slot => $pattern ) {
			if ( $this->in_use( [ $slot ] ) ) {
				continue;
			}
			[ $type, $slug ] = explode( ':', $slot );
			$content         = PatternLibrary::content( $pattern );
			$id              = SetupPosts::prepare(
				[
					'post_type'    => $type,
					'post_name'    => $slug,
					'post_title'   => $this->title_of( $type, $slug ),
					'post_content' => OfferedParts::resolve(
						ClassicTemplates::TYPE === $type ? TemplateShapes::for_classic( $content ) : $content
					),
				]
			);
			if ( isset( $edited[ $slug ] ) ) {
				SetupPosts::write( $id, [ 'post_content' => $edited[ $slug ] ] );
			}
			if ( 'wp_template_part' === $type ) {
				$area = in_array( $pattern, [ 'header', 'footer' ], true ) ? $pattern : 'uncategorized';
				wp_set_object_terms( $id, $area, 'wp_template_part_area' );
			}
			self::file( $id, $this->theme );
			wp_publish_post( $id );
		}
	}

	/**
	 * Takes our templates out of use and brings the owner's back. One that the owner has made since stays in use.
	 *
	 * @param list<string>       $slots
	 * @param array<int, string> $theirs
	 * @param bool               $keeps_all Otherwise only what the owner has edited is kept.
	 */
	public function swap_out( array $slots, array $theirs, bool $keeps_all = false ): void {
		$taken = [];
		foreach ( array_filter(
			array_map( 'get_post', array_keys( array_diff_key( $this->in_use( $slots ), $theirs ) ) )
		) as $post ) {
			if ( SetupPosts::is_ours( $post ) ) {
				self::file( $post->ID, self::KEPT . $this->theme );
			} else {
				$taken[] = self::slot_of( $post );
			}
		}
		foreach ( $theirs as $id => $term ) {
			$post = get_post( $id );
			if ( $post && in_array( $post->post_type, self::TYPES, true ) ) {
				if ( in_array( self::slot_of( $post ), $taken, true ) ) {
					self::rename( $post );
				}
				self::file( $id, $term );
				delete_post_meta( $id, self::FORMER_TERM );
			}
		}
		foreach ( $keeps_all ? [] : array_filter(
			self::filed( $slots, self::KEPT . $this->theme ),
			SetupPosts::is_untouched( ... )
		) as $post ) {
			SetupPosts::discard( $post->ID );
		}
	}

	private function title_of( string $type, string $slug ): string {
		if ( ClassicTemplates::TYPE === $type ) {
			return ClassicTemplates::title( $slug );
		}
		$known = get_block_template( "$this->theme//$slug", 'wp_template' === $type ? $type : 'wp_template_part' );

		return $known->title ?? get_default_block_template_types()[ $slug ]['title'] ?? $slug;
	}

	/** Brings a template back under a new slug, because another has taken its slot. */
	private static function rename( WP_Post $post ): void {
		SetupPosts::write(
			$post->ID,
			[
				'post_name'  => "before-vitrin-$post->post_name-$post->ID",
				'post_title' => sprintf(
					/* translators: %s: the name of a template. */
					__( '%s (before Vitrin)', 'vitrin' ),
					'' === $post->post_title ? $post->post_name : $post->post_title
				),
			]
		);
	}

	private static function slot_of( WP_Post $post ): string {
		return "$post->post_type:$post->post_name";
	}

	/**
	 * @param list<string> $slots
	 * @return list<WP_Post>
	 */
	private static function filed( array $slots, string $term ): array {
		$posts = get_posts(
			[
				'post_type'   => self::TYPES,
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
		return array_values(
			array_filter( $posts, static fn( WP_Post $post ): bool => in_array( self::slot_of( $post ), $slots, true ) )
		);
	}

	private static function file( int $id, string $term ): void {
		$result = wp_set_object_terms( $id, $term, 'wp_theme' );
		if ( is_wp_error( $result ) ) {
			throw new RuntimeException( $result->get_error_message() );
		}
		clean_post_cache( $id );
		// WooCommerce caches its list of templates for half a day, and clears that only when one is saved.
		wp_cache_delete( get_post_type( $id ) . '-ids', 'woocommerce_blocks' );
	}
}
