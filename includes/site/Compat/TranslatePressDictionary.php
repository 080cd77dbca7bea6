<?php
declare(strict_types=1);

namespace Vitrin\Compat;

use Vitrin\Languages\Languages;
use Vitrin\Markup\PlainText;
use Vitrin\Storage\Sql;

// phpcs:disable WordPress.DB.PreparedSQL -- Only its tables' names and the lists of Sql are interpolated.

/**
 * Reads TranslatePress's translations, and notices when they change. Its own functions would add every text that is
 * looked up to the translator's list, and send it to a paid translation service.
 *
 * @internal
 */
final class TranslatePressDictionary {
	private const CHUNK = 300;

	/** Texts that are remembered for a language. An index build asks for many more. */
	private const MOST = 5000;

	/** @var array<string, array<int|string, string|null>> By language and text. */
	private array $known = [];

	/** @var array<string, list<int>> By table, the rows that this request has saved. */
	private array $saved = [];

	private bool $has_other_changes = false;

	public function register(): void {
		// It has no hook that every way of saving a translation passes.
		add_filter( 'query', [ $this, 'notice_write' ] );
		// After a page's machine translations have been saved, at 1, and before the index is written, at 15.
		add_action( 'shutdown', [ $this, 'tell_of_changes' ], 13 );
	}

	/**
	 * @param list<string> $texts
	 * @return array<int|string, string>
	 */
	public function find( array $texts, string $code ): array {
		$wanted = array_fill_keys( $texts, null );
		$known  = count( $this->known[ $code ] ?? [] ) > self::MOST ? [] : $this->known[ $code ] ?? [];
		foreach ( array_chunk( array_keys( array_diff_key( $wanted, $known ) ), self::CHUNK ) as $chunk ) {
			$known += self::read( array_map( 'strval', $chunk ), $code ) + array_fill_keys( $chunk, null );
		}
		$this->known[ $code ] = $known;
		return array_filter( array_intersect_key( $known, $wanted ), 'is_string' );
	}

	/** @param list<string> $texts */
	public function add( array $texts, string $code ): void {
		$query = TranslatePressPlugin::component( 'query' );
		foreach ( array_chunk( array_unique( $texts ), self::CHUNK ) as $chunk ) {
			$query->insert_strings(
				array_diff( $chunk, array_keys( $query->get_string_ids( $chunk, $code ) ) ),
				$code
			);
		}
	}

	public function notice_write( mixed $sql ): mixed {
		$pattern = '/^\s*(INSERT INTO|UPDATE|DELETE FROM)\s+`?(\w*trp_dictionary_\w+)/i';
		if (
			! is_string( $sql ) || ! str_contains( $sql, 'trp_dictionary_' ) || ! preg_match( $pattern, $sql, $found )
		) {
			return $sql;
		}
		// A plain INSERT adds texts that have no translation yet.
		if ( 'INSERT INTO' !== strtoupper( $found[1] ) ) {
			[ $this->has_other_changes, $this->known ] = [ true, [] ];
		} elseif (
			str_contains( $sql, 'ON DUPLICATE KEY' ) && preg_match_all( "/(?:VALUES |, )\('(\d+)',/", $sql, $ids )
		) {
			$this->saved[ $found[2] ] = [ ...$this->saved[ $found[2] ] ?? [], ...array_map( 'intval', $ids[1] ) ];
			$this->known              = [];
		}
		return $sql;
	}

	public function tell_of_changes(): void {
		global $wpdb;

		$texts = [];
		foreach ( $this->saved as $table => $ids ) {
			array_push(
				$texts,
				...$wpdb->get_col( "SELECT original FROM $table WHERE id IN ( " . Sql::numbers( $ids ) . ' )' )
			);
		}
		$texts = $this->has_other_changes ? null : array_map( PlainText::title( ... ), array_unique( $texts ) );

		[ $this->saved, $this->has_other_changes ] = [ [], false ];
		if ( [] !== $texts ) {
			do_action( Languages::CHANGED, $texts ); // phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It has the prefix.
		}
	}

	/**
	 * An original is stored as the page had it: escaped, and in a title with typographic quotes and dashes.
	 *
	 * @param list<string> $texts
	 * @return array<int|string, string>
	 */
	private static function read( array $texts, string $code ): array {
		global $wpdb;

		$spellings = [];
		foreach ( $texts as $text ) {
			$escaped = htmlspecialchars( $text, ENT_NOQUOTES );
			$curled  = convert_chars( wptexturize( $escaped ) );
			foreach (
				[ $text, $escaped, esc_html( $text ), $curled, str_replace( '&amp;', '&#038;', $curled ) ] as $each
			) {
				$spellings[ $each ] = $text;
			}
		}

		$table = TranslatePressPlugin::component( 'query' )->get_table_name( $code );
		// A language that has just been added has no table yet.
		$was_quiet = $wpdb->suppress_errors();
		$rows      = $wpdb->get_results(
			"SELECT original, translated FROM $table WHERE status <> 0 AND translated <> ''
			AND original IN ( " . Sql::texts( array_map( 'strval', array_keys( $spellings ) ) ) . ' )
			ORDER BY status, id'
		);
		$wpdb->suppress_errors( $was_quiet );

		$found = [];
		foreach ( $rows ?? [] as $row ) {
			// The database compares without case and accents.
			if ( isset( $spellings[ $row->original ] ) ) {
				$found[ $spellings[ $row->original ] ] = implode( ' ', PlainText::lines( $row->translated ) );
			}
		}
		return $found;
	}
}
