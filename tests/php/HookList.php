<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use PHPUnit\Framework\Assert;

/** A page of the manual that lists WooCommerce's hooks, classes and events, held against the installed WooCommerce. */
final class HookList {
	/** Each is a name, its kind, and what the page says of it. */
	private $rows = [];

	public function __construct( $page ) {
		preg_match_all(
			'/^\| (`.+?) \| (action|filter|class|event) \| (.+) \|$/m',
			// phpcs:ignore WordPress.WP.AlternativeFunctions -- A file of the checkout.
			file_get_contents( \Vitrin\DIR . "/docs/$page" ),
			$rows,
			PREG_SET_ORDER
		);
		foreach ( $rows as [ , $names, $kind, $verdict ] ) {
			Assert::assertMatchesRegularExpression( '/^(Yes|No: \S)/', $verdict, "The verdict on $names" );
			preg_match_all( '/`([^`]+)`/', $names, $found );
			foreach ( $found[1] as $name ) {
				$this->rows[] = compact( 'name', 'kind', 'verdict' );
			}
		}
	}

	/** The names of these kinds that the page says work. */
	public function working( ...$kinds ) {
		return array_column(
			array_filter(
				$this->rows,
				fn( $row ) => in_array( $row['kind'], $kinds, true ) && str_starts_with( $row['verdict'], 'Yes' )
			),
			'name'
		);
	}

	/** Those of the names that the page does not mention. */
	public function lacks( $names ) {
		Assert::assertNotEmpty( $names, 'Nothing was found in WooCommerce’s files.' );
		return array_values( array_diff( $names, array_column( $this->rows, 'name' ) ) );
	}

	/** The actions and filters in WooCommerce's files, given as globs below its folder. */
	public static function hooks_in( ...$globs ) {
		return self::find( '/\b(?:do_action|apply_filters)\(\s*[\'"]([\w{}$]+)[\'"]\s*[,)]/', $globs );
	}

	/** The jQuery events that WooCommerce's scripts trigger, less the browser's own. */
	public static function events_in( ...$globs ) {
		return array_values(
			preg_grep(
				'/^(click|change|focus|blur|submit|keyup|resize|mouse\w+)$/',
				self::find( '/\.trigger(?:Handler)?\(\s*[\'"]([\w.-]+)[\'"]/', $globs ),
				PREG_GREP_INVERT
			)
		);
	}

	/** The classes that WooCommerce's templates write out in full. */
	public static function classes_in( ...$globs ) {
		$lists = self::find( '/\bclass=\\\\?"([^"<\'%\\\\]*)/', $globs );
		return array_values(
			array_unique( preg_grep( '/^[a-z][\w-]*[a-z0-9]$/i', preg_split( '/\s+/', implode( ' ', $lists ) ) ) )
		);
	}

	/** The actions and filters that fire during some work. */
	public static function fired_by( $work ) {
		$fired = [];
		$note  = function ( $hook ) use ( &$fired ) {
			$fired[ $hook ] = true;
		};
		add_action( 'all', $note );
		try {
			$work();
		} finally {
			remove_action( 'all', $note );
		}
		return array_keys( $fired );
	}

	private static function find( $pattern, $globs ) {
		$names = [];
		foreach ( $globs as $glob ) {
			$files = glob( WC_ABSPATH . $glob );
			Assert::assertNotEmpty( $files, "WooCommerce has no $glob." );
			foreach ( $files as $file ) {
				// phpcs:ignore WordPress.WP.AlternativeFunctions -- A local file.
				preg_match_all( $pattern, file_get_contents( $file ), $found );
				array_push( $names, ...$found[1] );
			}
		}
		return array_values( array_unique( $names ) );
	}
}
