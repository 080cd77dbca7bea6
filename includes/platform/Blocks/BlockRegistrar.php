<?php
declare(strict_types=1);

namespace Vitrin\Blocks;

use Vitrin\Wiring\SubjectWithBlocks;
use WP_Block;
use const Vitrin\DIR;

/**
 * Registers the subjects' blocks from the manifest that the build makes of every `block.json`.
 *
 * @internal
 */
final class BlockRegistrar {
	private const MANIFEST = DIR . '/build/blocks-manifest.php';

	/** @param array<SubjectWithBlocks> $subjects */
	public function __construct( private readonly array $subjects ) {}

	public function register(): void {
		// This puts ours after WooCommerce's callbacks on `init`, and before the theme's. WooCommerce has theme.json
		// read for its patterns in every request, which takes longer for each block that is registered by then.
		add_action( 'plugins_loaded', fn() => add_action( 'init', [ $this, 'register_blocks' ] ), PHP_INT_MAX );
		add_filter( 'block_categories_all', [ $this, 'add_category' ] );
	}

	/** @return list<string> Every folder of `blocks/`, whether its block is registered or not. */
	public static function names(): array {
		return array_keys( self::manifest() );
	}

	public function register_blocks(): void {
		$manifest = self::manifest();
		if ( ! $manifest ) {
			return;
		}
		wp_register_block_metadata_collection( DIR . '/blocks', self::MANIFEST );

		foreach ( $this->subjects as $subject ) {
			foreach ( $subject->blocks() as $name => $objects ) {
				register_block_type_from_metadata(
					DIR . "/blocks/$name",
					[
						'render_callback'   => self::renderer( DIR . "/blocks/$name/render.php", $objects ),
						// Such a block renders its inner blocks itself: one by one, or not until its campaign starts.
						'skip_inner_blocks' => $manifest[ $name ]['supports']['vitrinRendersInnerBlocks'] ?? false,
					]
				);
			}
		}
	}

	/**
	 * @param array<array<string, mixed>> $categories
	 * @return array<array<string, mixed>>
	 */
	public function add_category( array $categories ): array {
		$categories[] = [
			'slug'  => 'vitrin',
			'title' => __( 'Vitrin', 'vitrin' ),
		];
		return $categories;
	}

	/** @return array<string, array<string, mixed>> Empty in a copy that is not built, which `AssetBundles` reports. */
	private static function manifest(): array {
		return is_file( self::MANIFEST ) ? require self::MANIFEST : [];
	}

	/** @param array<string, object> $objects The file gets each as a variable. */
	private static function renderer( string $file, array $objects ): callable {
		return static function (
			mixed $attributes,
			mixed $content,
			?WP_Block $block = null,
		) use ( $file, $objects ): string {
			extract( $objects, EXTR_SKIP ); // phpcs:ignore WordPress.PHP.DontExtract -- The subject names them.
			ob_start();
			require $file;
			return (string) ob_get_clean();
		};
	}
}
