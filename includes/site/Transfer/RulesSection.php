<?php
declare(strict_types=1);

namespace Vitrin\Transfer;

use Vitrin\Search\SearchRules;
use Vitrin\SearchBox\RuleEdits;

/**
 * The owner's search rules.
 *
 * @phpstan-import-type Rule from SearchRules
 *
 * @internal
 */
final class RulesSection implements Section {
	public const NAME = 'search_rules';

	private const PICKS = [
		'pinned' => Picks::Products,
		'buried' => Picks::Products,
	];

	/** @return list<array<string, mixed>> */
	public function export( TransferLog $log ): array {
		return self::named( SearchRules::all(), $log );
	}

	public function plan( mixed $given, TransferLog $log ): ?SectionChange {
		if ( ! $log->fits( $given, Picks::in_schema( RuleEdits::schema(), self::PICKS ), self::NAME ) ) {
			return null;
		}
		foreach ( $given as $at => $rule ) {
			foreach ( self::PICKS as $key => $kind ) {
				$names = is_array( $rule[ $key ] ?? null ) ? $rule[ $key ] : [];

				$given[ $at ][ $key ] = $kind->ids( $names, self::NAME . "[$at][$key]", $log );
			}
		}
		$rules = RuleEdits::tidy_all( $given );
		foreach ( RuleEdits::faults( $rules ) as $fault ) {
			$log->fault( self::NAME, $fault );
		}

		$now = SearchRules::all();
		return SectionChange::whole( self::NAME, $now, $rules, RuleEdits::save( ... ), self::named( ... ) );
	}

	/**
	 * @param list<Rule> $rules
	 * @return list<array<string, mixed>>
	 */
	private static function named( array $rules, TransferLog $log = new TransferLog() ): array {
		$named = [];
		foreach ( $rules as $at => $rule ) {
			$picks = [];
			foreach ( self::PICKS as $key => $kind ) {
				$picks[ $key ] = $kind->names( $rule[ $key ], self::NAME . "[$at][$key]", $log );
			}
			$named[] = array_replace( $rule, $picks, [ 'url' => self::portable( $rule['url'] ) ] );
		}
		return $named;
	}

	/** Without this site's host and folder. A rule reads an address with no slash first as below the home page. */
	private static function portable( string $url ): string {
		$is_here = wp_parse_url( $url, PHP_URL_HOST ) === wp_parse_url( home_url(), PHP_URL_HOST );
		$path    = $is_here ? '/' . ltrim( wp_make_link_relative( $url ), '/' ) : $url;
		$below   = substr( $path, strlen( wp_make_link_relative( home_url( '/' ) ) ) );
		$read    = RuleEdits::tidy(
			[
				'query' => '',
				'url'   => $below,
			]
		);
		return $read['url'] === $path ? $below : $path;
	}
}
