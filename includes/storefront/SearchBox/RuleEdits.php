<?php
declare(strict_types=1);

namespace Vitrin\SearchBox;

use Vitrin\Http\Address;
use Vitrin\Search\Query;
use Vitrin\Search\SearchRules;

/**
 * Checks and saves the owner's search rules, for the settings screen and for an import.
 *
 * @phpstan-import-type Rule from SearchRules
 *
 * @internal
 */
final class RuleEdits {
	/** @return array<string, mixed> The JSON schema of the whole list. */
	public static function schema(): array {
		$ids  = [
			'type'     => 'array',
			'maxItems' => SearchRules::MOST_PRODUCTS,
			'items'    => [
				'type'    => 'integer',
				'minimum' => 1,
			],
		];
		$text = static fn( int $longest ): array => [
			'type'      => 'string',
			'maxLength' => $longest,
		];
		$rule = [
			'type'       => 'object',
			'required'   => [ 'query' ],
			'properties' => [
				'query'  => $text( Query::LIMIT ),
				'pinned' => $ids,
				'buried' => $ids,
				'url'    => $text( 500 ),
			],
		];
		return [
			'type'     => 'array',
			'items'    => $rule,
			'maxItems' => SearchRules::MOST_RULES,
		];
	}

	/**
	 * @param array<array<string, mixed>> $given
	 * @return list<Rule> Without the empty ones.
	 */
	public static function tidy_all( array $given ): array {
		$is_filled = static fn( array $rule ): bool => (bool) array_filter( $rule );

		return array_values( array_filter( array_map( self::tidy( ... ), $given ), $is_filled ) );
	}

	/**
	 * @param list<Rule> $rules
	 * @return list<string> A sentence for each rule that cannot be saved.
	 */
	public static function faults( array $rules ): array {
		[ $faults, $taken ] = [ [], [] ];
		foreach ( $rules as $rule ) {
			$faults[] = self::fault( $rule, $taken );
			$taken    = [ ...$taken, ...SearchRules::keys( $rule['query'] ) ];
		}
		return array_values( array_filter( $faults ) );
	}

	/**
	 * @param list<Rule> $rules
	 * @return bool False if the database refuses.
	 */
	public static function save( array $rules ): bool {
		return SearchRules::all() === $rules || update_option( SearchRules::OPTION, $rules, true );
	}

	/**
	 * @param array<string, mixed> $given
	 * @return Rule
	 */
	public static function tidy( array $given ): array {
		$url = trim( (string) ( $given['url'] ?? '' ) );
		// "returns" and "example.com/returns" are as good as a whole address.
		$url = (string) preg_replace(
			'#^' . preg_quote( (string) wp_parse_url( home_url(), PHP_URL_HOST ), '#' ) . '(?=/|$)#i',
			'',
			$url
		);
		return [
			'query'  => trim( (string) $given['query'] ),
			'pinned' => array_values( array_unique( array_map( 'intval', (array) ( $given['pinned'] ?? [] ) ) ) ),
			'buried' => array_values( array_unique( array_map( 'intval', (array) ( $given['buried'] ?? [] ) ) ) ),
			'url'    => preg_match( '#^($|/|[^/]*[:.])#', $url ) ? $url : wp_make_link_relative( home_url( "/$url" ) ),
		];
	}

	/**
	 * @param Rule         $rule
	 * @param list<string> $taken The queries of the rules before it.
	 */
	private static function fault( array $rule, array $taken ): ?string {
		$keys    = SearchRules::keys( $rule['query'] );
		$is_ours = preg_match( '#^(/|https?://)#i', $rule['url'] ) && '' !== wp_validate_redirect( $rule['url'] );
		$fault   = match ( true ) {
			! $keys => __( 'A rule needs the words that a shopper searches for.', 'vitrin' ),
			(bool) array_intersect( $keys, $taken ) =>
				/* translators: %s: a search. */
				__( 'There are two rules for “%s”.', 'vitrin' ),
			(bool) array_intersect( $rule['pinned'], $rule['buried'] ) =>
				/* translators: %s: a search. */
				__( 'The rule for “%s” puts a product both first and last.', 'vitrin' ),
			'' !== $rule['url'] && ! $is_ours =>
				/* translators: %s: a search. */
				__( 'The rule for “%s” must lead to an address on this site.', 'vitrin' ),
			isset( Address::of( $rule['url'] )->params['s'] ) =>
				/* translators: %s: a search. */
				__( 'The rule for “%s” leads to another search. Use a synonym for that.', 'vitrin' ),
			default => null,
		};
		return $fault ? sprintf( $fault, $rule['query'] ) : null;
	}
}
