<?php
declare(strict_types=1);

namespace Vitrin\Classic;

use Vitrin\Blocks\BlockFinder;
use Vitrin\Blocks\BlockRegistrar;
use Vitrin\Blocks\BlockShortcode;
use WP_Block_Type_Registry;

/**
 * Each block as a shortcode.
 *
 * @phpstan-import-type Parsed from BlockFinder
 *
 * @internal
 */
final class Shortcodes {
	/**
	 * A pseudo-block around enclosed shortcodes, so that they run only if the outer block renders its content. A
	 * campaign does not before its start.
	 */
	private const ENCLOSED = 'vitrin/enclosed';

	/** How many of ours are being rendered, one inside the other. */
	private int $depth = 0;

	public function register(): void {
		// After the blocks.
		add_action( 'init', [ $this, 'add_all' ], 11 );
		add_filter( 'render_block_' . self::ENCLOSED, 'do_shortcode' );
	}

	/**
	 * The shop's shortcodes are added even without WooCommerce, so that a page shows nothing rather than the raw tag.
	 */
	public function add_all(): void {
		foreach ( BlockRegistrar::names() as $name ) {
			add_shortcode(
				BlockShortcode::tag_of( "vitrin/$name" ),
				fn( mixed $given, ?string $content ): string =>
					$this->answer( "vitrin/$name", is_array( $given ) ? $given : [], (string) $content )
			);
		}
	}

	/** @param array<int|string, string> $given */
	private function answer( string $name, array $given, string $content ): string {
		$type = WP_Block_Type_Registry::get_instance()->get_registered( $name );
		if ( ! $type ) {
			return '';
		}

		$shortcode = new BlockShortcode( $type, $given, $content );
		// Only the outermost shortcode prints a note, for all inside it too. A note inside a popup would not be seen.
		$review = ! $this->depth && ShortcodeReview::is_wanted() ? new ShortcodeReview( $shortcode ) : null;
		$render = static fn(): string => $shortcode->has_stray_date ? '' : self::render( $shortcode );

		++$this->depth;
		try {
			return $review ? $review->with_note( $render ) : $render();
		} finally {
			--$this->depth;
		}
	}

	private static function render( BlockShortcode $shortcode ): string {
		return render_block( self::block( $shortcode ) );
	}

	/** @return Parsed A menu and a card place each of their inner blocks themselves, so those must be blocks. */
	private static function block( BlockShortcode $shortcode ): array {
		$names = match ( $shortcode->type->name ) {
			'vitrin/menu' => [ 'mega-panel', 'locale-switcher' ],
			'vitrin/product-grid', 'vitrin/card-image' => array_diff( BlockRegistrar::names(), [ 'product-grid' ] ),
			default => [],
		};
		if ( ! $names ) {
			return $shortcode->block( self::enclosed( $shortcode->content ) );
		}
		$inner = [];
		BlockShortcode::replace_in(
			$shortcode->content,
			preg_filter( '/^/', 'vitrin/', $names ),
			static function ( BlockShortcode $each ) use ( &$inner ): string {
				$inner[] = self::block( $each );
				return '';
			}
		);
		return $shortcode->block( $inner );
	}

	/**
	 * Turns enclosed content into inner blocks. `wpautop()` leaves stray paragraph tags at both ends, which are
	 * removed.
	 *
	 * @return list<Parsed>
	 */
	private static function enclosed( string $content ): array {
		$html = (string) preg_replace( '#^\s*(</p>|<br />)|(<p>|<br />)\s*$#', '', $content );

		return '' === trim( $html ) ? [] : [
			[
				'blockName'    => str_contains( $html, '[' ) ? self::ENCLOSED : null,
				'attrs'        => [],
				'innerBlocks'  => [],
				'innerHTML'    => $html,
				'innerContent' => [ $html ],
			],
		];
	}
}
