<?php
declare(strict_types=1);

namespace Vitrin\Search;

use Vitrin\Languages\Languages;
use Vitrin\Storage\StoredValue;

/**
 * What the owner has decided for certain queries: products to put first or last, or a page to go to instead.
 *
 * @phpstan-type Rule array{query: string, pinned: list<int>, buried: list<int>, url: string}
 *
 * @internal
 */
final class SearchRules {
	public const OPTION = 'vitrin_search_rules';

	/** The most rules, and the most products of each kind in one. */
	public const MOST_RULES    = 200;
	public const MOST_PRODUCTS = 100;

	/** @return list<Rule> What cannot be read is left out. */
	public static function all(): array {
		$ids   = static fn( mixed $stored ): array => array_values( array_filter( (array) $stored, 'is_int' ) );
		$rules = [];
		// Loaded with WordPress's other options if there is one, so a shop without rules makes no query.
		foreach ( StoredValue::is_loaded( self::OPTION ) ? (array) get_option( self::OPTION ) : [] as $rule ) {
			if ( is_array( $rule ) && is_string( $rule['query'] ?? null ) ) {
				$rules[] = [
					'query'  => $rule['query'],
					'pinned' => $ids( $rule['pinned'] ?? [] ),
					'buried' => $ids( $rule['buried'] ?? [] ),
					'url'    => is_string( $rule['url'] ?? null ) ? $rule['url'] : '',
				];
			}
		}
		return $rules;
	}

	/** @return list<string> The queries of a rule, which has commas between them, as they are compared. */
	public static function keys( string $queries ): array {
		$each = (array) preg_split( '/[;,](?!\d)/', $queries );
		return array_values(
			array_diff( array_map( static fn( mixed $one ): string => self::key( (string) $one ), $each ), [ '' ] )
		);
	}

	/** @return Rule|null */
	public static function find( string $text ): ?array {
		foreach ( self::all() as $rule ) {
			if ( in_array( self::key( $text ), self::keys( $rule['query'] ), true ) ) {
				return $rule;
			}
		}
		return null;
	}

	/** A pinned product is listed whether or not it matches. The catalogue still decides whether it may be seen. */
	public static function apply( Query $query, Results $results ): Results {
		$rule = self::find( $query->text );
		if ( ! $rule ) {
			return $results;
		}
		$scores = $results->scores;
		$top    = max( [ 0, ...$scores ] );
		$span   = $top - min( [ 0, ...$scores ] ) + 1;
		foreach (
			array_intersect( array_map( Languages::post( ... ), $rule['buried'] ), array_keys( $scores ) ) as $id
		) {
			$scores[ $id ] = $results->scores[ $id ] - $span;
		}
		foreach ( array_reverse( $rule['pinned'] ) as $id ) {
			$scores[ Languages::post( $id ) ] = ++$top;
		}
		// The owner has said what this query means, so it is not said to be corrected.
		return $rule['pinned']
			? new Results( $scores, $results->variations, null, $results->words, [], $results->values )
			: new Results(
				$scores,
				$results->variations,
				$results->corrected,
				$results->words,
				$results->dropped,
				$results->values
			);
	}

	private static function key( string $text ): string {
		return Words::fold( Words::squeezed( Measures::joined( Words::normal( $text ) ) ) );
	}
}
