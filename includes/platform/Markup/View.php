<?php
declare(strict_types=1);

namespace Vitrin\Markup;

use const Vitrin\DIR;

/** A PHP view of `templates/`, or the theme's copy of it in its `vitrin/` folder. */
final class View {
	private readonly string $file;

	public function __construct( string $name ) {
		$override = locate_template( "vitrin/$name.php" );

		/**
		 * Filters the file that a view is printed by.
		 *
		 * @param string $file
		 * @param string $name Such as `card`.
		 */
		$this->file = (string) apply_filters( 'vitrin_template', '' !== $override ? $override : DIR . "/templates/$name.php", $name );
	}

	/** @param array<string, mixed> $args The view reads them as `$args`. */
	public function render( array $args ): void {
		require $this->file;
	}
}
