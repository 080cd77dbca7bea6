<?php
declare(strict_types=1);

namespace Vitrin\Assets;

use const Vitrin\DIR;
use const Vitrin\FILE;

/**
 * Registers each entry of the build as the script and style `vitrin-<name>`.
 *
 * @internal
 */
final class AssetBundles {
	private const STYLE_NEEDS = [
		'base'        => [],
		'card-blocks' => [ 'vitrin-card' ],
		'classic'     => [],
		'list'        => [ 'vitrin-controls' ],
		'runtime'     => [ 'vitrin-controls' ],
	];

	public function register(): void {
		add_action( 'init', [ $this, 'register_handles' ], 5 );
	}

	public function register_handles(): void {
		$manifest = DIR . '/build/assets.php';
		if ( ! is_file( $manifest ) ) {
			add_action( 'admin_notices', [ $this, 'explain_missing_build' ] );
			return;
		}

		/**
		 * @var array<string, array{
		 *     script: bool,
		 *     style: bool,
		 *     version: string,
		 *     dependencies: list<non-empty-string>,
		 * }> $bundles
		 */
		$bundles = require $manifest;
		$url     = plugins_url( 'build', FILE );
		// By this a script tells a page of its own build: see `guardScripts` in webpack.config.mjs.
		$build = $bundles['loader']['version'] ?? '';
		add_filter( 'vitrin_config', static fn( array $config ): array => $config + [ 'build' => $build ] );
		// See `classicStyles` in webpack.config.mjs.
		$styles = wp_is_block_theme() ? '' : 'classic/';
		foreach ( $bundles as $name => $bundle ) {
			$handle = "vitrin-$name";
			if ( $bundle['script'] ) {
				$this->register_script( $handle, "$url/$name.js", $bundle['dependencies'], $bundle['version'] );
			}
			// This adds wp-i18n as a dependency, which the scripts without strings must not pay for.
			if ( in_array( 'wp-i18n', $bundle['dependencies'], true ) ) {
				wp_set_script_translations( $handle, 'vitrin', DIR . '/languages' );
			}
			if ( $bundle['style'] ) {
				wp_register_style(
					$handle,
					"$url/$styles$name.css",
					self::STYLE_NEEDS[ $name ] ?? [ 'vitrin-base' ],
					$bundle['version']
				);
				wp_style_add_data( $handle, 'path', DIR . "/build/$styles$name.css" );
			}
		}
	}

	/**
	 * A content block may offer a product picker, and must still load in a site without WooCommerce.
	 *
	 * @param non-empty-string       $handle
	 * @param non-empty-string       $url
	 * @param list<non-empty-string> $dependencies
	 */
	private function register_script( string $handle, string $url, array $dependencies, string $version ): void {
		$present = function_exists( 'WC' )
			? $dependencies
			: array_values( array_diff( $dependencies, [ 'wc-store-data' ] ) );
		wp_register_script( $handle, $url, $present, $version, true );
		if ( $present !== $dependencies ) {
			wp_add_inline_script( $handle, 'window.wc ??= { data: {} };', 'before' );
		}
	}

	/** A feature's style comes with its script, which a browser without JavaScript never fetches. */
	public static function print_style_for_no_script( string $feature ): void {
		$style = wp_styles()->registered[ "vitrin-$feature" ] ?? null;
		if ( $style ) {
			printf(
				// phpcs:ignore WordPress.WP.EnqueuedResources -- Enqueued, it would hold up every browser's first paint.
				'<noscript><link rel="stylesheet" href="%s"></noscript>',
				esc_url( add_query_arg( 'ver', $style->ver, (string) $style->src ) )
			);
		}
	}

	public function explain_missing_build(): void {
		wp_admin_notice(
			esc_html__( 'This copy of Vitrin has not been built. Install vitrin.zip, or run “npm run build” in its folder.', 'vitrin' ),
			[ 'type' => 'error' ]
		);
	}
}
