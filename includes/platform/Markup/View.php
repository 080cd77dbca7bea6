<?php
declare(strict_types=1);

namespace Vitrin\Markup;

use const Vitrin\DIR;

/**
 * A PHP view of `templates/`, or the theme's copy of it in its `vitrin/` folder.
 *
 * A view's `@version` goes up when a copy of the one before would no longer work. Such a copy is passed over, so that
 * an update never takes a shop down. A file without the tag is version 1.
 *
 * @internal
 */
final class View {
	/** @var array<string, int> By file, so that each is read once in a request. */
	private static array $versions = [];

	private readonly string $file;

	/** The path of a copy that is passed over because it is outdated. */
	public readonly ?string $outdated_copy;

	public function __construct( string $name ) {
		$ours     = DIR . "/templates/$name.php";
		$override = locate_template( "vitrin/$name.php" );

		/**
		 * Filters the file that a view is printed by.
		 *
		 * @param string $file
		 * @param string $name Such as `card`.
		 */
		$file = (string) apply_filters( 'vitrin_template', '' !== $override ? $override : $ours, $name );

		$is_outdated         = $file !== $ours && self::version_of( $file ) < self::version_of( $ours );
		$this->outdated_copy = $is_outdated ? $file : null;
		$this->file          = $is_outdated ? $ours : $file;
	}

	/** @return list<string> */
	public static function names(): array {
		return array_values( preg_filter( '/\.php$/', '', array_filter( (array) scandir( DIR . '/templates' ) ) ) );
	}

	/** @param array<string, mixed> $args The view reads them as `$args`. */
	public function render( array $args ): void {
		require $this->file;
	}

	private static function version_of( string $file ): int {
		if ( ! isset( self::$versions[ $file ] ) ) {
			// phpcs:ignore WordPress.WP.AlternativeFunctions -- A local file.
			$head = is_file( $file ) ? (string) file_get_contents( $file, length: 8192 ) : '';

			self::$versions[ $file ] = preg_match( '/@version\s+(\d+)/', $head, $tag ) ? max( 1, (int) $tag[1] ) : 1;
		}
		return self::$versions[ $file ];
	}
}
