<?php
declare(strict_types=1);

namespace Vitrin\OpenSearch;

use Vitrin\Storage\StoredValue;

/**
 * Which of this site's indexes on the cluster serves, and how far the next has come.
 *
 * - `serving` and `building` are the generations of the text output that each was made for, or 0.
 * - `after` is the last product that the build has sent.
 * - `site` is random, and `place` tells which address of the site and which cluster the rest is true of.
 *
 * @phpstan-type State array{site: string, place: string, serving: int, building: int, after: int}
 *
 * @internal
 */
final class ClusterState {
	public const OPTION = 'vitrin_opensearch_state';

	/** @return State Nothing serves for a site that has moved or been copied, or that has another cluster. */
	public static function get(): array {
		$stored = StoredValue::is_loaded( self::OPTION ) ? (array) get_option( self::OPTION ) : [];
		$site   = is_string( $stored['site'] ?? null ) ? $stored['site'] : '';
		$place  = md5( implode( ' ', [ self::name( $site ), ...Connection::current()->nodes ?? [] ] ) );
		$number = static fn( string $name ): int =>
			( $stored['place'] ?? '' ) === $place ? StoredValue::number( $stored[ $name ] ?? 0 ) : 0;

		return compact( 'site', 'place' ) + [
			'serving'  => $number( 'serving' ),
			'building' => $number( 'building' ),
			'after'    => $number( 'after' ),
		];
	}

	/** @return State As another process may have left it. */
	public static function fresh(): array {
		wp_cache_delete( 'alloptions', 'options' );

		return self::get();
	}

	/** @param array{serving?: int, building?: int, after?: int} $changes */
	public static function change( array $changes ): void {
		if ( '' === self::fresh()['site'] ) {
			update_option( self::OPTION, [ 'site' => wp_generate_uuid4() ], true );
		}
		update_option( self::OPTION, $changes + self::get(), true );
	}

	/** No index is trusted from now on. The next build replaces them. */
	public static function forget(): void {
		if ( StoredValue::is_loaded( self::OPTION ) ) {
			self::change( array_fill_keys( [ 'serving', 'building', 'after' ], 0 ) );
		}
	}

	/** The alias of the index that serves. The names of this site's indexes begin with it. */
	public static function alias(): string {
		return self::name( self::get()['site'] );
	}

	/** The alias of the index that is being built. */
	public static function next_alias(): string {
		return self::alias() . '-next';
	}

	/** A copy of the site, such as for staging, has the same random part, but another address or database. */
	private static function name( string $site ): string {
		$address = preg_replace( '#^https?://#', '', (string) get_option( 'siteurl' ) );
		$parts   = [ $site, $address, $GLOBALS['wpdb']->dbname, $GLOBALS['wpdb']->prefix ];

		return 'vitrin-' . substr( md5( implode( ' ', $parts ) ), 0, 16 );
	}
}
