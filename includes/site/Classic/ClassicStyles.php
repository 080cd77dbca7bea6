<?php
declare(strict_types=1);

namespace Vitrin\Classic;

/**
 * Adds a style for classic themes, whose rules for every `button` and `input` would otherwise beat our classes.
 *
 * @internal
 */
final class ClassicStyles {
	public function register(): void {
		// After `AssetBundles` has registered the styles, at 5.
		add_action( 'init', [ $this, 'attach' ], 6 );
	}

	/** Makes it a dependency of our base style, so that it loads only on pages that have something of Vitrin's. */
	public function attach(): void {
		$base = wp_is_block_theme() ? null : wp_styles()->registered['vitrin-base'] ?? null;
		if ( $base ) {
			$base->deps[] = 'vitrin-classic';
		}
	}
}
