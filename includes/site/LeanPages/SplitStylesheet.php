<?php
declare(strict_types=1);

namespace Vitrin\LeanPages;

/**
 * Splits a minified stylesheet in two: the rules that use only some given classes and IDs, and all the rest.
 *
 * @internal
 */
final class SplitStylesheet {
	/** What stands before a pair of braces, and what stands inside it. */
	private const RULE = '/\G([^{};]++)\{((?:[^{}]++|\{(?2)\})*+)\}/';

	private const SELECTOR = '/(?:[^,()]++|(\((?:[^()]++|(?1))*+\)))++/';

	/** A name in brackets, as in `:not(.a)`, is not one that the page must have, so brackets are skipped. */
	private const NAME = '/(?:\[[^\]]*+\]|(\((?:[^()]++|(?1))*+\)))(*SKIP)(*FAIL)|[.#][\w-]++/';

	/** The rules that use only the given names. Null if the stylesheet could not be read as a list of rules. */
	public readonly ?string $rules;

	/** @var array<string, string> */
	private array $others = [];

	/** @param list<string> $names Each a `.class` or an `#id`. */
	public function __construct( string $css, private readonly array $names ) {
		$this->rules = $this->rules_in( trim( (string) preg_replace( '#^@charset [^;]+;|/\*.*?\*/#s', '', $css ) ) );
	}

	/** @return list<string> While no element has one of these names, none of the other rules can apply. */
	public function other_names(): array {
		return array_values( $this->others );
	}

	private function rules_in( string $css ): ?string {
		preg_match_all( self::RULE, $css, $found );
		if ( implode( '', $found[0] ) !== $css ) {
			return null;
		}
		$kept = '';
		foreach ( $found[1] as $at => $head ) {
			$body = $found[2][ $at ];
			if ( preg_match( '/^\s*@(media|supports|container)\b/', $head ) ) {
				$body = $this->rules_in( trim( $body ) );
			} elseif ( ! str_contains( $head, '@' ) ) {
				preg_match_all( self::SELECTOR, $head, $selectors );
				$head = implode( ',', array_filter( $selectors[0], $this->sort( ... ) ) );
			}
			if ( null === $body ) {
				return null;
			}
			$kept .= '' === $head || '' === $body ? '' : $head . '{' . $body . '}';
		}
		return $kept;
	}

	/** Whether the selector uses only the given names. If not, the first other name in it is noted. */
	private function sort( string $selector ): bool {
		preg_match_all( self::NAME, $selector, $used );
		$other = current( array_diff( $used[0], $this->names ) );
		if ( false !== $other ) {
			$this->others[ $other ] = $other;
		}
		return false === $other;
	}
}
