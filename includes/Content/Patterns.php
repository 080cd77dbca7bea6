<?php
declare(strict_types=1);

namespace Vitrin\Content;

use const Vitrin\DIR;

/** The header and footer that the site editor offers as designs. */
final class Patterns {
	public function register(): void {
		add_action( 'init', [ $this, 'register_patterns' ] );
	}

	public function register_patterns(): void {
		$titles = [
			'header' => __( 'Vitrin header', 'vitrin' ),
			'footer' => __( 'Vitrin footer', 'vitrin' ),
		];

		foreach ( $titles as $area => $title ) {
			register_block_pattern(
				"vitrin/$area",
				[
					'title'      => $title,
					'categories' => [ $area ],
					'blockTypes' => [ "core/template-part/$area" ],
					'filePath'   => DIR . "/templates/patterns/$area.php",
				]
			);
		}
	}
}
