<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use PHPUnit\Framework\Assert;

/** A page of the manual, or a section of one, read as Markdown. */
final class ManualPage {
	private function __construct( public readonly string $text ) {}

	public static function open( $name ) {
		return new self( implode( '', file( \Vitrin\DIR . "/docs/$name" ) ) );
	}

	/** The sections under the headings of that level, by title. */
	public function sections( $level ) {
		preg_match_all( "/^#{{$level}} ([^\\n]+)\\n(.*?)(?=^#{1,$level} |\\z)/ms", $this->text, $found );
		return array_combine( $found[1], array_map( fn( $text ) => new self( $text ), $found[2] ) );
	}

	/** The rows of every table that has that column, each with its cells by column. */
	public function rows( $column ) {
		preg_match_all( '/(?:^\|.*\n)+/m', $this->text, $tables );
		$rows = [];
		foreach ( $tables[0] as $table ) {
			$lines = array_map(
				fn( $line ) => array_map( 'trim', explode( '|', substr( $line, 1, -1 ) ) ),
				explode( "\n", trim( $table ) )
			);
			if ( in_array( $column, $lines[0], true ) ) {
				foreach ( array_slice( $lines, 2 ) as $cells ) {
					$rows[] = array_combine( $lines[0], $cells );
				}
			}
		}
		return $rows;
	}

	/** The same rows by each name in that column. A name may be listed only once. */
	public function by_name( $column ) {
		$rows = [];
		foreach ( $this->rows( $column ) as $row ) {
			foreach ( self::names( $row[ $column ] ) as $name ) {
				Assert::assertArrayNotHasKey( $name, $rows );
				$rows[ $name ] = $row;
			}
		}
		return $rows;
	}

	/** The one PHP sample that has those words. */
	public function sample( $words ) {
		preg_match_all( '/^```php\n(.*?)^```/ms', $this->text, $found );
		$samples = array_filter( $found[1], fn( $code ) => str_contains( $code, $words ) );
		Assert::assertCount( 1, $samples, $words );
		return current( $samples );
	}

	/** What a text has between backticks. */
	public static function names( $text ) {
		preg_match_all( '/`([^`]+)`/', $text, $found );
		return $found[1];
	}
}
