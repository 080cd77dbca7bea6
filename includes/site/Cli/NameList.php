<?php
declare(strict_types=1);

namespace Vitrin\Cli;

use WP_CLI;

/**
 * Reads the names of parts or sections from a command line.
 *
 * @internal
 */
final class NameList {
	/**
	 * Ends the command if a name is unknown, or none is given.
	 *
	 * @param list<string> $given Each may hold several names, with commas between.
	 * @param list<string> $known
	 * @return list<string> In the order of `$known`.
	 */
	public static function read( array $given, array $known ): array {
		$names = wp_parse_list( strtolower( implode( ',', $given ) ) );
		foreach ( $names ? array_diff( $names, $known ) : [ '' ] as $unknown ) {
			WP_CLI::error(
				/* translators: 1: a name that was typed. 2: a list of names. */
				sprintf( __( '“%1$s” is not one of: %2$s.', 'vitrin' ), $unknown, implode( ', ', $known ) )
			);
		}
		return array_values( array_intersect( $known, $names ) );
	}
}
