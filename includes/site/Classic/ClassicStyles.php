<?php
declare(strict_types=1);

namespace Vitrin\Classic;

/** A classic theme styles every `button` and `input`, often with more weight than our classes have. This style stands up to that. */
final class ClassicStyles {
	public function register(): void {
		// After Bundles.
		add_action( 'init', [ $this, 'attach' ], 6 );
	}

	/** Every style of ours depends on the base, so it comes only to pages that have something of Vitrin's. */
	public function attach(): void {
		$base = wp_is_block_theme() ? null : wp_styles()->registered['vitrin-base'] ?? null;
		if ( $base ) {
			$base->deps[] = 'vitrin-classic';
		}
	}
}
