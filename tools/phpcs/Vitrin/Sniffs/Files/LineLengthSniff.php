<?php
declare(strict_types=1);

namespace Vitrin\Sniffs\Files;

use PHP_CodeSniffer\Files\File;
use PHP_CodeSniffer\Sniffs\Sniff;

/**
 * Holds PHP to 120 columns. It differs from PHP_CodeSniffer's own rule in what breaking a line would harm: a long
 * string, which translators and searches need whole, a comment for a tool, and a line of a view's HTML.
 */
final class LineLengthSniff implements Sniff {
	private const LIMIT = 120;

	/** The longest string of a line counts as no more than this. */
	private const LONG_STRING = 60;

	private const FOR_TOOLS = '#(//|/?\*) (phpcs:|@phpstan-ignore|translators:).*#';
	private const STRINGS   = '/\'(?:[^\'\\\\]|\\\\.)*+\'|"(?:[^"\\\\]|\\\\.)*+"/';

	/** @return list<int> */
	public function register(): array {
		return [ T_OPEN_TAG ];
	}

	/** @param int $position */
	public function process( File $file, $position ): int {
		$lines = [];
		$html  = [];
		foreach ( $file->getTokens() as $token ) {
			// PHP_CodeSniffer has turned tabs into spaces by now.
			$lines[ $token['line'] ] = ( $lines[ $token['line'] ] ?? '' ) . $token['content'];
			if ( T_INLINE_HTML === $token['code'] ) {
				$html[ $token['line'] ] = true;
			}
		}

		foreach ( array_diff_key( $lines, $html ) as $number => $line ) {
			$line = rtrim( (string) preg_replace( self::FOR_TOOLS, '', $line ) );
			preg_match_all( self::STRINGS, $line, $strings );
			$longest = max( [ self::LONG_STRING, ...array_map( 'mb_strlen', $strings[0] ) ] );

			if ( mb_strlen( $line ) - $longest + self::LONG_STRING > self::LIMIT ) {
				$file->addErrorOnLine( 'Wrap this line at %d columns.', $number, 'TooLong', [ self::LIMIT ] );
			}
		}
		return $file->numTokens; // phpcs:ignore WordPress.NamingConventions.ValidVariableName -- PHP_CodeSniffer's.
	}
}
